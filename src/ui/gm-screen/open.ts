/** The ways in to the GM's windows. This is the only file of the folder that loads with the system. */
import { assertGm } from "../../platform/documents.ts";
import type { Action } from "../windows/actions.ts";
import type { Opener } from "../windows/form-window.ts";
import { registerKey } from "../windows/keys.ts";

export async function toggleScreen(): Promise<void> {
  assertGm();
  await (await import("./screen.ts")).GmScreen.toggle();
}

export function registerScreenKey(): void {
  registerKey("gmScreen", { name: "Screen.key", key: "KeyG", restricted: true, press: toggleScreen });
}

const NAMES = [
  "setValue",
  "rollPool",
  "rollPower",
  "call",
  "makeMove",
  "triggerFail",
  "react",
  "applyRole",
  "rollTable",
  "open",
  "setInPlay",
  "buildUpTo",
  "refill",
  "copyOut",
  "addPart",
  "deletePart",
  "arrange",
] as const;
export type BoardAction = (typeof NAMES)[number];

const lazily =
  (name: BoardAction): Action<Opener> =>
  async (...args) =>
    (await import("./board-actions.ts")).ACTIONS[name](...args);

/** What the controls of a challenge do, on the screen and on its actor's sheet. */
export const BOARD_ACTIONS = Object.fromEntries(NAMES.map((name) => [name, lazily(name)]));
