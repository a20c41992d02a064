/**
 * Only its author may edit a message, so whatever follows from a card is a card of its own, linked to the first. The
 * first card works out its state from them, through this index.
 */
import { owns, worldDocument } from "../../platform/documents.ts";
import { derivedId } from "../../platform/ids.ts";
import { type Card, cardById, type CardType, eventsOf, isCard, parentOf } from "./cards.ts";

export const UNDO_SLOT = "undo";
/** For a further card of the same job. */
export const PART_SLOT = "part";
/** For a note that pays what was due on a card, by someone who may not edit that card. */
export const DUES_SLOT = "dues";

/** Where the index keeps the notes that opened a scene or a session. */
const SCENE_OPENINGS = "scenes";

let linkedIds: Map<string, Set<string>> | undefined;

/** A note about one character alone opens nothing for the table. */
export const opensScene = (message: unknown): boolean =>
  isCard(message, "note") &&
  ["newScene", "sessionStart", "downtime"].includes(message.system.topic) &&
  !message.system.actor;

function addLink(index: Map<string, Set<string>>, message: unknown): void {
  if (!isCard(message)) return;
  for (const key of [opensScene(message) && SCENE_OPENINGS, message.system.linkedTo])
    if (key) index.set(key, (index.get(key) ?? new Set<string>()).add(message.id));
}

/** The log is read once, on first use. After that each new message is added as it arrives. */
function index(): Map<string, Set<string>> {
  if (!linkedIds) {
    linkedIds = new Map();
    for (const message of game.messages) addLink(linkedIds, message);
  }
  return linkedIds;
}

export function indexMessage(message: unknown): void {
  if (linkedIds) addLink(linkedIds, message);
}

/** Anyone can post a message that claims anything, so one counts only if its author may speak for whom it is about. */
export function isGenuine(card: Card, parent: Card): boolean {
  const { author, system } = card;
  if (!author || author.isGM) return true;
  if (system.slot === UNDO_SLOT && author === parent.author) return true;
  const speaksFor = system.slot === UNDO_SLOT ? parent.system.actor : system.actor;
  const character = worldDocument(speaksFor);
  return character ? owns(author, character) : speaksFor !== "";
}

/** Every card linked to this one, oldest first, undone or not. */
export function allLinkedTo(card: Card): Card[] {
  return [...(index().get(card.id) ?? [])]
    .flatMap((id) => cardById(id) ?? [])
    .filter((linked) => isGenuine(linked, card))
    .sort((a, b) => a.timestamp - b.timestamp);
}

/** Whether a card belongs to the press that made its parent, and so stands or falls with it. */
export const isPart = ({ system }: Card): boolean => system.slot === PART_SLOT || system.slot === DUES_SLOT;

/** The first card of the press that a card belongs to. */
export function headOf(card: Card): Card {
  const parentIn = (part: Card, slot: string): Card => (part.system.slot === slot && parentOf(part)) || part;
  return parentIn(parentIn(card, DUES_SLOT), PART_SLOT);
}

export const leavesSomething = (undoNote: Card): boolean =>
  eventsOf(undoNote).some(({ type }) => type === "leftAsItIs" || type === "leftAlone" || type === "undoExpired");

/** A card is marked as it is undone. Until then, and on cards from before there was a mark, the undo's note shows it. */
export function howUndone(card: Card): Card["system"]["undone"] {
  const head = headOf(card);
  if (head.system.undone) return head.system.undone;
  const note = allLinkedTo(head).find(({ system }) => system.slot === UNDO_SLOT);
  return note ? (leavesSomething(note) ? "partly" : "wholly") : "";
}

export const isUndone = (card: Card): boolean => howUndone(card) !== "";

/** The GM's note that opened the scene now being played. */
export function sceneOpening(): Card<"note"> | undefined {
  const stands = (note?: Card<"note">): boolean => Boolean(note?.author?.isGM && !isUndone(note));
  const id = [...(index().get(SCENE_OPENINGS) ?? [])].findLast((opening) => stands(cardById(opening, "note")));
  return cardById(id ?? "", "note");
}

/** The linked cards that still stand. */
export function linkedTo<Type extends CardType = CardType>(card: Card, type?: Type): Card<Type>[] {
  const standing: unknown[] = allLinkedTo(card).filter((linked) => !isUndone(linked));
  return standing.filter((linked) => isCard(linked, type));
}

export function inSlot<Type extends CardType = CardType>(
  card: Card,
  slot: string,
  type?: Type,
): Card<Type> | undefined {
  return linkedTo(card, type).find(
    (linked: Card) => linked.system.slot === slot || linked.system.alsoFills.includes(slot),
  );
}

/** The id that the answer to one of a card's questions has, whoever gives it. An undo opens the question again. */
export function slotId(card: Card, slot: string): string {
  const standing = linkedTo(card).map(({ id }) => id);
  for (let attempt = 0; ; attempt++) {
    const id = derivedId(card.id, slot, attempt);
    const isTaken = game.messages.has(id) || [...(index().get(id) ?? [])].some((linked) => game.messages.has(linked));
    if (standing.includes(id) || !isTaken) return id;
  }
}

/** The slot for a question that each character answers apart. */
export const slotFor = (question: string, uuid: string): string => `${question}:${uuid}`;
