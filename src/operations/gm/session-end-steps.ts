import type { Step } from "../requests/request.ts";

/** Further steps for the end of a session, such as another ruleset's. They share its preview, its card and its undo. */
export const atSessionEnd: ((absent: readonly string[]) => Promise<Step[]>)[] = [];

export const onSessionEnd = (steps: (typeof atSessionEnd)[number]): void => void atSessionEnd.push(steps);
