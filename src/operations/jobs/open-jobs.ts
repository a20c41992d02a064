/**
 * The jobs that have begun and not finished. Each is written on its sender's user before its first step, so everyone can
 * see it, and it outlives the tab that began it.
 */
import * as v from "valibot";
import { updatePaths } from "../../platform/documents.ts";
import { deletion } from "../../platform/generation.ts";
import { pause } from "../../platform/queue.ts";
import { reportStalledJob } from "../../platform/relay/running-jobs.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { Refusal } from "../../rules/refusal.ts";

const partSchema = v.object({
  cardId: v.string(),
  steps: v.array(v.object({ request: v.string(), address: v.string(), payload: v.unknown() })),
  message: v.looseObject({ type: v.string(), system: v.looseObject({}), rolls: v.array(v.looseObject({})) }),
  /** The id of a card to add the effects to, in place of posting another. */
  into: v.optional(v.string()),
  /** It is posted only if its steps have something to tell. */
  isOptional: v.optional(v.boolean()),
});

const jobSchema = v.object({
  /** Names this one try. */
  ticket: v.string(),
  /** What no other job may work on meanwhile: the questions that it answers. */
  claims: v.array(v.string()),
  parts: v.array(partSchema),
  /** The ids of the cards that it marks as undone. */
  undoes: v.array(v.string()),
  /** Set once it has been given up: the id of whoever is rolling it back, or blank while nobody can. */
  rolledBackBy: v.optional(v.string()),
});

/** All that one press does: some steps, and the cards that tell of them. */
export type Job = v.InferOutput<typeof jobSchema>;
export type JobPart = Job["parts"][number];

export interface OpenJob {
  user: User.Stored;
  job: Job;
}

const JOBS_PATH = `flags.${SYSTEM_ID}.jobs`;
const RIVAL_WAIT_MS = 10_000;
const POLL_MS = 20;

/** Users can write anything on themselves, so whatever is no job is passed over. */
function readJob(text: unknown): Job[] {
  try {
    return [v.parse(jobSchema, JSON.parse(String(text)))];
  } catch {
    return [];
  }
}

export const openJobs = (): OpenJob[] =>
  game.users.contents.flatMap((user) =>
    Object.values(foundry.utils.getProperty(user, JOBS_PATH) ?? {})
      .flatMap(readJob)
      .map((job) => ({ user, job })),
  );

/** Stored as text, since Foundry would expand the dotted keys in it. */
export async function keepOpen({ user, job }: OpenJob): Promise<void> {
  await updatePaths(user, { [`${JOBS_PATH}.${job.ticket}`]: JSON.stringify(job) });
}

export async function closeJob({ user, job }: OpenJob): Promise<void> {
  await updatePaths(user, deletion(`${JOBS_PATH}.${job.ticket}`));
}

/** The other jobs that claim what this one does, and that somebody connected is working on. */
export const rivalsOf = ({ ticket, claims }: Job): OpenJob[] =>
  openJobs().filter(
    ({ user, job }) =>
      job.ticket !== ticket &&
      job.claims.some((claim) => claims.includes(claim)) &&
      game.users.get(job.rolledBackBy ?? user.id)?.active,
  );

/**
 * Opens a job, and waits until it alone holds its claims. The server puts all writes in one order, so of two jobs that
 * open at once at least one sees the other. The one with the later ticket then closes until the other has finished.
 */
export async function openAlone(open: OpenJob): Promise<void> {
  let isOpen = false;
  for (let waited = 0; ; waited += POLL_MS) {
    if (!isOpen && rivalsOf(open.job).length === 0) {
      await keepOpen(open);
      isOpen = true;
    }
    const rivals = rivalsOf(open.job);
    const [rival] = rivals;
    if (!rival) return;
    const isOverdue = waited >= RIVAL_WAIT_MS;
    if (isOpen && (isOverdue || rivals.some(({ job }) => job.ticket < open.job.ticket))) {
      await closeJob(open);
      isOpen = false;
    }
    if (isOverdue) {
      reportStalledJob();
      throw new Refusal("Busy", { name: rival.user.name });
    }
    await pause(POLL_MS);
  }
}

/** Whether a change to a user leaves one of their jobs waiting for somebody to roll it back. */
export const givesUpAJob = (changes: object): boolean =>
  Object.values(foundry.utils.getProperty(changes, JOBS_PATH) ?? {})
    .flatMap(readJob)
    .some(({ rolledBackBy }) => rolledBackBy === "");
