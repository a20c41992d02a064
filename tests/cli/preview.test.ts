import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { fetchText, startPractice } from "./running-table.ts";
import { runCli, scratch } from "./scratch.ts";

const talent = (icon, label) =>
  `name: Step\nicon: ${icon}\ntext: Quick.\nrules:\n  offers:\n    go: { label: ${label}, when: use }\n`;

describe("a creator's commands", () => {
  it("start an empty module that has no faults", () => {
    const folder = join(scratch(), "bare");
    expect(runCli(["pack", "init", folder, "--empty"]).status).toBe(0);
    expect([readdirSync(join(folder, "packs")), existsSync(join(folder, ".schemas"))]).toEqual([[], true]);
    expect(runCli(["pack", "check", folder]).stdout).toMatch(/no faults/);
  });

  it("search the icons", () => {
    expect(runCli(["pack", "icons", "wolf", "head"]).stdout).toBe("wolf-head\n");
    expect(runCli(["pack", "icons", "zzzz"])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/No icon fits/),
    });
  });

  it("follow a saved file, into the copy that a character holds", { timeout: 120_000 }, async () => {
    const folder = scratch({
      "module.yaml": "id: steps\ntitle: Steps\nversion: 1.0.0\n",
      "packs/talents/step.yaml": talent("boots", "Old"),
    });
    const data = scratch();
    await (await startPractice(["--data", data])).stop();
    const file = join(data, "world.json");
    const world = JSON.parse(readFileSync(file, "utf8"));
    const system = { key: "step", rules: { offers: { go: { label: "Old", when: "use" } } }, notes: "Mine" };
    world.Actor[0].items = [{ _id: "0123456789abcdef", type: "talent", name: "My Step", system }];
    writeFileSync(file, JSON.stringify(world));

    const { url, stop } = await startPractice(["--data", data, "--module", folder]);
    writeFileSync(join(folder, "packs/talents/step.yaml"), talent("drum", "New"));
    const copy = () => JSON.parse(readFileSync(file, "utf8")).Actor[0].items[0];
    await expect.poll(() => copy().system.rules.offers.go.label, { timeout: 60_000 }).toBe("New");
    await expect.poll(() => fetchText(`${url}/modules/steps/icons/drum.svg`), { timeout: 60_000 }).toMatch(/<svg/);
    expect(await stop()).toBe(0);
    expect(copy()).toMatchObject({ name: "My Step", system: { notes: "Mine" } });
  });
});
