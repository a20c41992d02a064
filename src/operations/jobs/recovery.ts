/** Finds the jobs whose tab has gone. A user finishes their own, and a GM rolls back those of a user who has left. */
import { cardById } from "../../data/messages/cards.ts";
import { t } from "../../platform/i18n.ts";
import { attempt, warn } from "../../platform/notices.ts";
import { KeyedQueue, pause } from "../../platform/queue.ts";
import { isLeadingTab } from "../../platform/relay/leading-tab.ts";
import { answerForRunningJobs, isRunning, runningHere } from "../../platform/relay/running-jobs.ts";
import { givesUpAJob, type Job, type OpenJob, openJobs, rivalsOf } from "./open-jobs.ts";
import { rollBack } from "./roll-back.ts";
import { finish, markUndone } from "./run-job.ts";

/** Long enough for a user who has only reloaded to be back, and for a write that was under way to arrive. */
const GRACE_MS = 10_000;
const POLL_MS = 50;

const recovering = new KeyedQueue();
const current = ({ ticket }: Job): OpenJob | undefined => openJobs().find(({ job }) => job.ticket === ticket);

async function recoverOwn({ job }: OpenJob, isAfterGrace: boolean): Promise<void> {
  if (await isRunning(job.ticket)) return;
  const open = current(job);
  const { rolledBackBy } = open?.job ?? {};
  if (!open || (rolledBackBy !== game.user.id && game.users.get(rolledBackBy ?? "")?.active)) return;
  runningHere.add(job.ticket);
  try {
    for (let waited = 0; waited < GRACE_MS && rivalsOf(open.job).length > 0; waited += POLL_MS) await pause(POLL_MS);
    await (rolledBackBy === undefined ? finish(open) : rollBack(open, !isAfterGrace));
  } finally {
    runningHere.delete(job.ticket);
  }
}

/** A GM never finishes another's job, since that would lend it a GM's rights. */
async function recoverAbandoned({ job }: OpenJob, isAfterGrace: boolean): Promise<void> {
  const open = current(job);
  if (!open || open.user.active || rivalsOf(job).length > 0) return;
  if (job.parts.some(({ cardId }) => cardById(cardId))) await markUndone(open);
  if (await rollBack(open, !isAfterGrace)) warn(t("Undo.abandoned", { name: open.user.name }));
}

/** A job that is rolled back stays open until the grace has passed, in case one of its writes was still under way. */
function recoverJobs(isAfterGrace = false): void {
  const isInCharge = game.user.isActiveGM && isLeadingTab();
  for (const open of openJobs()) {
    const recover = open.user === game.user ? recoverOwn : isInCharge && recoverAbandoned;
    if (recover) void attempt(() => recovering.run(open.job.ticket, () => recover(open, isAfterGrace)));
  }
}

export function watchForAbandonedJobs(): void {
  const afterGrace = foundry.utils.debounce(() => recoverJobs(true), GRACE_MS);
  answerForRunningJobs(recoverJobs);
  Hooks.on("userConnected", (user, connected) => {
    if (connected && user.isGM) recoverJobs();
    if (openJobs().length > 0) afterGrace();
  });
  Hooks.on("updateUser", (_, changes) => {
    if (givesUpAJob(changes)) afterGrace();
  });
  recoverJobs();
  if (openJobs().length > 0) afterGrace();
}
