/** The sender's side of a job: each store's writer applies its steps, and then the cards tell of them. */
import { type Card, cardById } from "../../data/messages/cards.ts";
import { leavesSomething } from "../../data/messages/links.ts";
import { isSecret } from "../../data/secrets.ts";
import { updatePaths } from "../../platform/documents.ts";
import { randomId } from "../../platform/ids.ts";
import { runningHere } from "../../platform/relay/running-jobs.ts";
import { asJson } from "../../rules/json.ts";
import { Refusal } from "../../rules/refusal.ts";
import { isDocumentChange } from "./held-documents.ts";
import { closeJob, type Job, type JobPart, openAlone, type OpenJob } from "./open-jobs.ts";
import { postCards } from "./post.ts";
import { isWorthKeeping, receiptIdOf } from "./receipts.ts";
import { byStore } from "./request.ts";
import { rollBack } from "./roll-back.ts";
import { assertWriter, send } from "./send.ts";
import { findStore, openStore, WORLD } from "./store.ts";
import { rehearse } from "./writer.ts";

type Effects = Card["system"]["effects"];

const isTold = ({ cardId, into = "", steps }: JobPart): boolean =>
  cardById(cardId) !== undefined ||
  steps.some(({ address }) => cardById(into)?.system.effects[receiptIdOf(cardId, address)]);

async function sendSteps({ cardId, steps }: JobPart, ticket: string): Promise<Effects> {
  const effects: Effects = {};
  for (const [sort, [address, own]] of byStore(steps).entries()) {
    const name = address === WORLD ? "" : (findStore(address)?.name ?? "");
    const wasSecret = isSecret(findStore(address)?.document);
    const receipt = await send({ cardId, ticket, address, steps: own });
    if (receipt.isSpoiled) throw new Refusal("NotStored", { name: openStore(address).name });
    const changedNothing = !isWorthKeeping(receipt);
    if (!changedNothing || receipt.events.length > 0)
      effects[receiptIdOf(cardId, address)] = {
        ...{ address, name, events: receipt.events, sort, changedNothing },
        isSecret:
          address === WORLD
            ? receipt.changes.some(isDocumentChange)
            : wasSecret && isSecret(findStore(address)?.document),
      };
  }
  return effects;
}

async function addEffects(card: Card, effects: Effects): Promise<void> {
  const earlier = Object.keys(card.system.effects).length;
  const paths = Object.entries(effects).map(
    ([id, effect]) => [`system.effects.${id}`, { ...effect, sort: earlier + effect.sort }] as const,
  );
  if (paths.length > 0) await updatePaths(card, Object.fromEntries(paths));
}

/** Gives whether it was this try that told of the job. */
async function carryOut({ parts, ticket }: Job): Promise<boolean> {
  if (parts.some(isTold)) return false;
  const done: (JobPart & { effects: Effects })[] = [];
  for (const part of parts) done.push({ ...part, effects: await sendSteps(part, ticket) });
  if (parts.some(isTold)) return false;

  const posts = [];
  for (const { cardId, message, into = "", isOptional, effects } of done) {
    const card = cardById(into);
    if (card) await addEffects(card, effects);
    else if (!isOptional || Object.values(effects).some(({ events }) => events.length > 0))
      posts.push({ ...message, _id: cardId, system: { ...message.system, effects } });
  }
  await postCards(posts);
  return true;
}

export async function markUndone({ user, job }: OpenJob): Promise<void> {
  const notes = job.parts.flatMap(({ cardId }) => cardById(cardId) ?? []);
  const undone = notes.some(leavesSomething) ? "partly" : "wholly";
  for (const card of job.undoes.flatMap((id) => cardById(id) ?? []))
    if (user.isGM || card.author === user) await updatePaths(card, { "system.undone": undone });
}

/** Carries an open job through to its end, or else rolls it back. It is harmless to a job that is half done. */
export async function finish(open: OpenJob): Promise<void> {
  let isOwnTelling;
  try {
    isOwnTelling = await carryOut(open.job);
    await markUndone(open);
  } catch (error) {
    await rollBack(open, error instanceof Refusal && error.code === "NoAnswer");
    throw error;
  }
  await (isOwnTelling ? closeJob(open) : rollBack(open));
}

/** Refuses what can be foreseen, before anything is charged. A store that the job itself creates cannot be tried yet. */
function assertPossible({ parts }: Job): void {
  const [first, ...later] = parts.flatMap(({ steps }) => byStore(steps));
  if (!first) return;
  const existing = later.filter(([address]) => first[0] !== WORLD || findStore(address));
  for (const [address] of [first, ...existing]) assertWriter(address);
  for (const [, steps] of existing) rehearse(steps);
}

/** `isStillWanted` is asked once the job holds its claims, since a rival may have got there first. */
export async function runJob(plan: Omit<Job, "ticket">, isStillWanted: () => boolean): Promise<void> {
  if (!isStillWanted()) return;
  // One write needs no record and no ticket, since it is made whole or not at all.
  if (plan.claims.length === 0 && plan.parts.every(({ steps }) => steps.length === 0)) {
    await carryOut({ ...plan, ticket: "" });
    return;
  }

  const job = asJson({ ...plan, ticket: randomId() });
  assertPossible(job);
  const open = { user: game.user, job };
  runningHere.add(job.ticket);
  try {
    await openAlone(open);
    await (isStillWanted() ? finish(open) : closeJob(open));
  } finally {
    runningHere.delete(job.ticket);
  }
}
