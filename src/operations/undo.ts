/** Takes back all that one press did, leaves whatever has been changed again since, and says which was which. */
import { isChallenge } from "../data/items/challenge.ts";
import { type Card, isCard } from "../data/messages/cards.ts";
import { headOf, isPart, isUndone, linkedTo, slotFor, UNDO_SLOT } from "../data/messages/links.ts";
import { amendedBy, isAmendment } from "../data/messages/results.ts";
import { featureCard } from "../feature.ts";
import { owns, worldDocument } from "../platform/documents.ts";
import { listOf, t } from "../platform/i18n.ts";
import { randomId } from "../platform/ids.ts";
import { warn } from "../platform/notices.ts";
import { inOrder } from "../rules/keyed-list.ts";
import { Refusal } from "../rules/refusal.ts";
import type { JobPart } from "./jobs/open-jobs.ts";
import { isForGmsOnly, messageData } from "./jobs/post.ts";
import type { Step } from "./jobs/request.ts";
import { runJob } from "./jobs/run-job.ts";
import { findStore, openStore } from "./jobs/store.ts";
import { changesOn, undoStep } from "./jobs/take-back.ts";
import { rehearse } from "./jobs/writer.ts";
import { payParentsDues } from "./rolls/dues.ts";

type Effect = Card["system"]["effects"][string] & { id: string };

/** The card and its parts, oldest first, with the answers that a feature has undone along with it. */
function cardsOfPress(head: Card): Card[] {
  const goesWithIt = (card: Card): boolean =>
    isPart(card) || (featureCard(card.type)?.isUndoneWithParent === true && mayUndo(card));
  const direct = linkedTo(head).filter(goesWithIt);
  return [head, ...direct.flatMap((card) => [card, ...linkedTo(card).filter(isPart)])];
}

const changesOf = (cards: readonly Card[]): Effect[] =>
  cards.flatMap(({ system }) => inOrder(system.effects)).filter(({ changedNothing }) => !changedNothing);

/** A card that only tells of something has nothing to take back. */
function onlyTells(card: Card): boolean {
  const topics: readonly string[] = ["welcome", "treasureFound", "arcanaForged"];
  return isCard(card, "note") && topics.includes(card.system.topic) && changesOf([card]).length === 0;
}

export function mayUndo(card: Card): boolean {
  const head = headOf(card);
  if (head.system.slot === UNDO_SLOT || isUndone(head) || onlyTells(head)) return false;
  if (game.user.isGM) return true;
  const mayTakeBack = ({ id, address }: Effect): boolean => {
    const store = findStore(address);
    return !store || owns(game.user, store.document) || store.receipts[id]?.by === game.user.id;
  };
  return head.isAuthor && changesOf([head, ...linkedTo(head).filter(isPart)]).every(mayTakeBack);
}

/** The cards that other presses posted because of this one. They stay until each is undone in turn. */
export function leftStandingBy(head: Card): Card[] {
  const amended = amendedBy(head);
  const laterAnswers = (amended ? linkedTo(amended) : []).filter(
    (card) => card.timestamp > head.timestamp && card.system.slot !== "" && !isAmendment(card),
  );
  const press = cardsOfPress(head);
  return [...press.flatMap((card) => linkedTo(card)), ...laterAnswers].filter(
    (card) => !isPart(card) && card.system.slot !== UNDO_SLOT && !press.includes(card),
  );
}

/** The stores are taken in the opposite order, so that what was moved leaves its new home before it is back in its old. */
function stepsUndoing(effects: readonly Effect[]): Step[] {
  const addresses = new Set(effects.map(({ address }) => address).toReversed());
  return Array.from(addresses, (store) =>
    undoStep(
      store,
      effects.flatMap(({ id, address }) => (address === store ? id : [])),
    ),
  );
}

const isOfDeleted = ({ address }: Effect): boolean => !findStore(address);

const namesOf = (effects: readonly Effect[]): string => listOf([...new Set(effects.flatMap(({ name }) => name || []))]);

function assertUndoable(head: Card, effects: readonly Effect[]): void {
  const [gone, here] = [effects.filter(isOfDeleted), effects.filter((effect) => !isOfDeleted(effect))];
  const expired = here.filter(({ id, address }) => !openStore(address).receipts[id]);
  if (expired.length > 0) throw new Refusal("UndoTooOld", { names: namesOf(expired) });

  const isMove = here.some(({ id, address }) => changesOn(openStore(address), [id]).some((change) => change.isMove));
  // A note or a pool's throw is nothing but its changes. A roll can be withdrawn even if its cost cannot.
  const isOnlyItsChanges = isCard(head, "note") || isCard(head, "pool");
  if (gone.length > 0 && (isMove || (isOnlyItsChanges && here.length === 0)))
    throw new Refusal("UndoOfDeleted", { names: namesOf(gone) });

  const events = rehearse(stepsUndoing(here));
  if (isOnlyItsChanges && events.length > 0 && events.every(({ type }) => type === "leftAsItIs"))
    throw new Refusal("UndoOvertaken", {
      names: namesOf(here) || listOf(events.flatMap((event) => ("label" in event && event.label) || [])),
    });
}

/** The note that tells what was put back. Its label names whatever has been deleted, and so could not be. */
function noteFor(card: Card, cards: readonly Card[]): JobPart {
  const effects = changesOf(cards);
  const isTellable = ({ isSecret }: Effect): boolean => !isSecret || isForGmsOnly(card);
  const system = { topic: "undo" as const, label: namesOf(effects.filter(isOfDeleted).filter(isTellable)) };
  return {
    cardId: randomId(),
    steps: stepsUndoing(effects.filter((effect) => !isOfDeleted(effect))),
    message: messageData({ type: "note", system, link: { card, slot: UNDO_SLOT }, forGmsOnly: isForGmsOnly(card) }),
    isOptional: !system.label && leftStandingBy(card).length === 0,
  };
}

export async function undo(card: Card): Promise<void> {
  if (!mayUndo(card)) throw new Refusal("CannotUndo");
  const head = headOf(card);
  const cards = cardsOfPress(head);
  assertUndoable(head, changesOf(cards));

  // What a private part changed is told as privately as it was.
  const secret = cards.filter(
    (each) => each !== head && (isForGmsOnly(each) || (each.whisper.length > 0 && head.whisper.length === 0)),
  );
  const open = cards.filter((each) => !secret.includes(each));
  const parts = [...(secret[0] ? [noteFor(secret[0], secret)] : []), noteFor(head, open)];
  const undoes = cards.filter((each) => !isPart(each) || each === head).map(({ id }) => id);
  await runJob({ claims: [slotFor(UNDO_SLOT, head.id)], parts, undoes }, () => !isUndone(head));

  if (isCard(head, "note")) await removeUntouchedPools(head);
  await payParentsDues(head);
}

/** For a note that lists the pools that it started, in place of having a receipt for them. */
async function removeUntouchedPools({ system: { created, label } }: Card<"note">): Promise<void> {
  for (const pool of created.map(worldDocument).filter(isChallenge)) {
    const { traits, moves, fail, description, pool: dice } = pool.system;
    const isAsStarted = dice.value === dice.max && label.split(" + ").includes(`${dice.max}d ${pool.name}`);
    const isWrittenOn = Object.keys({ ...traits, ...moves }).length > 0 || Boolean(fail.text || description);
    if (isAsStarted && !isWrittenOn) await pool.delete();
    else warn(t("Undo.poolKept", { name: pool.name }));
  }
}
