/** The log of play as a journal: the player's own words as prose, with what the dice said between them. */
import { type Card, effectsKnownOn, isCard } from "../../../data/messages/cards.ts";
import { DUES_SLOT, isUndone, opensScene, UNDO_SLOT } from "../../../data/messages/links.ts";
import { resultOf } from "../../../data/messages/results.ts";
import { featureCard } from "../../../feature.ts";
import { assertGm } from "../../../platform/documents.ts";
import { escapeHtml } from "../../../platform/html.ts";
import { t } from "../../../platform/i18n.ts";
import { pickedWords } from "../../../rules/crucible.ts";
import type { GameEvent } from "../../../rules/events.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { asSentences, titleOf } from "../../../ui/cards/summary.ts";
import { describeTogether } from "../../../ui/wording.ts";

/** These tell of the program and the rules, and not of the story. */
const UNTOLD: readonly string[] = ["welcome", "characterWanted", "rulesChanged", "edition", "beat"];

function isTold(message: ChatMessage.Implementation): boolean {
  if (!message.isContentVisible) return false;
  if (!isCard(message)) return true;
  if (isUndone(message) || [UNDO_SLOT, DUES_SLOT].includes(message.system.slot)) return false;
  // The consequence that was picked has a note of its own.
  return isCard(message, "note") ? !UNTOLD.includes(message.system.topic) : !isCard(message, "consequence");
}

async function gistOf(card: Card): Promise<string[]> {
  const { label, actor } = card.system;
  // Its events name the pool.
  if (isCard(card, "pool") && effectsKnownOn(card).length > 0) return [];
  if (isCard(card, "crucible"))
    return [
      card.system.name,
      pickedWords(card.system.draws)
        .map(({ text }) => text)
        .join(", "),
    ];
  const what = (await featureCard(card.type)?.view(card))?.title ?? titleOf(card);
  const title = actor ? t("Campaign.setting", { name: card.alias, value: what }) : what;
  const outcome = isCard(card, "roll") && card.system.kind !== "quarrel" && t(`Outcome.${resultOf(card).outcome}`);
  return [title, label, outcome || ""];
}

const isHeld = (event: GameEvent): event is GameEvent & { pool: string; to: number } =>
  event.type === "poolThrown" && event.from === event.to;

async function htmlOf(message: ChatMessage.Implementation): Promise<string> {
  // Foundry has cleaned what people type, and shows it as HTML in the log too.
  if (!isCard(message)) return /^\s*<(p|div)\b/.test(message.content) ? message.content : `<p>${message.content}</p>`;
  const told = effectsKnownOn(message).flatMap(({ name, events }) => events.map((event) => ({ name, event })));
  const held = told.flatMap(({ event }) =>
    isHeld(event) ? t("Solo.poolHolds", { pool: event.pool, dice: event.to }) : [],
  );
  const changes = describeTogether(told.filter(({ event }) => !isHeld(event)));
  const words = asSentences([...(await gistOf(message)), ...changes, ...held]);
  const line = `<blockquote><p><em>${escapeHtml(words)}</em></p></blockquote>`;
  return opensScene(message) ? `<hr>${line}` : line;
}

/** One for each session. What was said before the first began belongs to it. */
export async function storyPages(): Promise<{ name: string; html: string }[]> {
  const sessions: string[][] = [[]];
  let hasBegun = false;
  for (const message of game.messages.filter(isTold)) {
    const begins = isCard(message, "note") && message.system.topic === "sessionStart" && opensScene(message);
    if (begins && hasBegun) sessions.push([]);
    hasBegun ||= begins || isCard(message, "roll");
    sessions.at(-1)?.push(await htmlOf(message));
  }
  return sessions
    .filter((lines) => lines.length > 0)
    .map((lines, place) => ({ name: t("Solo.session", { number: place + 1 }), html: lines.join("\n") }));
}

/** Each export is a new journal, which only the GMs can read, so that nothing written in an earlier one is lost. */
export async function exportStory(): Promise<JournalEntry.Implementation> {
  assertGm();
  const pages = (await storyPages()).map(({ name, html }, place) => ({
    name,
    type: "text" as const,
    text: { content: html },
    sort: (place + 1) * CONST.SORT_INTEGER_DENSITY,
  }));
  if (pages.length === 0) throw new Refusal("NoStoryYet");
  const name = t("Solo.storyName", { date: new Date().toLocaleDateString(game.i18n.lang) });
  const journal = await JournalEntry.create({ name, pages });
  if (!journal) throw new Refusal("NotStored", { name });
  return journal;
}
