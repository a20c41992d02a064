/** Protecting an ally from the impact move that their own roll brought: a 1d defense, which puts both at risk. */
import { type CharacterActor, characterAt } from "../../data/actors/character.ts";
import type { Card } from "../../data/messages/cards.ts";
import { protectSlot } from "../../data/messages/protecting.ts";
import { type Resolution, resolutionOf, resultOf } from "../../data/messages/results.ts";
import { assertGm } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { edition } from "../../platform/settings.ts";
import type { Consequence } from "../../rules/character/damage.ts";
import { Refusal } from "../../rules/refusal.ts";
import { damageStep } from "../characters/damage.ts";
import { awaitingTrouble, impactSlot, promptsMove } from "../gm/impact.ts";
import { note } from "../jobs/note.ts";
import type { RollOrder } from "./roll.ts";

const PROTECTORS_DICE = 1;

/** Those whom a character could protect on a card. Whoever shares its risk has trouble of their own. */
export function protectableOn(card: Card<"roll">, protector: CharacterActor): CharacterActor[] {
  const whole = resolutionOf(card);
  const resolution = whole && { ...whole, outcome: resultOf(card).second?.outcome ?? whole.outcome };
  if (!edition().hasProtecting || !resolution || !promptsMove(resolution)) return [];
  if (resolution.atRisk.includes(protector.uuid) || protector.system.harm.dropped) return [];
  return awaitingTrouble(resolution).flatMap((uuid) => characterAt(uuid) ?? []);
}

/** No stat is rolled, so of the protector's damage only being desperate adds a thorn. */
export function protectingOrder(card: Card<"roll">, protector: CharacterActor, ally: CharacterActor): RollOrder {
  if (!protectableOn(card, protector).includes(ally)) throw new Refusal("CannotProtect", { name: protector.name });
  return {
    kind: "defense",
    dice: PROTECTORS_DICE,
    stakes: card.system.stakes,
    label: t("Protect.label", { name: ally.name }),
    link: { card, slot: protectSlot(ally.uuid) },
  };
}

/** Answers for all of `pair` at once, and deals the consequences to those who are `struck`. */
export function settleProtection(
  { card }: Resolution,
  pair: readonly CharacterActor[],
  struck: readonly CharacterActor[],
  consequences: Consequence[],
): Promise<Card<"note">> {
  assertGm();
  const [slot = "", ...alsoFills] = pair.map(({ uuid }) => impactSlot(uuid));
  const steps = struck.map((actor) => damageStep(actor, consequences));
  const actor = struck.length === 1 ? struck[0] : undefined;
  return note(steps.length > 0 ? "hitHard" : "unhurt", steps, { actor, link: { card, slot, alsoFills } });
}
