/** The one request of the moves ruleset, which makes a move's changes to one sheet. */
import * as v from "valibot";
import { cardById } from "../../../data/messages/cards.ts";
import { isUndone, slotId } from "../../../data/messages/links.ts";
import { defineRequest, type RequestContext, type Step } from "../../../operations/jobs/request.ts";
import { derivedId } from "../../../platform/ids.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { isUnit } from "../data/actors.ts";
import { isParticipant } from "../data/figures.ts";
import { awaitedOn, isGenuineMove, nextSpendSlot, playOn, speaksFor } from "../data/plays.ts";
import { moveNumber } from "../data/settings.ts";
import { applyChanges, changeSchema, type EditedSheet } from "../rules/changes.ts";
import { type Consequences, holdOptions } from "../rules/play.ts";
import type { Sheet } from "../rules/sheet.ts";

/** The question on a move's card that some changes answer. */
export interface Source {
  card: string;
  slot: string;
}

const tracksOf = (isUnitSheet: boolean): EditedSheet["tracks"] => ({
  health: moveNumber(isUnitSheet ? "movesUnitHealth" : "movesHealth"),
  willpower: moveNumber("movesWillpower"),
});

/** Someone else's sheet may be changed once for each open question, by the one who is asked, if it is in the move. */
function answersOpenQuestion({ card: moveId, slot }: Source, { sender, store, cardId }: RequestContext): boolean {
  const card = cardById(moveId, "move");
  const play = card && playOn(card);
  if (!card || !play || !isGenuineMove(card) || isUndone(card) || cardId !== slotId(card, slot)) return false;
  const { roller, unit, target, allies, enemies } = play.cast;
  const isOpen = slot === awaitedOn(card, play) || (slot === nextSpendSlot(card) && holdOptions(play).length > 0);
  const isInCast = [roller, unit, target, ...allies, ...enemies].some(({ id }) => id === store.document?.uuid);
  return isOpen && isInCast && speaksFor(sender, slot === "target" ? target : roller);
}

const editStep = defineRequest({
  name: "moves.editSheet",
  payload: v.object({ card: v.string(), slot: v.string(), changes: v.array(changeSchema) }),
  allowsOthers: (source, context) =>
    speaksFor(context.sender, { id: context.store.document?.uuid ?? "" }) || answersOpenQuestion(source, context),
  apply(draft, { card, changes }, { store: { name, document }, stepId }) {
    if (!isParticipant(document)) throw new Refusal("NotAMover");
    const edited = { name, card, tracks: tracksOf(isUnit(document)), newId: (at: number) => derivedId(stepId, at) };
    return applyChanges(draft.system as Sheet, changes, edited);
  },
});

/** One step for each sheet. */
export function stepsFor(changes: Consequences["changes"], source: Source): Step[] {
  const figures = changes.map(({ to }) => to).filter(({ kind }) => kind !== "stranger");
  return [...new Set(figures.map(({ id }) => id))].map((id) =>
    editStep(id, { ...source, changes: changes.filter(({ to }) => to.id === id).map(({ change }) => change) }),
  );
}

/** Refuses changes that could not be made, by trying them on copies. */
export function checkChanges(changes: Consequences["changes"]): void {
  for (const { to, change } of changes) {
    const edited = { name: to.name, card: "", tracks: tracksOf(to.kind === "unit"), newId: String };
    applyChanges(structuredClone(to.sheet), [change], edited);
  }
}
