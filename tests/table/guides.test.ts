import { expect, it } from "vitest";
import { expectCount, sitDown } from "./support/game.ts";
import { forEachGeneration } from "./support/index.ts";

forEachGeneration((generation) => {
  it("a player reads the guides in the game, with their pictures, links and literal examples", async () => {
    const { cleric } = await sitDown(generation, ["cleric"]);
    await cleric.evaluate(async () => {
      const { uuid } = game.packs.get("grimwild-community.journals").index.getName("Guides");
      await (await fromUuid(uuid)).sheet.render({ force: true });
    });
    const journal = cleric.locator(".journal-entry");
    const picture = journal.getByAltText("The character sheet").first();
    await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(100);
    await expectCount(journal.locator("a.broken, code a, code enriched-content")).toBe(0);
    expect(await journal.locator("code").allTextContents()).toContain("@Pool[4d Ram burning]");

    await journal.locator("a.content-link").getByText("key to the icons", { exact: true }).first().click();
    const heading = journal.getByRole("heading", { name: "A key to the icons", exact: true }).first();
    await expect.poll(async () => (await heading.boundingBox()).y).toSatisfy((top) => top > 0 && top < 768);
  });
});
