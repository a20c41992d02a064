/** Lets one of a user's tabs learn whether another is still working on a job, since Foundry tells only of users. */
import { broadcast, listen, nextPacket } from "./channel.ts";

const ANSWER_WAIT_MS = 1000;

/** The tickets of the jobs that this tab is working on. */
export const runningHere = new Set<string>();

export function answerForRunningJobs(onStalledJob: () => void): void {
  listen((packet, senderId) => {
    if (packet.kind === "stalled") onStalledJob();
    if (packet.kind === "whoRuns" && senderId === game.user.id && runningHere.has(packet.id))
      broadcast({ kind: "running", id: packet.id });
  });
}

export async function isRunning(ticket: string): Promise<boolean> {
  const answer = nextPacket({ kind: "running", id: ticket, from: game.user.id }, ANSWER_WAIT_MS);
  broadcast({ kind: "whoRuns", id: ticket });
  return (await answer) !== undefined;
}

/** Has everyone look for jobs that no tab is working on. */
export const reportStalledJob = (): void => broadcast({ kind: "stalled" });
