import { derivedId } from "../../platform/ids.ts";
import type { GameEvent } from "../../rules/events.ts";
import { inOrder } from "../../rules/keyed-list.ts";
import type { Change } from "./changes.ts";

/** The record of what one job did to one store. It is stored with its effect, so a repeat is recognised and an undo is exact. */
export interface Receipt {
  sort: number;
  /** The id of the user who sent it. */
  by: string;
  /** Tells a sender's own retry from somebody else's press of the same button. */
  ticket: string;
  changes: Change[];
  events: GameEvent[];
  /** The receipts that it cancelled, which come back if it is rolled back. */
  cancelled?: Receipts;
  /** Its documents and settings take further writes, which have not all been made yet. */
  isPending?: boolean;
  /** One of those writes failed, so its job must be rolled back. `changes` then lists only what was made. */
  isSpoiled?: boolean;
}

export type Receipts = Readonly<Record<string, Receipt>>;

/** How far back an undo reaches, for each store. */
const RECEIPTS_KEPT = 50;

/** Rival answers to one question have one card's id, and so one receipt on each store that they share. */
export const receiptIdOf = (cardId: string, address: string): string => derivedId(cardId, address);

/** The ids to forget in order to make room for one more receipt. */
export const overflowOf = (receipts: Receipts): string[] =>
  inOrder(receipts)
    .slice(0, 1 - RECEIPTS_KEPT)
    .map(({ id }) => id);

/** A receipt that lists what is due on other stores is the sender's right to change them, and so is worth keeping too. */
export const isWorthKeeping = ({ changes, events, cancelled }: Receipt): boolean =>
  changes.length > 0 || cancelled !== undefined || events.some(({ type }) => type === "owed");
