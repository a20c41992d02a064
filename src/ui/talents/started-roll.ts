import type { CharacterActor } from "../../data/actors/character.ts";
import type { Card } from "../../data/messages/cards.ts";
import type { RollStart } from "../../rules/talents/index.ts";
import { openRollDialog } from "../dialogs/roll-dialog.ts";
import type { Opener } from "../windows/form-window.ts";

export const STARTED_SLOT = "started";

/** Opens the roll that an offer leads to. `card` is the offer's own, if it has been paid for already. */
export function openStartedRoll(actor: CharacterActor, start: RollStart, card?: Card, from?: Opener): Promise<void> {
  const { from: ref, kind, stat, dice, tags } = start;
  return openRollDialog(
    actor,
    { start: ref, kind, stat, dice, tags, link: card && { card, slot: STARTED_SLOT } },
    from,
  );
}
