/** Carries out a write on copies of the stored records, and stores all of it or none. */
import type { Assumptions } from "../shared/assumptions.ts";
import { applyChanges } from "../shared/changes.ts";
import { DOCUMENT_OWNERSHIP_LEVELS, EMBEDDED_FIELDS, WORLD_DOCUMENTS } from "../shared/constants.ts";
import { asData, asRecords, type Data, deepClone, isId, isPlainObject, randomID } from "../shared/objects.ts";
import { isGM, mayWrite, type Member, type Subject } from "../shared/permissions.ts";
import type { Write, WriteAction } from "../shared/protocol.ts";
import { recordInDelta, tokenActorRecord } from "../shared/token-actor.ts";
import { admit, creationStats, type Host, modificationStats, writesGmOnlyField } from "./admission.ts";
import type { Change, WorldStore } from "./world-store.ts";

export interface World extends Host {
  store: WorldStore;
  assumptions: Assumptions;
}

/** Where the documents of a write are kept: in the world, in a parent, or behind a token. */
interface Shelf {
  parent?: Subject;
  get(id: string): Data | undefined;
  put(id: string, record: Data | null): void;
  changes(): Change[];
}

function worldShelf(store: WorldStore, documentName: string): Shelf {
  if (!WORLD_DOCUMENTS.some((name) => name === documentName)) throw new Error(`A world holds no ${documentName}`);
  const pending = new Map<string, Data | null>();
  return {
    get: (id) => (pending.has(id) ? (pending.get(id) ?? undefined) : deepClone(store.get(documentName, id))),
    put: (id, record) => pending.set(id, record),
    changes: () => [...pending].map(([id, record]) => [documentName, id, record]),
  };
}

function embeddedField({ documentName }: Subject, childName: string): string {
  const field = EMBEDDED_FIELDS[documentName]?.[childName];
  if (!field) throw new Error(`A ${documentName} holds no ${childName}`);
  return field;
}

function existing(record: Data | undefined, documentName: string, id: string): Data {
  if (!record) throw new Error(`${documentName} "${id}" does not exist!`);
  return record;
}

function parentShelf(store: WorldStore, write: Write, parentUuid: string): Shelf {
  const [rootName = "", rootId = "", ...path] = parentUuid.split(".");
  const root = existing(deepClone(store.get(rootName, rootId)), rootName, rootId);
  let parent: Subject = { documentName: rootName, record: root };
  let unlinked: { token: Data; actor: Data } | undefined;
  const actorOf = (token: Data): Data => {
    const id = String(token.actorId);
    unlinked = { token, actor: tokenActorRecord(existing(store.get("Actor", id), "Actor", id), token) };
    return unlinked.actor;
  };
  while (path.length > 0) {
    const [documentName = "", id = ""] = path.splice(0, 2);
    if (parent.documentName === "Token") parent = { documentName: "Actor", record: actorOf(parent.record) };
    else {
      const child = asRecords(parent.record[embeddedField(parent, documentName)]).find(({ _id }) => _id === id);
      parent = { documentName, record: existing(child, documentName, id), parent };
    }
  }
  const changes = (): Change[] => {
    if (unlinked) recordInDelta(unlinked.token, unlinked.actor, write.documentName, write.records);
    return [[rootName, rootId, root]];
  };
  if (parent.documentName === "Token") {
    if (write.action !== "update" || write.documentName !== "Actor")
      throw new Error("A token's actor can only be updated");
    const actor = actorOf(parent.record);
    return { get: () => actor, put: () => undefined, changes };
  }
  const [holder, field] = [parent.record, embeddedField(parent, write.documentName)];
  const siblings = new Map(asRecords(holder[field]).map((record) => [record._id, record]));
  const put = (id: string, record: Data | null): void => {
    if (record) siblings.set(id, record);
    else siblings.delete(id);
    holder[field] = [...siblings.values()];
  };
  return { parent, get: (id) => siblings.get(id), put, changes };
}

/** Changes the write in place into what was done: with ids, statistics and sanitised HTML. */
export function performWrite(world: World, user: Member & { name: string }, write: Write): void {
  const { action, documentName, parentUuid, pack, options } = write;
  if (pack) throw new Error(`You may not ${action} documents in the locked compendium "${pack}".`);
  const shelf = parentUuid ? parentShelf(world.store, write, parentUuid) : worldShelf(world.store, documentName);

  function demand(right: WriteAction, record: Data, changes: Data = {}): void {
    const actor = documentName === "Token" ? world.store.get("Actor", String(record.actorId)) : undefined;
    const parent = actor ? { documentName: "Actor", record: actor } : shelf.parent;
    const allowed = mayWrite(user, right, { documentName, record, parent }, changes);
    if (allowed && !writesGmOnlyField(world, user, documentName, record.type, changes)) return;
    throw new Error(`User ${user.name} lacks permission to ${right} ${documentName} [${String(record._id)}]`);
  }

  function create(record: Data): void {
    const id = (options.keepId ? record._id : null) ?? randomID();
    if (!isId(id)) throw new Error(`A new ${documentName} needs a valid _id`);
    record._id = id;
    const mayImpersonate = documentName === "ChatMessage" && !world.assumptions.playersPostAsThemselves;
    demand("create", mayImpersonate ? { ...record, author: user.id } : record);
    const namesOthers = Object.keys(asData(record.ownership)).some((key) => key !== "default" && key !== user.id);
    if (namesOthers && !isGM(user) && !world.assumptions.playersCreateForOthers)
      throw new Error(`The ownership of a new ${documentName} may be given to others only by a GM`);
    const overwritten = shelf.get(id);
    if (overwritten && shelf.parent) throw new Error(`The _id [${id}] already exists within the parent collection`);
    if (overwritten) demand("update", overwritten);
    admit(world, documentName, record.type, record);
    if (!shelf.parent && isPlainObject(record.ownership)) record.ownership[user.id] ??= DOCUMENT_OWNERSHIP_LEVELS.OWNER;
    record._stats = creationStats(world, user, record);
    shelf.put(id, deepClone(record));
  }

  for (const record of write.records) {
    if (action === "create") {
      create(record);
      continue;
    }
    const id = String(record._id);
    const stored = existing(shelf.get(id), documentName, id);
    demand(action, stored, record);
    if (action === "update") {
      admit(world, documentName, record["==type"] ?? record.type ?? stored.type ?? "base", record);
      record._stats = { ...(record._stats as Data | undefined), ...modificationStats(user) };
    }
    shelf.put(id, action === "update" ? { ...applyChanges(stored, record), _id: id } : null);
  }
  world.store.commit(shelf.changes());
}
