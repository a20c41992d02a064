/** The few words that a card stores as its content. They are all that an exported log, or a module, can read of it. */
import { type Card, eventsOf, isCard } from "../../data/messages/cards.ts";
import { thrownWith } from "../../data/messages/results.ts";
import { isForGmsOnly } from "../../operations/jobs/post.ts";
import { escapeHtml } from "../../platform/html.ts";
import { listOf, t } from "../../platform/i18n.ts";
import { resolvePool } from "../../rules/dice/pool.ts";
import { facesOf } from "../../rules/dice/record.ts";
import { inOrder } from "../../rules/keyed-list.ts";
import { resolveAmended } from "../../rules/talents/index.ts";
import { describeEvent, poolResult, rollTitle } from "../wording.ts";

export function titleOf(card: Card): string {
  if (isCard(card, "note")) return t(`Note.${card.system.topic}.title`);
  if (isCard(card, "roll")) return rollTitle(card.system.kind, card.system.stat);
  if (isCard(card, "call")) return t("Call.for", { roll: rollTitle(card.system.kind, card.system.stat) });
  return (isCard(card, "offer") && card.system.amendment.taken?.[0]?.name) || t(`Card.name.${card.type}`);
}

const listed = (key: "dice" | "thorns", faces: number[]): string =>
  faces.length > 0 ? t(`Card.summary.${key}`, { faces: faces.join(", ") }) : "";

function resultOf(card: Card): string[] {
  if (isCard(card, "call")) return [listOf(card.system.targets.map(({ name }) => name))];
  if (isCard(card, "assist")) return [listed("dice", facesOf(card.system.dice))];
  if (isCard(card, "pool") && eventsOf(card).length === 0) {
    const { faces, dropFirst } = card.system;
    return [listed("dice", faces), poolResult(faces.length + dropFirst, resolvePool(faces).remaining)];
  }
  if (isCard(card, "pool")) return [listed("dice", card.system.faces)];
  if (!isCard(card, "roll")) return [];
  const { record, thorns, kind } = card.system;
  const { outcome, dice } = resolveAmended({ record, amendments: thrownWith(card) });
  return [
    listed("dice", facesOf(dice)),
    listed("thorns", facesOf(thorns)),
    kind === "quarrel" ? "" : t(`Outcome.${outcome}`),
  ];
}

/** It tells nothing of a blind result, and nothing secret unless only the GMs can read it. */
export function summaryOf(card: Card): string {
  const changes = inOrder(card.system.effects)
    .filter(({ isSecret }) => !isSecret || isForGmsOnly(card))
    .flatMap(({ name, events }) => events.map((event) => describeEvent(event, name)));
  const words = [titleOf(card), card.system.label, ...(card.blind ? [] : [...resultOf(card), ...changes])];
  return `<p>${escapeHtml(asSentences(words))}</p>`;
}

export const asSentences = (words: readonly unknown[]): string =>
  words
    .filter(Boolean)
    .map((text) => String(text).replace(/[^.!?]$/, "$&."))
    .join(" ");
