/** What the optional rules leave to the dice: a response to vex, and what a character notices. */
import type { CharacterActor } from "../../../data/actors/character.ts";
import type { Card } from "../../../data/messages/cards.ts";
import { vexSlot } from "../../../data/messages/results.ts";
import { checkOwnCharacter } from "../../../operations/checks.ts";
import { perform } from "../../../operations/jobs/job.ts";
import { note } from "../../../operations/jobs/note.ts";
import { roll } from "../../../operations/rolls/roll.ts";
import { throwDie } from "../../../platform/dice.ts";
import { assertGm } from "../../../platform/documents.ts";
import { t } from "../../../platform/i18n.ts";
import { VEX_RESPONSES } from "../../../rules/character/damage.ts";
import { isSuccess, type Outcome } from "../../../rules/dice/outcome.ts";

export const VIGILANCE = "vigilance";

export async function rollVex(card: Card, actor: CharacterActor): Promise<Card<"note">> {
  checkOwnCharacter(actor);
  const { roll: thrown, face } = await throwDie(VEX_RESPONSES.length);
  const system = { topic: VEX_RESPONSES[face - 1] ?? VEX_RESPONSES[0], label: t("Options.vexRolled", { face }) };
  return perform([], { type: "note", system, actor, link: { card, slot: vexSlot(actor) }, rolls: [thrown] });
}

export async function rollVigilance(dice: number, thorns: number, label: string): Promise<Card<"roll"> | undefined> {
  assertGm();
  return roll(undefined, { kind: "story", dice, thorns, label: label || t("Options.vigilance"), tags: [VIGILANCE] });
}

export function vigilanceMove(outcome: Outcome): "reveal" | "hint" | "strike" {
  if (outcome === "messy") return "hint";
  return isSuccess(outcome) ? "reveal" : "strike";
}

/** The roll has prompted the move, so even a strike costs no suspense. */
export async function answerVigilance(card: Card<"roll">, outcome: Outcome): Promise<Card<"note">> {
  assertGm();
  return note(vigilanceMove(outcome), [], { link: { card, slot: VIGILANCE } });
}
