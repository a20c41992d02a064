import type { CharacterActor } from "../../data/actors/character.ts";
import { type Card, cardById, isCard } from "../../data/messages/cards.ts";
import { inSlot } from "../../data/messages/links.ts";
import { amendmentBy, resultOf } from "../../data/messages/results.ts";
import type { PoolRef } from "../../data/pools.ts";
import { diceAreAnimated, throwDice } from "../../platform/dice.ts";
import { type Privacy, type PrivacyMode, privacyOf } from "../../platform/generation.ts";
import { KeyedQueue } from "../../platform/queue.ts";
import { sceneStakes } from "../../platform/settings.ts";
import type { Consequence } from "../../rules/character/damage.ts";
import type { Stakes } from "../../rules/character/stakes.ts";
import { STATS } from "../../rules/character/stats.ts";
import { planRoll, type RollChoices } from "../../rules/dice/plan.ts";
import { diceFrom, facesOf, ROLL_KINDS, usesStat } from "../../rules/dice/record.ts";
import { Refusal } from "../../rules/refusal.ts";
import { resolveAmended, type RollRequest } from "../../rules/talents/index.ts";
import { checkCount, checkOneOf, checkOwnCharacter, checkSpark } from "../checks.ts";
import { type Part, perform } from "../jobs/job.ts";
import { type Link, privacyFor } from "../jobs/post.ts";
import { throwUntilCurrent } from "../jobs/throw-again.ts";
import { throwablePool, throwStep } from "../pools/pool-requests.ts";
import { followUp } from "../talents/offer-results.ts";
import { paymentFor, planToThrow } from "../talents/roll-offers.ts";
import { pledgesTo } from "./assist.ts";
import { automaticDues, givesResultAway, partOf, payWhenShown } from "./dues.ts";
import { type RollDues, rollDuesFor } from "./roll-dues.ts";

export interface RollOrder extends RollChoices, Pick<RollRequest, "start" | "ticks"> {
  label?: string;
  stakes?: Stakes;
  /** The task pool at stake. */
  pool?: PoolRef;
  /** The pool that a power roll throws in place of a stat. */
  powerPool?: PoolRef;
  threat?: Consequence[];
  /** The call, or other card, that the roll answers. */
  link?: Link;
  mode?: PrivacyMode | undefined;
  /** Further cards of the same press. */
  parts?: Part[];
}

/** One character's rolls go one at a time, so that two of them never both use the same mark or spark. */
const rolling = new KeyedQueue();

/** Rolls, pays what the roll costs and earns, and posts its card. Gives nothing if a `preRoll` hook stopped it. */
export async function roll(actor: CharacterActor | undefined, order: RollOrder): Promise<Card<"roll"> | undefined> {
  if (actor) checkOwnCharacter(actor);
  const card = await rolling.run(actor?.uuid ?? "", () => throwUntilCurrent(() => throwAndPost(actor, order)));
  if (!card) return undefined;
  // With no dice in the air, the roll has paid already all that it shows.
  if (diceAreAnimated()) await payWhenShown(card);
  Hooks.callAll("grimwild-community.roll", card, resultOf(card).outcome);
  return card;
}

export function checkOrder(actor: CharacterActor | undefined, order: RollOrder): void {
  checkOneOf(order.kind, ROLL_KINDS);
  if (usesStat(order.kind) && order.dice === undefined) checkOneOf(order.stat, STATS);
  if (order.dice !== undefined) checkCount("dice", order.dice, 1);
  checkCount("extraDice", order.extraDice ?? 0);
  checkCount("thorns", order.thorns ?? 0);
  checkSpark(actor, order.spark ?? 0);
}

/** An order as the talent engine takes it. */
export const requestFor = ({ start, ticks, ...order }: RollOrder): RollRequest => ({
  choices: { ...order, link: undefined, parts: undefined } as RollChoices,
  start,
  ticks,
});

async function throwAndPost(actor: CharacterActor | undefined, order: RollOrder): Promise<Card<"roll"> | undefined> {
  const { link, label = "", stakes = sceneStakes(), pool = "", powerPool = "", threat = [] } = order;
  if (link && !cardById(link.card.id)) throw new Refusal("CardGone");
  if (link?.slot && inSlot(link.card, link.slot)) throw new Refusal("AlreadyDone");
  checkOrder(actor, order);

  const power = powerPool ? throwablePool(powerPool) : undefined;
  const request = requestFor(power ? { ...order, dice: power.dice } : order);
  const plan = actor ? planToThrow(actor, request) : { ...planRoll(undefined, request.choices), talents: {} };
  if (!Hooks.call("grimwild-community.preRoll", actor, plan)) return undefined;
  checkCount("dice", plan.dice.length, 1);
  checkCount("thorns", plan.thorns.length);

  const pledges = pledgesTo(actor, order);
  const promised = pledges.flatMap(({ system }) => system.promised);
  const thrown = await throwDice(plan.dice.length + promised.length, plan.thorns.length);
  const helpersFaces = thrown.dice.splice(plan.dice.length);
  const help = pledges.map(({ id, system }) => ({ id, faces: helpersFaces.splice(0, system.promised.length) }));
  const record = {
    ...plan,
    dice: plan.dice.map((die, index) => ({ ...die, face: thrown.dice[index] ?? 1 })),
    thorns: plan.thorns.map((thorn, index) => ({ ...thorn, face: thrown.thorns[index] ?? 1 })),
  };
  const system = {
    ...record,
    stat: plan.stat ?? ("" as const),
    label,
    stakes,
    pool,
    powerPool,
    threat,
    help,
    actor: actor?.uuid ?? "",
  };

  const privacy = rollPrivacy(order);
  const isHidden = privacy.blind || diceAreAnimated();
  const kinds = automaticDues().filter((due) => !(isHidden && givesResultAway(due)));
  const { outcome } = resolveAmended({ record, amendments: pledges.map((pledge) => amendmentBy(pledge, help)) });
  const dues: RollDues = partOf(rollDuesFor(system, outcome), kinds);
  if (plan.kind === "dropped") dues.settlesFate = true;

  const { steps = [], parts = [], taken = [] } = actor ? await paymentFor(actor, request, plan, dues, thrown.dice) : {};
  if (power && kinds.includes("drops")) {
    steps.push(throwStep(power, { faces: facesOf(diceFrom(record.dice, "pool")), dropFirst: 0 }));
  }
  const card: Card = await perform(
    steps,
    { type: "roll", system, actor, link, privacy, rolls: [thrown.roll] },
    { parts: [...parts, ...(order.parts ?? [])] },
  );
  if (actor) await followUp(actor, taken, card);
  return isCard(card, "roll") ? card : undefined;
}

/** An answer to a private card is as private as it is. Any other roll follows the roller's mode. */
function rollPrivacy({ link, mode }: RollOrder): Privacy {
  return link && link.card.whisper.length > 0 ? privacyFor(link) : privacyOf(mode);
}
