import { describe, expect, it } from "vitest";
import { planOdds } from "../../src/rules/talents/index.ts";
import { sitInMemory } from "./support/table.ts";
import { edit, giveTalents, offerOf } from "./support/world.ts";

async function calledOn(names, details = { stat: "wits" }) {
  const seats = await sitInMemory(["gm", "cleric", "fighter", "rogue"]);
  await edit(seats.gm, "Cleric", { "system.stats.wits.value": 2 });
  const call = await seats.gm.do((op, gm) =>
    op.callForRoll(
      names.map((name) => gm.actor(name)),
      details,
    ),
  );
  return { ...seats, call };
}

const labelsOn = async (tab, card) => (await tab.buttons(card)).map(({ label }) => label);
const diceOn = async (tab, card) =>
  (await tab.view(card)).dice.map(({ caption, dice }) => `${caption} ${dice.map(({ face }) => face)}`);

describe("an assist that is pledged on a call", () => {
  it("throws nothing, and is then thrown with the leader's dice", async () => {
    const { gm, cleric, fighter, call } = await calledOn(["Cleric"]);
    const pledge = await fighter.press(call, "Assist");
    expect([pledge.rolls, (await gm.view(pledge)).lines]).toEqual([[], ["1 die will be thrown with the roll."]]);

    cleric.faces.push(2, 3, 6);
    const rolled = await cleric.press(call, "Roll");
    expect(await diceOn(gm, rolled)).toEqual(["Wits 2,3", "Assist: Fighter 6"]);
    expect([rolled.rolls[0].formula, (await gm.view(rolled)).outcome.key]).toEqual(["3d6", "perfect"]);
    expect(gm.exported.atRiskOn(gm.card(rolled))).toEqual([gm.actor("Cleric").uuid, gm.actor("Fighter").uuid]);
    expect(gm.exported.summaryOf(gm.card(rolled))).toContain("Perfect");
    expect(await labelsOn(fighter, rolled)).not.toContain("I said I'd assist");
  });

  it("gives no disaster's spark for a roll that it lifts", async () => {
    const { cleric, fighter, call } = await calledOn(["Cleric"], { stat: "wits", thorns: 1 });
    await fighter.press(call, "Assist");
    cleric.faces.push(1, 2, 6, 8);
    const rolled = await cleric.press(call, "Roll");
    expect([(await cleric.view(rolled)).outcome.key, cleric.actor("Cleric").system.spark.value]).toEqual(["messy", 0]);
  });

  it("is paid for at once, and an undo gives that back and takes its dice away", async () => {
    const { cleric, fighter, call } = await calledOn(["Cleric"]);
    await edit(fighter, "Fighter", { "system.spark.value": 1 });
    const pledge = await fighter.do((op) => op.assist(fighter.card(call), fighter.actor("Fighter"), { spark: 1 }));
    expect(fighter.actor("Fighter").system.spark.value).toBe(0);
    await fighter.press(pledge, "Undo");
    const rolled = await cleric.press(call, "Roll");
    expect([rolled.rolls[0].formula, fighter.actor("Fighter").system.spark.value]).toEqual(["2d6", 1]);
  });

  it("still stands for a roll that is undone and made again", async () => {
    const { cleric, fighter, call } = await calledOn(["Cleric"]);
    await fighter.press(call, "Assist");
    await cleric.press(await cleric.press(call, "Roll"), "Undo");
    expect((await cleric.press(call, "Roll")).rolls[0].formula).toBe("3d6");
  });

  it("goes to the one character whom it names", async () => {
    const { cleric, fighter, rogue, call } = await calledOn(["Cleric", "Rogue"]);
    expect(await labelsOn(rogue, call)).not.toContain("Assist Cleric");
    await fighter.press(call, "Assist Rogue");
    const rolls = [await cleric.press(call, "Roll"), await rogue.press(call, "Roll")];
    expect(rolls.map(({ system }) => system.help.length)).toEqual([0, 1]);
  });

  it("goes to whoever answers an open call first, and its helper cannot answer too", async () => {
    const { cleric, fighter, rogue, call } = await calledOn([]);
    await fighter.press(call, "Assist");
    expect(await labelsOn(fighter, call)).toEqual([]);
    const rolls = [await cleric.press(call, "Roll"), await rogue.press(call, "Roll")];
    expect(rolls.map(({ system }) => system.help.length)).toEqual([1, 0]);
  });

  it("brings its helper's talents", async () => {
    const { cleric, fighter, call } = await calledOn(["Cleric"]);
    await giveTalents(fighter, "Fighter", "teamwork");
    const helper = fighter.actor("Fighter");
    const offer = Object.keys(helper.items.getName("Teamwork").system.rules.offers)[0];
    await fighter.do((op) => op.assist(fighter.card(call), helper, { ticks: [offerOf(helper, "teamwork", offer)] }));
    cleric.faces.push(2, 3, 5);
    expect((await cleric.view(await cleric.press(call, "Roll"))).outcome.key).toBe("perfect");
  });

  it("shows those talents as ticks on the call", async () => {
    const { cleric, fighter, call } = await calledOn(["Cleric"]);
    await giveTalents(fighter, "Fighter", "teamwork");
    const [tick] = await fighter.buttons(call);
    expect(tick).toMatchObject({ subject: "Teamwork", isTicked: false });
    for (const label of [tick.label, "Assist"]) await fighter.press(call, label);
    cleric.faces.push(2, 3, 5);
    expect((await cleric.view(await cleric.press(call, "Roll"))).outcome.key).toBe("perfect");
  });

  it("is not offered on a montage, or once the roll is made", async () => {
    const montage = await calledOn(["Cleric"], { kind: "montage" });
    expect(await labelsOn(montage.fighter, montage.call)).toEqual([]);
    const { cleric, fighter, call } = await calledOn(["Cleric"]);
    await cleric.press(call, "Roll");
    expect(await labelsOn(fighter, call)).toEqual([]);
  });

  it("moves the odds", () => {
    const one = { dice: [{}], thorns: [] };
    expect(planOdds(one, [{ dice: [{}] }]).first.grim).toBeCloseTo(1 / 4);
    // The helper's 4 reads as a 1, and the leader's does not.
    expect(planOdds(one, [{ dice: [{}], talents: { swing: true } }]).first.grim).toBeCloseTo((3 / 6) * (4 / 6));
  });
});

describe("help that was declared aloud", () => {
  it("is tagged as added afterwards", async () => {
    const { cleric, fighter, call } = await calledOn(["Cleric"]);
    cleric.faces.push(2, 3);
    const rolled = await cleric.press(call, "Roll");
    fighter.faces.push(5);
    await fighter.press(rolled, "I said I'd assist");
    expect(await diceOn(cleric, rolled)).toEqual(["Wits 2,3", "Assist: Fighter, added afterwards 5"]);
  });

  it("can be switched off, which leaves the talent that joins a grim", async () => {
    const { gm, cleric, fighter, call } = await calledOn(["Cleric"]);
    await giveTalents(fighter, "Fighter", "got-your-back");
    await gm.do((op) => op.setSetting("lateAssists", false));
    cleric.faces.push(2, 3);
    const rolled = await cleric.press(call, "Roll");
    expect(await labelsOn(fighter, rolled)).toEqual([expect.stringContaining("Step in and assist")]);
    const late = fighter.do((op) => op.assist(fighter.card(rolled), fighter.actor("Fighter")));
    await expect(late).rejects.toThrow("cannot assist");
  });
});
