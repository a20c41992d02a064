/** The first half of a write, which runs only on the client that asks for it. */
import { effectiveChanges } from "../../shared/changes.ts";
import { type Data, duplicate, expandObject, isEmpty } from "../../shared/objects.ts";
import type { WriteAction } from "../../shared/protocol.ts";
import { checkedChanges } from "../data/data-model.ts";
import { hasToObject } from "../data/fields/simple-fields.ts";
import { readChanges, showChanges } from "../data/operators.ts";
import { request } from "../game/connection.ts";
import { game } from "../game/game.ts";
import { Hooks } from "../hooks.ts";
import { presentation } from "../presentation.ts";
import { session } from "../session.ts";
import type { Document } from "./document.ts";
import { applyWrite, findTarget } from "./write-results.ts";

export interface WriteOptions {
  parent?: Document | null;
  pack?: string | null;
  keepId?: boolean;
  diff?: boolean;
  recursive?: boolean;
  noHook?: boolean;
  [option: string]: unknown;
}

function report(error: unknown): void {
  console.error(error);
  presentation.notifyError(error instanceof Error ? error.message : String(error));
}

/** Gives undefined, having told the user, if the step finds its data invalid. */
function validated<T>(step: () => T): T | undefined {
  try {
    return step();
  } catch (error) {
    report(error);
    if (session.assumptions.invalidWritesResolve) return undefined;
    throw error;
  }
}

function target(Class: typeof Document, id: unknown, { parent = null, pack }: WriteOptions): Document {
  if (typeof id !== "string") throw new Error(`You must provide an _id for every ${Class.documentName} to change.`);
  const document = findTarget(Class.documentName, id, parent, pack ?? null);
  if (!document) throw new Error(`${Class.documentName} "${id}" does not exist!`);
  return document;
}

function hooksAllow(hook: string, options: WriteOptions, ...args: unknown[]): boolean {
  return options.noHook === true || Hooks.call(hook, ...args, options, game.userId);
}

async function send(
  action: WriteAction,
  Class: typeof Document,
  records: Data[],
  all: WriteOptions,
): Promise<Document[]> {
  if (records.length === 0) return [];
  const { parent, pack = null, ...options } = all;
  const write = { action, documentName: Class.documentName, parentUuid: parent?.uuid ?? null, pack, records, options };
  try {
    return await request("write", duplicate(write), (done) => applyWrite(done, game.userId));
  } catch (error) {
    report(error);
    throw error;
  }
}

export async function requestCreate(Class: typeof Document, list: object[], given: WriteOptions): Promise<Document[]> {
  const options = { render: true, ...given };
  const records: Data[] = [];
  for (const entry of list) {
    const data = expandObject(hasToObject(entry) ? entry.toObject() : entry);
    if (!options.keepId) delete data._id;
    const document = validated(() => new Class(data, { parent: options.parent ?? null, pack: options.pack }));
    if (!document || (await document._preCreate(data, options, game.user)) === false) continue;
    if (hooksAllow(`preCreate${Class.documentName}`, options, document, data)) records.push(document.toObject());
  }
  return send("create", Class, records, options);
}

/** Migrates just the changed keys. The type is lent to them, so that `system` reaches the right model. */
function migrateChanges(Class: typeof Document, document: Document, changes: Data): void {
  const lendsType = !("type" in changes);
  if (lendsType) changes.type = document._source.type;
  Class.migrateDataSafe(changes);
  if (lendsType) delete changes.type;
}

function changesToSend(document: Document, asked: Data, { diff, recursive }: WriteOptions): Data {
  const changes = readChanges(asked);
  delete changes._id;
  const changesSubtype = "system" in document._source && "type" in changes && changes.type !== document._source.type;
  if (changesSubtype && recursive && !("==system" in changes)) {
    throw new Error("The type of a Document can be changed only if its system field is replaced.");
  }
  const cleaned = checkedChanges(document, changes, recursive);
  return diff ? effectiveChanges(document._source, cleaned) : cleaned;
}

export async function requestUpdate(Class: typeof Document, list: object[], given: WriteOptions): Promise<Document[]> {
  const options = { diff: true, recursive: true, render: true, ...given };
  const records: Data[] = [];
  for (const entry of list) {
    const changes = showChanges(readChanges(entry));
    const document = target(Class, changes._id, options);
    migrateChanges(Class, document, changes);
    if ((await document._preUpdate(changes, options, game.user)) === false) continue;
    if (!hooksAllow(`preUpdate${Class.documentName}`, options, document, changes)) continue;
    const record = validated(() => changesToSend(document, changes, options));
    if (!isEmpty(record)) records.push({ ...record, _id: document.id });
  }
  return send("update", Class, records, options);
}

export async function requestDelete(Class: typeof Document, ids: string[], given: WriteOptions): Promise<Document[]> {
  const options = { render: true, ...given };
  const records: Data[] = [];
  for (const id of ids) {
    const document = target(Class, id, options);
    if ((await document._preDelete(options, game.user)) === false) continue;
    if (hooksAllow(`preDelete${Class.documentName}`, options, document)) records.push({ _id: id });
  }
  return send("delete", Class, records, options);
}
