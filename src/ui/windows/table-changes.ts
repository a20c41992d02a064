import { diceLanded } from "../../platform/dice.ts";

const SETTLE_MS = 30;

const listeners = new Set<() => unknown>();

export function watchTable(): void {
  const soon = foundry.utils.debounce(() => listeners.forEach((listener) => listener()), SETTLE_MS);
  for (const name of ["Actor", "Item", "Token", "Scene", "ChatMessage"] as const) {
    for (const event of ["create", "update", "delete"] as const) Hooks.on(`${event}${name}`, () => soon());
  }
  Hooks.on("updateUser", (_, changes) => {
    if ("character" in changes) soon();
  });
  Hooks.on("grimwild-community.settingChanged", () => soon());
}

/** Calls back, once for each burst, whenever something at the table may have changed. Gives the way to stop. */
export function onTableChange(redraw: () => unknown): () => void {
  listeners.add(redraw);
  return () => void listeners.delete(redraw);
}

/** Draws an open window again at each change, once any 3D dice have landed. Gives the way to stop. */
export const followTable = (window: { rendered: boolean; render(): Promise<unknown> }): (() => void) =>
  onTableChange(() => diceLanded().then(() => window.rendered && window.render()));
