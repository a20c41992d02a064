/** A player's ordinary evening: a sheet, a roll, a call, an assist, an offer, damage and an undo. */
import { giveTalents } from "./campaign.ts";
import { apiRoll, button, call, card, cardWithId, closeWindows, expectText, expectValue, openSheet } from "./game.ts";
import { scriptDice } from "./index.ts";
import { expectOutcome, latestCard, rollShowing } from "./talents.ts";

/** The wizard's player plays it. `afterFirstRoll` is called when their first card is in the log. */
export async function playEvening({ gm, wizard }, afterFirstRoll = () => undefined) {
  const dice = (stat, ...first) =>
    wizard.evaluate(
      ([key, faces]) => Array.from({ length: game.user.character.system.stats[key].value }, (_, at) => faces[at] ?? 1),
      [stat, first],
    );
  await button(await openSheet(wizard, "Wizard"), "Roll Wits").click();
  await expectOutcome(await rollShowing(wizard, await dice("wits", 6))).toBe("perfect");
  await afterFirstRoll();
  await closeWindows(wizard);

  await giveTalents(gm, "Wizard", { Inspiration: {} });
  await scriptDice(gm, [2]);
  const allys = cardWithId(wizard, await apiRoll(gm, "Cleric", { stat: "wits" }));
  await scriptDice(wizard, [2]);
  await button(allys, "I said I'd assist").click();
  await expectText(allys).toContain("Wizard");
  await scriptDice(gm, [3]);
  const raised = cardWithId(wizard, await apiRoll(gm, "Cleric", { stat: "wits" }));
  await button(raised, /^Raise a die by 1/).click();
  await expectOutcome(raised).toBe("messy");

  await call(gm, { Stat: "Agility" }, "Ask Wizard");
  await scriptDice(wizard, await dice("agility", 2));
  await button(card(wizard, "Call"), "Roll").click();
  await expectText(card(gm, "Call:")).toContain("Grim");
  await button(await latestCard(gm, "roll"), "Bloodied").click();
  await expectValue(wizard, "Wizard", "harm.bloodied").toBe(true);

  await button(await latestCard(wizard, "offer"), "Undo").click();
  await expectOutcome(raised).toBe("grim");
  await button(card(gm, "Wizard is Bloodied"), "Undo").click();
  await expectText(card(wizard)).toContain("Wizard is no longer Bloodied.");
  await expectValue(wizard, "Wizard", "harm.bloodied").toBe(false);
}
