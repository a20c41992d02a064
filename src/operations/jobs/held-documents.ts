/** The documents that a store holds: an actor's items, or the world's own actors and items. */
import { hasTokens } from "../../data/tokens.ts";
import { type GameDocument, updatePaths, worldDocument } from "../../platform/documents.ts";
import { replacement } from "../../platform/generation.ts";
import { isRecord, isSameJson } from "../../rules/json.ts";
import { type Change, changesBetween } from "./changes.ts";
import type { Draft, Store } from "./store.ts";

export type HeldName = "Actor" | "Item";

/** A whole document, as JSON. */
export interface DocumentData {
  _id: string;
  name: string;
  type: string;
  system?: unknown;
  [field: string]: unknown;
}

interface DocumentClass {
  new (source: object): GameDocument;
  create(source: object, options: object): Promise<unknown>;
}

const PATH = "documents.";

export const documentKey = (documentName: HeldName, id: string): string => `${documentName}_${id}`;
export const isDocumentChange = ({ path }: Change): boolean => path.startsWith(PATH);
export const keyChangedBy = ({ path }: Change): string => path.slice(PATH.length);

const nameIn = (key: string): HeldName => (key.startsWith("Actor") ? "Actor" : "Item");
const classFor = (key: string): DocumentClass => CONFIG[nameIn(key)].documentClass as unknown as DocumentClass;

export function heldDocument({ document }: Store, key: string): GameDocument | undefined {
  const [documentName, id = ""] = key.split("_");
  return worldDocument([document?.uuid, documentName, id].filter(Boolean).join("."));
}

export function createIn(draft: Draft, documentName: HeldName, source: DocumentData, isMove?: boolean): void {
  draft.documents[documentKey(documentName, source._id)] = { source, isMove };
}

export function deleteFrom(draft: Draft, documentName: HeldName, id: string, isMove?: boolean): void {
  draft.documents[documentKey(documentName, id)] = { source: undefined, isMove };
}

export function documentChanges(store: Store, { documents }: Draft): Change[] {
  return Object.entries(documents).flatMap(([key, { source: after, isMove, was }]) => {
    const before = heldDocument(store, key)?.toObject();
    if (was) return before ? { path: PATH + key, before: was, after } : [];
    return Boolean(before) === Boolean(after) ? [] : { path: PATH + key, before, after, isMove };
  });
}

/** Foundry would merge each object in `system` with the one before it. */
function rewriting({ name, img, flags, _stats, system }: DocumentData): Record<string, unknown> {
  const fields = Object.entries(system as object).flatMap(([field, value]: [string, unknown]) =>
    Object.entries(isRecord(value) ? replacement(`system.${field}`, value) : { [`system.${field}`]: value }),
  );
  return { name, img, flags, _stats, ...Object.fromEntries(fields) };
}

/** Gives whether it is made. Making it twice is the same as making it once. */
export async function makeDocumentChange(store: Store, change: Change): Promise<boolean> {
  const key = keyChangedBy(change);
  const source = change.after as DocumentData | undefined;
  const held = heldDocument(store, key);
  if (held && source && change.before) return updatePaths(held, rewriting(structuredClone(source))).then(() => true);
  if (held && !source) await held.delete();
  if (source && !held) await classFor(key).create(structuredClone(source), { keepId: true, parent: store.document });
  return Boolean(heldDocument(store, key)) === Boolean(source);
}

const isBlank = (value: unknown): boolean => value === undefined || isSameJson(value, {});

/** House rules are left out, since the system gives them to a character by itself. */
function writtenOn(document: GameDocument): object {
  const items = document instanceof Actor ? document.items.filter(({ type }) => type !== "rule") : [];
  return {
    name: document.name,
    system: document.toObject().system as unknown,
    items: Object.fromEntries(items.map(writtenOn).entries()),
  };
}

/** Whether anyone has renamed, used, placed or written on a document since a change created it. */
export function isTouched(held: GameDocument, change: Change): boolean {
  const made = new (classFor(keyChangedBy(change)))(structuredClone(change.after as DocumentData));
  const isEdit = ({ path, before, after }: Change): boolean =>
    !path.endsWith("system.key") && !(isBlank(before) && isBlank(after));
  return hasTokens(held) || changesBetween(writtenOn(made), writtenOn(held)).some(isEdit);
}
