/** The one request of the moves ruleset, which makes a move's changes to one sheet. */
import * as z from "zod/mini";
import { cardById } from "../../data/messages/cards.ts";
import { isUndone, slotId } from "../../data/messages/links.ts";
import { isUnit } from "../../data/moves/actors.ts";
import { isParticipant } from "../../data/moves/figures.ts";
import { awaitedOn, isGenuineMove, nextSpendSlot, playOn, speaksFor } from "../../data/moves/plays.ts";
import { derivedId } from "../../platform/ids.ts";
import { moveNumber } from "../../platform/move-settings.ts";
import { Refusal } from "../../platform/refusal.ts";
import { applyChanges, type Booking, changeSchema, MoveRefusal } from "../../rules/moves/changes.ts";
import type { Figure } from "../../rules/moves/figure.ts";
import { type Consequences, holdOptions } from "../../rules/moves/play.ts";
import type { Sheet } from "../../rules/moves/sheet.ts";
import { defineRequest, type RequestContext, type Step } from "../requests/request.ts";

/** The question on a move's card that some changes answer. */
export interface Source {
  card: string;
  slot: string;
}

/** Puts the engine's refusals into the user's language. */
export function byTheRules<Result>(action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw error instanceof MoveRefusal ? new Refusal(error.code, error.values) : error;
  }
}

const tracksOf = (isUnitSheet: boolean): Booking["tracks"] => ({
  health: moveNumber(isUnitSheet ? "movesUnitHealth" : "movesHealth"),
  willpower: moveNumber("movesWillpower"),
});

/** Someone else's sheet may be changed once for each open question, by the one who is asked, if it is in the move. */
function answersOpenQuestion({ card: cardId, slot }: Source, { sender, store, jobId }: RequestContext): boolean {
  const card = cardById(cardId, "move");
  const play = card && playOn(card);
  if (!card || !play || !isGenuineMove(card) || isUndone(card) || jobId !== slotId(card, slot)) return false;
  const { roller, unit, target, allies, enemies } = play.cast;
  const isOpen = slot === awaitedOn(card, play) || (slot === nextSpendSlot(card) && holdOptions(play).length > 0);
  const isInCast = [roller, unit, target, ...allies, ...enemies].some(({ id }) => id === store.document?.uuid);
  return isOpen && isInCast && speaksFor(sender, slot === "target" ? target : roller);
}

const bookStep = defineRequest({
  name: "moves.book",
  payload: z.object({ card: z.string(), slot: z.string(), changes: z.array(changeSchema) }),
  allowsOthers: (source, context) =>
    speaksFor(context.sender, { id: context.store.document?.uuid ?? "" }) || answersOpenQuestion(source, context),
  apply(draft, { card, changes }, { store: { name, document }, stepId }) {
    if (!isParticipant(document)) throw new Refusal("NotAMover");
    const booking = { name, card, tracks: tracksOf(isUnit(document)), newId: (at: number) => derivedId(stepId, at) };
    return byTheRules(() => applyChanges(draft.system as Sheet, changes, booking));
  },
});

/** One step for each sheet. That of `first` leads even if it is empty, so that rival answers collide there. */
export function stepsFor(changes: Consequences["changes"], source: Source, first?: Figure): Step[] {
  const figures = [...(first ? [first] : []), ...changes.map(({ to }) => to)].filter(({ kind }) => kind !== "stranger");
  return [...new Set(figures.map(({ id }) => id))].map((id) =>
    bookStep(id, { ...source, changes: changes.filter(({ to }) => to.id === id).map(({ change }) => change) }),
  );
}

/** Refuses changes that could not be made, by trying them on copies. */
export function checkChanges(changes: Consequences["changes"]): void {
  for (const { to, change } of changes) {
    const booking = { name: to.name, card: "", tracks: tracksOf(to.kind === "unit"), newId: String };
    byTheRules(() => applyChanges(structuredClone(to.sheet), [change], booking));
  }
}
