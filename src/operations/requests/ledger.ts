import type { GameEvent } from "../../rules/events.ts";
import { inOrder } from "../../rules/keyed-list.ts";
import type { Change } from "./changes.ts";

/** The record of one applied request. It is stored with its effect, so a repeat is recognised and an undo is exact. */
export interface Receipt {
  sort: number;
  /** The id of the user who sent it. */
  by: string;
  /** Tells a sender's own retry from somebody else's click on the same button. */
  ticket: string;
  changes: Change[];
  events: GameEvent[];
}

export type Ledger = Readonly<Record<string, Receipt>>;

/** How far back an undo reaches, for each character, pool or suspense. */
const LEDGER_LENGTH = 50;

/** The ids to forget in order to make room for one more receipt. */
export const overflowOf = (ledger: Ledger): string[] =>
  inOrder(ledger)
    .slice(0, 1 - LEDGER_LENGTH)
    .map(({ id }) => id);
