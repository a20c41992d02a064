/** Following up an edit in the one tab that made it, whether a sheet, a macro or a module did. */
import type { GameDocument } from "../platform/documents.ts";
import { attempt } from "../platform/notices.ts";

/** Is shown a document and its changes before they are stored, and may give something to do once they have been. */
export type EditWatcher = (document: GameDocument, changes: object) => (() => unknown) | undefined;

const OPTION = "grimwildEdit";

export function watchOwnEdits(watcher: EditWatcher): void {
  const waiting = new Map<string, () => unknown>();
  const keyOf = (document: GameDocument, options: object): string =>
    `${document.uuid} ${String(foundry.utils.getProperty(options, OPTION))}`;

  // "Before" hooks run only in the tab that makes the change. Its options come back with the stored update.
  const before = (document: GameDocument, changes: object, options: object): void => {
    const followUp = watcher(document, changes);
    if (!followUp) return;
    if (!(OPTION in options)) Object.assign(options, { [OPTION]: foundry.utils.randomID() });
    waiting.set(keyOf(document, options), followUp);
  };
  const after = (document: GameDocument, _: object, options: object): void => {
    const followUp = waiting.get(keyOf(document, options));
    if (followUp && waiting.delete(keyOf(document, options))) void attempt(followUp);
  };
  Hooks.on("preUpdateActor", before);
  Hooks.on("preUpdateItem", before);
  Hooks.on("updateActor", after);
  Hooks.on("updateItem", after);
}
