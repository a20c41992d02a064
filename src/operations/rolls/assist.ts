import type { CharacterActor } from "../../data/actors/character.ts";
import type { Card } from "../../data/messages/cards.ts";
import { throwDice } from "../../platform/dice.ts";
import { assertGm } from "../../platform/documents.ts";
import { several } from "../../rules/dice/plan.ts";
import { type DieSource, facesOf, type Origin } from "../../rules/dice/record.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { RollRequest } from "../../rules/talents/index.ts";
import { checkCount, checkOwnCharacter, checkSpark } from "../checks.ts";
import { perform } from "../jobs/job.ts";
import { followUp } from "../talents/offer-results.ts";
import { paymentFor, planToThrow } from "../talents/roll-offers.ts";
import { payParentsDues } from "./dues.ts";
import { assistSlot, mayAssist } from "./standing.ts";

export interface AssistChoices {
  spark?: number;
  extraDice?: number;
  sharesRisk?: boolean;
  ticks?: RollRequest["ticks"];
}

export function assistRequest({ system }: Card<"roll">, { spark, ticks }: AssistChoices = {}): RollRequest {
  const { kind, tags } = system;
  return { choices: { kind, spark }, ticks, assisting: { kind, tags } };
}

/** Adds a character's die to another's roll. Their own marks and harm add nothing, and do not clear. */
export async function assist(
  card: Card<"roll">,
  actor: CharacterActor,
  choices: AssistChoices = {},
): Promise<Card<"assist">> {
  const { spark = 0, extraDice = 0, sharesRisk = true, ticks } = choices;
  checkOwnCharacter(actor);
  checkSpark(actor, spark);
  checkCount("extraDice", extraDice, 0, 10);
  if (!mayAssist(card, actor)) throw new Refusal("CannotAssist", { name: actor.name });

  const request = assistRequest(card, { spark, ticks });
  const plan = planToThrow(actor, request);
  const { roll, dice } = await throwHelp([
    ...plan.dice.map(({ source, label }) => ({ source, label: label || actor.name })),
    ...several<DieSource>(extraDice, "extra", actor.name),
  ]);
  const link = { card, slot: assistSlot(actor) };
  const dues = spark > 0 ? { spend: { spark, setups: [] } } : {};
  const { steps, parts, taken } = await paymentFor(actor, request, plan, dues, facesOf(dice));
  const system = { dice, sharesRisk, talents: plan.talents };
  const posted = await perform(steps, { type: "assist", system, actor, link, rolls: [roll] }, { parts });
  await followUp(actor, taken, posted);
  await payParentsDues(posted);
  return posted;
}

/** The GM's die for help from outside the party, which shares no risk. */
export async function addOutsideHelp(card: Card<"roll">): Promise<Card<"assist">> {
  assertGm();
  const { roll, dice } = await throwHelp(several<DieSource>(1, "outside"));
  const posted = await perform([], { type: "assist", system: { dice }, link: { card, slot: "" }, rolls: [roll] });
  await payParentsDues(posted);
  return posted;
}

async function throwHelp(origins: Origin<DieSource>[]) {
  const { roll, dice } = await throwDice(origins.length);
  return { roll, dice: origins.map((origin, index) => ({ ...origin, face: dice[index] ?? 1 })) };
}
