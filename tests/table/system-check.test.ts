import AxeBuilder from "@axe-core/playwright";
import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { button, partySeed, sitDown } from "./support/game.ts";
import { forEachGeneration } from "./support/index.ts";
import { switchedOn } from "./support/maps.ts";

const manifest = JSON.parse(readFileSync("system.json", "utf8"));

async function runCheck(gm) {
  await gm.evaluate(() =>
    new (game.settings.menus.get("grimwild-community.systemCheck").type)().render({ force: true }).then(() => true),
  );
  return gm.locator(".gw-system-check").getByLabel("Report").inputValue();
}

const linesOf = (report, verdict) => report.split("\n").filter((line) => line.startsWith(`[${verdict}]`));
const worldOf = (table) => [
  ...["Actor", "Item", "ChatMessage", "Setting", "Folder"].map((name) => table.stored(name)),
  // A user's first job leaves them an empty list of open ones, and a time of change.
  table.stored("User").map(({ flags, ...user }) => ({
    ...user,
    _stats: null,
    flags: { ...flags, "grimwild-community": { jobs: {}, ...flags?.["grimwild-community"] } },
  })),
];

forEachGeneration((generation) => {
  it("tries every type, pack, window and feature, a roll and a player, and leaves the world as it was", async () => {
    const seed = { ...partySeed(), Setting: switchedOn("moves", "solo", "randomVex", "community") };
    const { table, join } = await sitDown(generation, ["cleric"], { seed });
    const gm = await join("gm", {
      permissions: ["clipboard-read", "clipboard-write"],
      colorScheme: generation === 13 ? "light" : "dark",
    });
    const before = worldOf(table);
    const report = await runCheck(gm);

    expect([...linesOf(report, "FAILED"), ...linesOf(report, "skipped")]).toEqual([]);
    const types = Object.values(manifest.documentTypes).flatMap(Object.keys);
    const features = readdirSync("src/features", { withFileTypes: true }).filter((each) => each.isDirectory());
    const windows = linesOf(report, "ok").filter((line) => line.includes("Window: "));
    expect(windows).toHaveLength(5);
    expect(linesOf(report, "ok")).toHaveLength(types.length + manifest.packs.length + features.length + 5 + 3);
    expect(report).toContain(`grimwild-community ${manifest.version} on Foundry ${generation}.`);
    expect(table.writes.some(({ user }) => user === "Player 1")).toBe(true);
    expect(worldOf(table)).toEqual(before);
    expect((await new AxeBuilder({ page: gm }).include(".gw-system-check").analyze()).violations).toEqual([]);

    await button(gm, "Copy the report").click();
    await expect.poll(() => gm.evaluate(() => navigator.clipboard.readText())).toBe(report);
  });

  it("names what is broken, and still tidies up", async () => {
    const { table, gm } = await sitDown(generation, ["gm"]);
    const before = worldOf(table);
    await gm.evaluate(() => {
      game.packs.get("grimwild-community.paths").getDocuments = async () => [];
      delete game.i18n.translations.GWC.Note.damage.title;
      Hooks.on("grimwild-community.preRoll", () => false);
    });
    const report = await runCheck(gm);
    expect(linesOf(report, "FAILED")).toEqual([
      "[FAILED] Card note: The string GWC.Note.damage.title is missing.",
      "[FAILED] A roll: A marked stat of 2 did not throw two dice and a thorn.",
      "[FAILED] Compendium Paths: 0 of its 24 entries could be read.",
    ]);
    expect(linesOf(report, "skipped")).toEqual(["[skipped] A request to a player: No player is connected."]);
    expect(worldOf(table)).toEqual(before);
  });
});
