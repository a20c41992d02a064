/** What a roll costs and earns its character, and the request that books it. */
import * as z from "zod/mini";
import { characterAt } from "../../data/actors/character.ts";
import { type Card, cardById, type CardData } from "../../data/messages/cards.ts";
import { allLinkedTo, linkedTo } from "../../data/messages/links.ts";
import { resultOf } from "../../data/messages/results.ts";
import { owns } from "../../platform/documents.ts";
import { derivedId } from "../../platform/ids.ts";
import { Refusal } from "../../platform/refusal.ts";
import { MAX_SPARK } from "../../rules/character/spark.ts";
import { STATS } from "../../rules/character/stats.ts";
import type { Outcome } from "../../rules/dice/outcome.ts";
import { diceFrom } from "../../rules/dice/record.ts";
import type { GameEvent } from "../../rules/events.ts";
import { type CharacterDraft, defineCharacterRequest } from "../characters/character-request.ts";
import type { RequestContext } from "../requests/request.ts";

export const billSchema = z.strictObject({
  spend: z.optional(z.object({ spark: z.int().check(z.gte(0)), setups: z.array(z.string()) })),
  mark: z.optional(z.enum(STATS)),
  /** An assist can lift a roll out of disaster after its spark was given. */
  disaster: z.optional(z.enum(["award", "return"])),
  settlesFate: z.optional(z.boolean()),
  /** The posted card that shows this is owed, which lets a helper have it booked. */
  card: z.optional(z.string()),
});
export type Bill = z.infer<typeof billSchema>;

type Billable = Pick<CardData<"roll">, "dice" | "stat" | "clearsMark" | "setups">;

export const DUES_SLOT = "dues";

/** What is owed for a roll, less what the events show to be booked already. */
export function billFor(roll: Billable, outcome: Outcome, booked: readonly GameEvent[] = []): Bill {
  const times = (...types: GameEvent["type"][]): number => booked.filter(({ type }) => types.includes(type)).length;
  const spark = diceFrom(roll.dice, "spark").length;
  const holdsDisasterSpark = times("disasterSpark") > times("disasterSparkReturned");

  const bill: Bill = {};
  if (spark + roll.setups.length > 0 && times("sparkSpent", "setupUsed") === 0)
    bill.spend = { spark, setups: roll.setups };
  if (roll.clearsMark && roll.stat && times("markCleared") === 0) bill.mark = roll.stat;
  if (outcome === "disaster" && !holdsDisasterSpark && times("disasterSparkLost") === 0) bill.disaster = "award";
  if (outcome !== "disaster" && holdsDisasterSpark) bill.disaster = "return";
  return bill;
}

/** Everything booked for a card: on the card itself, or on a note by someone who may not edit it. */
export function bookedFor(card: Card): GameEvent[] {
  const cards = [card, ...linkedTo(card).filter(({ system }) => system.slot === DUES_SLOT)];
  const byId = new Map(cards.flatMap(({ system }) => Object.entries(system.effects)));
  return [...byId.values()].flatMap(({ events }) => {
    // An offer's events come last, and spark or a mark among them is no part of the roll's own bill.
    const firstOffer = events.findIndex(({ type }) => type === "offerTaken");
    return firstOffer < 0 ? events : events.slice(0, firstOffer);
  });
}

export const billOf = (card: Card<"roll">): Bill => billFor(card.system, resultOf(card).outcome, bookedFor(card));

/** The id of the next job that books something for a card, alike for everyone who tries it at once. */
export function duesId(card: Card): string {
  const notes = allLinkedTo(card).filter(({ system }) => system.slot === DUES_SLOT);
  return derivedId(card.id, DUES_SLOT, Object.keys(card.system.effects).length + notes.length);
}

export const billStep = defineCharacterRequest({
  name: "bookRoll",
  payload: billSchema,
  allowsOthers({ card: cardId = "", disaster, ...rest }, { store, jobId }) {
    const card = cardById(cardId, "roll");
    const roller = characterAt(card?.system.actor ?? "");
    if (!card?.author || card.blind || roller !== store.document || !owns(card.author, roller)) return false;
    return (
      Object.keys(rest).length === 0 &&
      jobId === duesId(card) &&
      Boolean(disaster) &&
      disaster === billOf(card).disaster
    );
  },
  apply: bookBill,
});

export function bookBill(
  character: CharacterDraft,
  { spend, mark, disaster, settlesFate }: Bill,
  context: RequestContext,
): GameEvent[] {
  const events: GameEvent[] = [];
  if (spend && spend.spark > character.spark.value) {
    throw new Refusal("NoSpark", { name: context.store.name, has: character.spark.value });
  }
  if (spend?.spark) {
    character.spark.value -= spend.spark;
    events.push({ type: "sparkSpent", count: spend.spark });
  }
  for (const id of spend?.setups ?? []) {
    events.push({ type: "setupUsed", label: character.setups[id]?.label ?? "" });
    Reflect.deleteProperty(character.setups, id);
  }
  if (mark) {
    character.stats[mark].marked = false;
    events.push({ type: "markCleared", stat: mark });
  }
  if (settlesFate) character.fateSettled = character.harm.dropped;
  if (disaster) events.push(bookDisaster(character, disaster));
  return events;
}

function bookDisaster({ spark }: CharacterDraft, change: "award" | "return"): GameEvent {
  if (change === "return") {
    spark.value = Math.max(0, spark.value - 1);
    return { type: "disasterSparkReturned" };
  }
  if (spark.value >= MAX_SPARK) return { type: "disasterSparkLost" };
  spark.value++;
  return { type: "disasterSpark" };
}
