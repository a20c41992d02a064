/** The sender's side: a job is some steps, each applied once by its store's writer, and then one card that tells of them. */
import { type Card, cardById, type CardType } from "../../data/messages/cards.ts";
import { slotId } from "../../data/messages/links.ts";
import { updatePaths } from "../../platform/documents.ts";
import { derivedId, randomId } from "../../platform/ids.ts";
import { KeyedQueue, pause } from "../../platform/queue.ts";
import { attempt, Refusal } from "../../platform/refusal.ts";
import { takeBack } from "./basic-requests.ts";
import { keepJob, unfinishedJobs } from "./outbox.ts";
import { type CardDraft, type Effects, type MessageData, messageData, postCard } from "./post.ts";
import { type Step, stepIdOf } from "./request.ts";
import { assertWriter, send } from "./send.ts";
import { findStore } from "./store.ts";

interface Job {
  id: string;
  ticket: string;
  steps: Step[];
  message: MessageData;
  /** The id of a card of this user's to add the effects to, in place of posting another. */
  into?: string | undefined;
}

const RIVAL_WAIT_MS = 3000;
const POLL_MS = 50;

const running = new KeyedQueue();

/** Does the steps and posts their card. Where the card answers another's question, that happens once for the table. */
export async function perform<Type extends CardType>(
  steps: Step[],
  draft: CardDraft<Type>,
  options: { id?: string; into?: Card | undefined } = {},
): Promise<Card<Type>> {
  const { link } = draft;
  if (link && !cardById(link.card.id)) throw new Refusal("CardGone");
  const id = options.id ?? (link?.slot ? slotId(link.card, link.slot) : randomId());
  const job = { id, ticket: randomId(), steps, message: messageData(draft), into: options.into?.id };

  const card = await running.run(id, async () => {
    const posted = cardById(id);
    if (posted) return posted;
    for (const { address } of steps) assertWriter(address);
    return finish(job);
  });
  return card as Card<Type>;
}

export async function resumeJobs(): Promise<void> {
  for (const job of Object.values(unfinishedJobs<Job>())) await attempt(() => running.run(job.id, () => finish(job)));
}

async function finish(job: Job): Promise<Card> {
  keepJob(job.id, job);
  try {
    const card = await run(job);
    keepJob(job.id, undefined);
    return card;
  } catch (error) {
    // Any other failure, such as a lost connection, leaves the job to be finished after the reload.
    if (error instanceof Refusal) keepJob(job.id, undefined);
    throw error;
  }
}

async function run(job: Job): Promise<Card> {
  const effects: Effects = {};
  const mine: Step[] = [];
  try {
    for (const [sort, step] of job.steps.entries()) {
      const { ticket, events } = await send({ ...step, jobId: job.id, ticket: job.ticket });
      if (ticket === job.ticket) mine.push(step);
      else if (sort === 0 && !job.into) {
        const rivalCard = await cardToArrive(job.id);
        if (rivalCard) return rivalCard;
      }
      const name = findStore(step.address)?.name ?? "";
      if (events.length > 0) effects[stepIdOf(job.id, step.address)] = { address: step.address, name, events, sort };
    }
    const into = cardById(job.into ?? "");
    if (!into) return await postCard(job.id, job.message, effects);
    await addEffects(into, effects);
    return into;
  } catch (error) {
    if (error instanceof Refusal) await rollBack(job, mine);
    throw error;
  }
}

/** Someone else got there first. If their card never comes they left halfway, and this job finishes theirs. */
async function cardToArrive(id: string): Promise<Card | undefined> {
  for (let waited = 0; waited < RIVAL_WAIT_MS && !cardById(id); waited += POLL_MS) await pause(POLL_MS);
  return cardById(id);
}

async function addEffects(card: Card, effects: Effects): Promise<void> {
  const earlier = Object.keys(card.system.effects).length;
  const later = Object.entries(effects).filter(([id]) => !(id in card.system.effects));
  if (later.length === 0) return;
  const paths = later.map(
    ([id, effect]) => [`system.effects.${id}`, { ...effect, sort: earlier + effect.sort }] as const,
  );
  await updatePaths(card, Object.fromEntries(paths));
}

async function rollBack(job: Job, done: Step[]): Promise<void> {
  for (const { address } of done.toReversed()) {
    const step = takeBack(address, [stepIdOf(job.id, address)]);
    await attempt(() => send({ ...step, jobId: derivedId(job.ticket, "rollBack"), ticket: job.ticket }));
  }
}
