import type { CharacterActor } from "../../data/actors/character.ts";
import { type Card, isCard } from "../../data/messages/cards.ts";
import { pledgesFor } from "../../data/messages/results.ts";
import { throwDice } from "../../platform/dice.ts";
import { assertGm } from "../../platform/documents.ts";
import { several } from "../../rules/dice/plan.ts";
import { type DieSource, facesOf, type Origin } from "../../rules/dice/record.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { PlannedDice, RollRequest } from "../../rules/talents/index.ts";
import { checkCount, checkOwnCharacter, checkSpark } from "../checks.ts";
import { perform } from "../jobs/job.ts";
import { followUp } from "../talents/offer-results.ts";
import { paymentFor, planToThrow } from "../talents/roll-offers.ts";
import { payParentsDues } from "./dues.ts";
import type { RollOrder } from "./roll.ts";
import { assistSlot, leadersToAssist, mayAssist } from "./standing.ts";

export interface AssistChoices {
  spark?: number;
  extraDice?: number;
  sharesRisk?: boolean;
  ticks?: RollRequest["ticks"];
  /** On a call, the uuid of the character who is helped. Without it, that is the first who has still to roll. */
  leader?: string;
}

export function assistRequest({ system }: Card<"roll" | "call">, { spark, ticks }: AssistChoices = {}): RollRequest {
  const { kind, tags } = system;
  return { choices: { kind, spark }, ticks, assisting: { kind, tags } };
}

/**
 * Adds a character's die to another's roll. Their own marks and harm add nothing, and do not clear. On a call it is a
 * pledge: it is paid for now, and thrown with the leader's dice.
 */
export async function assist(
  card: Card<"roll" | "call">,
  actor: CharacterActor,
  choices: AssistChoices = {},
): Promise<Card<"assist">> {
  const { spark = 0, extraDice = 0, sharesRisk = true, ticks } = choices;
  checkOwnCharacter(actor);
  checkSpark(actor, spark);
  checkCount("extraDice", extraDice, 0, 10);
  const leaders = isCard(card, "call") ? leadersToAssist(card, actor) : [];
  const { leader = leaders[0] ?? "" } = choices;
  if (!(isCard(card, "roll") ? mayAssist(card, actor) : leaders.includes(leader)))
    throw new Refusal("CannotAssist", { name: actor.name });

  const request = assistRequest(card, { spark, ticks });
  const plan = planToThrow(actor, request);
  const origins = [
    ...plan.dice.map(({ source, label }) => ({ source, label: label || actor.name })),
    ...several<DieSource>(extraDice, "extra", actor.name),
  ];
  // What a talent's pool costs depends on its faces, so a pledge that draws on one is thrown at once.
  const isThrownLater = isCard(card, "call") && !plan.talents.taken?.some(({ pool }) => pool);
  const { roll, dice = [] } = isThrownLater ? {} : await throwHelp(origins);
  const link = { card, slot: assistSlot(actor) };
  const dues = spark > 0 ? { spend: { spark, setups: [] } } : {};
  const faces = isThrownLater ? origins.map(() => 1) : facesOf(dice);
  const { steps, parts, taken } = await paymentFor(actor, request, plan, dues, faces);
  const system = { dice, promised: isThrownLater ? origins : [], leader, sharesRisk, talents: plan.talents };
  const posted = await perform(steps, { type: "assist", system, actor, link, rolls: [roll] }, { parts });
  await followUp(actor, taken, posted);
  await payParentsDues(posted);
  return posted;
}

/** The assists that are pledged to a roll which is still to be made. */
export const pledgesTo = (actor: CharacterActor | undefined, { link }: RollOrder): Card<"assist">[] =>
  actor && isCard(link?.card, "call") ? pledgesFor(link.card, actor.uuid) : [];

/** Those assists as the odds take them. */
export const pledgedDice = (actor: CharacterActor | undefined, order: RollOrder): PlannedDice[] =>
  pledgesTo(actor, order).map(({ system }) => ({
    dice: [...system.dice, ...system.promised],
    talents: system.talents,
  }));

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
