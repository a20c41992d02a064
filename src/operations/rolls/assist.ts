import type { CharacterActor } from "../../data/actors/character.ts";
import type { Card } from "../../data/messages/cards.ts";
import { throwDice } from "../../platform/dice.ts";
import { assertGm } from "../../platform/documents.ts";
import { Refusal } from "../../platform/refusal.ts";
import { several } from "../../rules/dice/plan.ts";
import { type DieSource, facesOf, type Origin } from "../../rules/dice/record.ts";
import type { RollRequest } from "../../rules/talents/index.ts";
import { checkCount, checkOwnCharacter, checkSpark } from "../checks.ts";
import { perform } from "../requests/job.ts";
import { planToThrow } from "../talents/roll-plan.ts";
import { billStep } from "./bill.ts";
import { settleParent } from "./dues.ts";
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
  const { plan, offers } = await planToThrow(actor, request);
  const { roll, dice } = await throwHelp([
    ...plan.dice.map(({ source, label }) => ({ source, label: label || actor.name })),
    ...several<DieSource>(extraDice, "extra", actor.name),
  ]);
  const link = { card, slot: assistSlot(actor) };
  const bill = { spend: { spark, setups: [] } };
  const taken = offers?.(bill, facesOf(dice));
  const system = { dice, sharesRisk, talents: plan.talents };
  const posted = await perform(taken?.steps ?? [billStep(actor, bill)], { type: "assist", system, actor, link, roll });
  await taken?.followUp(posted);
  await settleParent(posted);
  return posted;
}

/** The GM's die for help from outside the party, which shares no risk. */
export async function addOutsideHelp(card: Card<"roll">): Promise<Card<"assist">> {
  assertGm();
  const { roll, dice } = await throwHelp(several<DieSource>(1, "outside"));
  const posted = await perform([], { type: "assist", system: { dice }, link: { card, slot: "" }, roll });
  await settleParent(posted);
  return posted;
}

async function throwHelp(origins: Origin<DieSource>[]) {
  const { roll, dice } = await throwDice(origins.length);
  return { roll, dice: origins.map((origin, index) => ({ ...origin, face: dice[index] ?? 1 })) };
}
