import { beforeAll, expect, test } from "vitest";
import { forEachGeneration, scriptDice } from "../table/support/index.ts";
import { openWindowsTable } from "./windows-table.ts";

forEachGeneration((generation) => {
  let table, gm, player;
  beforeAll(async () => {
    table = await openWindowsTable(generation);
    [gm, player] = await Promise.all([table.join("Gamemaster"), table.join("Player 1")]);
    for (const page of [gm, player]) await page.evaluate(() => ui.sidebar.expand());
  });

  const roll = (formula) =>
    gm.evaluate(async (text) => {
      const { total, dice } = await new Roll(text, { might: 3 }).evaluate();
      return { total, dice: dice.map(({ number, faces, flavor }) => `${number}d${faces} ${flavor}`.trim()) };
    }, formula);

  test.each([
    ["2d6[stat] + 1d8[thorn]", [3, 5, 7], 15, ["2d6 stat", "1d8 thorn"]],
    ["4d2t", [1, 2, 2, 1], 6, ["4d2"]],
    ["d20 - 2 * @might", [11], 5, ["1d20"]],
    ["3d6kh2", [1, 6, 4], 10, ["3d6"]],
    ["2d6dl", [2, 5], 5, ["2d6"]],
    ["3d6cs>=4", [3, 4, 6], 2, ["3d6"]],
    ["1d6x", [6, 6, 1], 13, ["1d6"]],
    ["1d6r", [1, 4], 4, ["1d6"]],
    ["0d6 + -1", [], -1, ["0d6"]],
  ])("%s is read by Foundry's grammar", async (formula, faces, total, dice) => {
    await scriptDice(gm, faces);
    expect(await roll(formula)).toEqual({ total, dice });
  });

  test.each([
    ["4d", "Unresolved StringTerm 4d"],
    ["4dt", "denomination t"],
    ["1000d6", "more than 999"],
    ["2d6 +", "cannot read"],
  ])("%s is refused", async (formula, message) => {
    await expect(roll(formula)).rejects.toThrow(message);
  });

  test("a roll is evaluated once, and never synchronously", async () => {
    await expect(gm.evaluate(() => new Roll("1d6").evaluateSync())).rejects.toThrow("synchronously");
    await expect(gm.evaluate(async () => (await new Roll("2").evaluate()).evaluate())).rejects.toThrow("immutable");
  });

  test("a roll comes back on another client by its class's name, without its extra properties", async () => {
    const register = () => void CONFIG.Dice.rolls.push(class OmenRoll extends Roll {});
    await Promise.all([gm.evaluate(register), player.evaluate(register)]);
    await scriptDice(gm, [2, 6]);
    const id = await gm.evaluate(async () => {
      const omen = new CONFIG.Dice.rolls[1]("2d6", { lost: true }, { kept: true });
      omen.extra = 1;
      return (await omen.toMessage()).id;
    });
    await player.waitForFunction((id) => game.messages.has(id), id);
    const rebuilt = await player.evaluate((id) => {
      const [{ constructor, data, options, extra, total, dice }] = game.messages.get(id).rolls;
      return { name: constructor.name, data, options, extra, total, results: dice[0].results };
    }, id);
    const results = [2, 6].map((result) => ({ result, active: true }));
    expect(rebuilt).toEqual({ name: "OmenRoll", data: {}, options: { kept: true }, total: 8, results });

    const renamed = gm.evaluate(() => Roll.fromData(new (class d extends Roll {})("1").toJSON()));
    await expect(renamed).rejects.toThrow("Unable to recreate d");
  });

  test("manual dice wait for a person, unless the roll forbids it", async () => {
    await gm.getByRole("button", { name: "Settings", exact: true }).click();
    await gm.getByLabel("Type in my own dice").check();
    await scriptDice(gm, [1, 2]);
    expect(await gm.evaluate(async () => (await new Roll("1d6").evaluate({ allowInteractive: false })).total)).toBe(1);

    const waiting = roll("2d6");
    await gm.getByLabel("Die 1 (d6)").fill("5");
    await gm.getByRole("button", { name: "Submit" }).click();
    expect((await waiting).total).toBe(7);
  });
});
