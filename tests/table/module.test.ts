/** A creator's whole journey, outside the checkout. The release run makes it from the packed tarball. */
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { projectUsing, shell, tarball } from "../cli/installed.ts";
import { startPractice } from "../cli/running-table.ts";
import { BIN, scratch, writeTree } from "../cli/scratch.ts";
import { IS_RELEASE } from "../extent.ts";
import { sharedBrowser } from "./support/browser.ts";
import { choosePath, finish, levelUpOf, openBuilder, take } from "./support/builder.ts";
import { apiRoll, button, cardWithId, edit, expectText, openSheet } from "./support/game.ts";
import { forEachGeneration, scriptDice, userIdOf } from "./support/index.ts";
import { joinPracticeTable } from "./support/join.ts";
import { Problems } from "./support/problems.ts";
import { USUAL_CONTEXT } from "./support/table.ts";
import { expectOutcome, expectTracker, talent } from "./support/talents.ts";

const LAMPLIGHTER = {
  "packs/paths/lamplighter.yaml": `
name: Lamplighter
icon: old-lantern
text: You carry the light that others work by.
core: lend-light
talents: [light-step]
growth: Oil gains 1d at levels 3 and 6.
`,
  "packs/talents/lend-light.yaml": `
name: Lend Light
icon: lantern-flame
path: lamplighter
core: true
text: After an ally rolls, burn 1d of **oil** to add a die to their roll.
rules:
  trackers:
    oil: { label: Oil, kind: pool, max: { base: 2, plusOneAt: [3, 6] }, reset: session }
  offers:
    lend: { label: Light their way, when: after, whose: others, cost: { spend: oil }, do: [{ dice: 1 }] }
`,
};

forEachGeneration((generation) => {
  it("a new path is built, loaded, picked in the builder and used", { timeout: 900_000 }, async () => {
    const { project, bin } = IS_RELEASE ? await projectUsing(tarball) : { project: scratch(), bin: BIN };
    const program = IS_RELEASE ? "npm exec --no -- grimwild-community" : `node "${bin}"`;
    const run = (command) => shell(`${program} ${command}`, project);
    await run("pack init lamps");
    writeTree(join(project, "lamps"), LAMPLIGHTER);
    expect(await run("pack check lamps")).toBe("Lamps has no faults.");
    await run("pack build lamps");
    const { url } = await startPractice(["--generation", String(generation), "--module", "lamps"], {
      bin,
      cwd: project,
    });

    const problems = new Problems();
    async function joinAs(userName) {
      const context = await (await sharedBrowser()).newContext(USUAL_CONTEXT);
      onTestFinished(() => context.close());
      problems.watch(context, userName, new URL(url).origin);
      const page = await context.newPage();
      await joinPracticeTable(page, url, userName);
      return page;
    }
    const [gm, player] = [await joinAs("Gamemaster"), await joinAs("Player 1")];
    await gm.evaluate(
      (actors) => Actor.createDocuments(actors).then(() => true),
      [
        { name: "Wick", type: "character", ownership: { default: 2, [userIdOf("Player 1")]: 3 } },
        { name: "Ally", type: "character", ownership: { default: 2, [userIdOf("Player 2")]: 3 } },
      ],
    );

    const builder = await openBuilder(player, "Wick");
    await take(builder, "Acrobat");
    await choosePath(builder, "Lamplighter", "Light Step");
    await finish(builder);
    const sheet = await openSheet(player, "Wick");
    await talent(sheet, "Light Step").waitFor();
    const core = talent(sheet, "Lend Light");
    await expectTracker(core, "oil").toBe(2);
    // 5 XP is level 3.
    await edit(gm, "Wick", { "system.xp": 5 });
    await expectText(levelUpOf(player)).toContain("Lend Light: Oil, up from 2 to 3");
    await finish(levelUpOf(player));
    await expectTracker(core, "oil").toBe(3);

    await scriptDice(gm, [2]);
    const roll = await apiRoll(gm, "Ally", { stat: "wits" });
    await expectOutcome(cardWithId(gm, roll)).toBe("grim");
    await scriptDice(player, [6]);
    await button(cardWithId(player, roll), /Light their way/).click();
    await expectOutcome(cardWithId(gm, roll)).toBe("perfect");
    await expectTracker(core, "oil").toBe(2);
    expect(problems.take()).toEqual([]);
  });
});
