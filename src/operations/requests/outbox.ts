/** The jobs that this tab has begun and not finished. They outlive a reload, so that none stops halfway. */
import { SYSTEM_ID } from "../../platform/system.ts";

const storageKey = (): string => `${SYSTEM_ID}.outbox.${game.world.id}.${game.user.id}`;

export function unfinishedJobs<Job>(): Record<string, Job> {
  return JSON.parse(sessionStorage.getItem(storageKey()) ?? "{}") as Record<string, Job>;
}

export function keepJob(id: string, job: object | undefined): void {
  sessionStorage.setItem(storageKey(), JSON.stringify({ ...unfinishedJobs(), [id]: job }));
}
