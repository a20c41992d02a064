/** Tells a screen reader of each new card, once this viewer may see it. The cards already in the log stay silent. */
import { type Card, isCard, parentOf } from "../data/messages/cards.ts";
import { diceToLand } from "../platform/dice.ts";
import { attempt } from "../platform/notices.ts";
import { pause } from "../platform/queue.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { viewOf } from "./cards/card-view.ts";
import { asSentences } from "./cards/summary.ts";

/** Long enough to be read out, and short enough not to be met again by someone who browses the page. */
const KEPT_MS = 20_000;

async function wordsFor(card: Card): Promise<unknown[]> {
  const { title, label, tags = [], roster = [], outcome, second, headline, lines = [] } = await viewOf(card);
  const names = roster.map(({ name }) => name);
  return [
    card.alias,
    title,
    label,
    outcome?.word,
    outcome?.meaning,
    second?.word,
    headline,
    ...tags,
    ...names,
    ...lines,
  ];
}

/** An assist or a talent changes the result on the card that it follows, and a last answer settles a call. */
async function newResultOf(parent: Card | undefined): Promise<unknown[]> {
  if (!parent?.isContentVisible) return [];
  const { outcome, headline } = await viewOf(parent);
  return outcome || headline ? [parent.alias, outcome?.word, headline] : [];
}

export function announceCards(): void {
  const region = document.createElement("div");
  region.className = `${SYSTEM_ID} gw-announcer`;
  region.setAttribute("aria-live", "polite");
  document.body.append(region);

  async function announce(card: unknown): Promise<void> {
    if (!isCard(card)) return;
    // The card itself is drawn first.
    await pause(0);
    await diceToLand(card.id);
    if (!card.isContentVisible) return;
    const amends = isCard(card, "assist") || isCard(card, "offer") || isCard(card, "roll");
    const words = [...(await wordsFor(card)), ...(amends ? await newResultOf(parentOf(card)) : [])];
    const line = document.createElement("p");
    line.textContent = asSentences(words);
    region.append(line);
    setTimeout(() => line.remove(), KEPT_MS);
  }

  Hooks.on("createChatMessage", (message) => void attempt(() => announce(message)));
  Hooks.on("updateChatMessage", (message, changes) => {
    if ("whisper" in changes || "blind" in changes) void attempt(() => announce(message));
  });
}
