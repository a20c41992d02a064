/** What a roll costs and earns its character, and the request that pays it. */
import * as v from "valibot";
import { characterAt } from "../../data/actors/character.ts";
import { type Card, cardById, type CardData } from "../../data/messages/cards.ts";
import { allLinkedTo, DUES_SLOT, linkedTo } from "../../data/messages/links.ts";
import { resultOf } from "../../data/messages/results.ts";
import { owns } from "../../platform/documents.ts";
import { derivedId } from "../../platform/ids.ts";
import { MAX_SPARK } from "../../rules/character/spark.ts";
import { STATS } from "../../rules/character/stats.ts";
import type { Outcome } from "../../rules/dice/outcome.ts";
import { diceFrom } from "../../rules/dice/record.ts";
import type { GameEvent } from "../../rules/events.ts";
import { Refusal } from "../../rules/refusal.ts";
import { wholeNumber } from "../../rules/schemas.ts";
import { type CharacterDraft, defineCharacterRequest } from "../characters/character-request.ts";
import type { RequestContext } from "../jobs/request.ts";

export const rollDuesSchema = v.strictObject({
  spend: v.optional(v.object({ spark: wholeNumber(0), setups: v.array(v.string()) })),
  mark: v.optional(v.picklist(STATS)),
  /** An assist can lift a roll out of disaster after its spark was given. */
  disaster: v.optional(v.picklist(["award", "return"])),
  settlesFate: v.optional(v.boolean()),
  /** The posted card that shows this to be due, which lets a helper have it paid. */
  card: v.optional(v.string()),
});
export type RollDues = v.InferOutput<typeof rollDuesSchema>;

type RollCosts = Pick<CardData<"roll">, "dice" | "stat" | "clearsMark" | "setups" | "actor">;

/** What is due for a roll, less what the events show to be paid already. */
export function rollDuesFor(roll: RollCosts, outcome: Outcome, paid: readonly GameEvent[] = []): RollDues {
  const times = (...types: GameEvent["type"][]): number => paid.filter(({ type }) => types.includes(type)).length;
  const spark = diceFrom(roll.dice, "spark").length;
  const holdsDisasterSpark = times("disasterSpark") > times("disasterSparkReturned", "disasterSparkSpent");

  const dues: RollDues = {};
  if (spark + roll.setups.length > 0 && times("sparkSpent", "setupUsed", "setupGone") === 0)
    dues.spend = { spark, setups: roll.setups };
  if (roll.clearsMark && roll.stat && times("markCleared") === 0) dues.mark = roll.stat;
  const takesSpark = !characterAt(roll.actor)?.system.isSide;
  if (outcome === "disaster" && takesSpark && !holdsDisasterSpark && times("disasterSparkLost") === 0)
    dues.disaster = "award";
  if (outcome !== "disaster" && holdsDisasterSpark) dues.disaster = "return";
  return dues;
}

/** Everything paid for a card: on the card itself, or on a note by someone who may not edit it. */
export function paidOn(card: Card): GameEvent[] {
  const cards = [card, ...linkedTo(card).filter(({ system }) => system.slot === DUES_SLOT)];
  const byId = new Map(cards.flatMap(({ system }) => Object.entries(system.effects)));
  return [...byId.values()].flatMap(({ events }) => {
    // An offer's events come last, and spark or a mark among them is no part of the roll's own dues.
    const firstOffer = events.findIndex(({ type }) => type === "offerTaken");
    return firstOffer < 0 ? events : events.slice(0, firstOffer);
  });
}

export const rollDuesOf = (card: Card<"roll">): RollDues =>
  rollDuesFor(card.system, resultOf(card).outcome, paidOn(card));

/** The id of the next job that pays something for a card, alike for everyone who tries it at once. */
export function duesId(card: Card): string {
  const notes = allLinkedTo(card).filter(({ system }) => system.slot === DUES_SLOT);
  return derivedId(card.id, DUES_SLOT, Object.keys(card.system.effects).length + notes.length);
}

export const rollDuesStep = defineCharacterRequest({
  name: "payRollDues",
  payload: rollDuesSchema,
  allowsOthers({ card: rollId = "", disaster, ...rest }, { store, cardId }) {
    const card = cardById(rollId, "roll");
    const roller = characterAt(card?.system.actor ?? "");
    if (!card?.author || card.blind || roller !== store.document || !owns(card.author, roller)) return false;
    return (
      Object.keys(rest).length === 0 &&
      cardId === duesId(card) &&
      Boolean(disaster) &&
      disaster === rollDuesOf(card).disaster
    );
  },
  apply: payRollDues,
});

export function payRollDues(
  character: CharacterDraft,
  { spend, mark, disaster, settlesFate, card }: RollDues,
  context: RequestContext,
): GameEvent[] {
  const events: GameEvent[] = [];
  if (spend && spend.spark > character.spark.value) {
    throw new Refusal("NoSpark", { name: context.store.name, has: character.spark.value });
  }
  // Another roll has had them since this one was planned. A card that is posted already can only leave them out.
  const setups = spend?.setups.filter((id) => Object.hasOwn(character.setups, id)) ?? [];
  const isUsedUp = setups.length < (spend?.setups.length ?? 0) || (mark && !character.stats[mark].marked);
  if (isUsedUp && !card) throw new Refusal("SheetChanged", { name: context.store.name });
  if (spend?.spark) {
    character.spark.value -= spend.spark;
    events.push({ type: "sparkSpent", count: spend.spark });
  }
  for (const id of spend?.setups ?? []) {
    events.push(
      setups.includes(id) ? { type: "setupUsed", label: character.setups[id]?.label ?? "" } : { type: "setupGone" },
    );
    Reflect.deleteProperty(character.setups, id);
  }
  if (mark) {
    character.stats[mark].marked = false;
    events.push({ type: "markCleared", stat: mark });
  }
  if (settlesFate) character.fateSettled = character.harm.dropped;
  if (disaster) events.push(payDisaster(character, disaster));
  return events;
}

function payDisaster({ spark }: CharacterDraft, change: "award" | "return"): GameEvent {
  if (change === "return") {
    if (spark.value === 0) return { type: "disasterSparkSpent" };
    spark.value--;
    return { type: "disasterSparkReturned" };
  }
  if (spark.value >= MAX_SPARK) return { type: "disasterSparkLost" };
  spark.value++;
  return { type: "disasterSpark" };
}
