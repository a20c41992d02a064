/** The second half of a write, which runs on every client once the server has stored it. */
import { applyChanges } from "../../shared/changes.ts";
import { EMBEDDED_FIELDS } from "../../shared/constants.ts";
import { type Data, deepClone } from "../../shared/objects.ts";
import type { Write } from "../../shared/protocol.ts";
import { recordInDelta } from "../../shared/token-actor.ts";
import { showChanges } from "../data/operators.ts";
import { game } from "../game/game.ts";
import { Hooks } from "../hooks.ts";
import { type DocumentCollection, invalidRecord, loadRecord } from "./document-collection.ts";
import type { Document } from "./document.ts";
import type { TokenDocument } from "./scene.ts";
import { fromUuidSync } from "./uuid.ts";

function isToken(document: Document | null): document is TokenDocument {
  return document?.documentName === "Token";
}

function collectionOf(documentName: string, parent: Document | null): DocumentCollection {
  const collection = parent ? parent.getEmbeddedCollection(documentName) : game.collections.get(documentName);
  if (!collection) throw new Error(`A ${documentName} cannot exist without a parent.`);
  return collection;
}

/** The document that a write names. Invalid documents are found too, so that they can be mended or deleted. */
export function findTarget(
  name: string,
  id: string,
  parent: Document | null,
  pack: string | null,
): Document | undefined {
  if (isToken(parent)) return parent.actor ?? undefined;
  return (pack && !parent ? game.packs.get(pack) : collectionOf(name, parent))?.get(id, { invalid: true });
}

function ancestorsOf(document: Document | null): Document[] {
  return document && !isToken(document) ? [document, ...ancestorsOf(document.parent)] : [];
}

function storeInWorld({ action, documentName }: Write, record: Data): void {
  const collection = collectionOf(documentName, null);
  const id = String(record._id);
  const [known, invalid] = [collection.get(id), invalidRecord(collection, id)];
  if (action === "delete") collection.delete(id);
  else if (action === "create") loadRecord(collection, record);
  else if (invalid) loadRecord(collection, applyChanges(invalid, record));
  else if (known) {
    applyChanges(known._source, record);
    known.reset();
  }
}

function storeInParent({ action, documentName }: Write, record: Data, parent: Document): void {
  const siblings = parent._source[EMBEDDED_FIELDS[parent.documentName]?.[documentName] ?? ""] as Data[];
  const stored = siblings.find(({ _id }) => _id === record._id);
  if (action === "create") siblings.push(deepClone(record));
  else if (stored && action === "update") applyChanges(stored, record);
  else if (stored) siblings.splice(siblings.indexOf(stored), 1);
}

function store(write: Write, parent: Document | null): void {
  const lineage = isToken(parent) ? ancestorsOf(parent.actor) : ancestorsOf(parent);
  const top = lineage.at(-1);
  for (const record of write.records) {
    if (!parent || !top) storeInWorld(write, record);
    else if (isToken(parent)) applyChanges(top._source, record);
    else storeInParent(write, record, parent);
  }
  top?.reset();
  if (top && isToken(top.parent)) recordInDelta(top.parent._source, top._source, write.documentName, write.records);
  else if ((top?.documentName ?? write.documentName) === "Actor") {
    const ids = top ? [top.id] : write.records.map(({ _id }) => _id);
    const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
    for (const token of tokens) if (ids.includes(token.actorId)) token._onUpdateBaseActor();
  }
}

function announce(
  { action, documentName }: Write,
  document: Document,
  record: Data,
  options: Data,
  userId: string,
): void {
  const changed = action === "update" ? showChanges(record) : record;
  try {
    if (action === "create") document._onCreate(record, options, userId);
    else if (action === "update") document._onUpdate(changed, options, userId);
    else document._onDelete(options, userId);
  } catch (error) {
    console.error(`Error thrown while handling the ${action} of ${document.uuid}:`, error);
  }
  Hooks.callAll(action + documentName, document, ...(action === "update" ? [changed] : []), options, userId);
}

export function applyWrite(write: Write, userId: string): Document[] {
  const parent = write.parentUuid ? (fromUuidSync(write.parentUuid) as Document | null) : null;
  // The parent is invalid on this client, so there is nothing here to change.
  if (write.parentUuid && !parent) return [];
  const find = () => write.records.map(({ _id }) => findTarget(write.documentName, String(_id), parent, null));
  const doomed = write.action === "delete" ? find() : undefined;
  store(write, parent);
  const documents = doomed ?? find();
  const options = { ...write.options, parent };
  for (const [index, record] of write.records.entries()) {
    const document = documents[index];
    if (document) announce(write, document, record, options, userId);
  }
  if (write.options.render !== false) {
    const context = { renderContext: write.action + write.documentName, renderData: write.records };
    for (const ancestor of ancestorsOf(parent)) ancestor.render(false, context);
  }
  return documents.filter((document) => document !== undefined);
}
