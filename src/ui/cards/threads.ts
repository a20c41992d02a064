/** Which messages read as one card: a call, its roll, and all that follows from them. The newest of them shows them all. */
import { type Card, isCard, parentOf } from "../../data/messages/cards.ts";
import { allLinkedTo, isGenuine } from "../../data/messages/links.ts";

const isPublic = (card: Card): boolean => card.whisper.length === 0 && !card.blind;

export const isSharedAction = ({ system }: Card<"call">): boolean => ["montage", "quarrel"].includes(system.kind);

/**
 * A private message stays a card of its own, so that Foundry says who sees it and can reveal it. A call begins a new
 * action, and so does each answer where several are asked to act apart.
 */
function joins(card: Card, parent: Card): boolean {
  if (!isPublic(card) || !isPublic(parent) || isCard(card, "call") || !isGenuine(card, parent)) return false;
  if (!isCard(card, "roll") || !isCard(parent, "call") || isSharedAction(parent)) return true;
  const { targets } = parent.system;
  return targets.length > 0 ? targets.length === 1 : allLinkedTo(parent).find(({ type }) => type === "roll") === card;
}

function firstOf(card: Card): Card {
  const seen = new Set([card]);
  let first = card;
  for (let parent = parentOf(first); parent && joins(first, parent); parent = parentOf(first)) {
    if (seen.has(parent)) return card;
    seen.add((first = parent));
  }
  return first;
}

/** The messages of a card's action, each followed by those that answer it. */
export function threadOf(card: Card): Card[] {
  const steps = new Set<Card>();
  const add = (step: Card): void => {
    steps.add(step);
    for (const next of allLinkedTo(step)) if (!steps.has(next) && joins(next, step)) add(next);
  };
  add(firstOf(card));
  return steps.has(card) ? [...steps] : [card];
}

export const newestOf = (thread: readonly Card[]): Card =>
  thread.reduce((newest, step) => (step.timestamp >= newest.timestamp ? step : newest));
