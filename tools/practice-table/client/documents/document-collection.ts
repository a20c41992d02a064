import type { Data } from "../../shared/objects.ts";
import { Collection } from "../data/collection.ts";
import { getDocumentClass } from "../game/config.ts";
import type { Document } from "./document.ts";

interface Home {
  parent?: Document | null;
  pack?: string | null;
}

const invalidRecords = new WeakMap<object, Map<string, [Data, Home]>>();

/** What world, embedded and compendium collections have in common. */
export class DocumentCollection<D extends Document = Document> extends Collection<D> {
  readonly invalidDocumentIds = new Set<string>();

  constructor(readonly documentName: string) {
    super();
    invalidRecords.set(this, new Map());
  }

  get documentClass(): typeof Document {
    return getDocumentClass(this.documentName);
  }

  override get(id: string | null | undefined, { strict = false, invalid = false } = {}): D | undefined {
    return invalid && id && this.invalidDocumentIds.has(id) ? this.getInvalid(id) : super.get(id, { strict });
  }

  getInvalid(id: string, { strict = true } = {}): D | undefined {
    const [record, home] = invalidRecords.get(this)?.get(id) ?? [];
    if (record) return this.documentClass.fromSource(record, { ...home }) as D;
    if (strict) throw new Error(`${this.documentName} id [${id}] is not in the set of invalid ids`);
    return undefined;
  }

  override delete(id: string): boolean {
    this.invalidDocumentIds.delete(id);
    invalidRecords.get(this)?.delete(id);
    return super.delete(id);
  }
}

/** The stored form of a document that could not be loaded. */
export function invalidRecord(collection: DocumentCollection, id: string): Data | undefined {
  return invalidRecords.get(collection)?.get(id)?.[0];
}

/** Builds a stored record into the collection, or sets it aside if it is invalid. */
export function loadRecord<D extends Document>(
  into: DocumentCollection<D>,
  record: Data,
  home: Home = {},
): D | undefined {
  const id = String(record._id);
  const wasInvalid = into.invalidDocumentIds.has(id);
  try {
    const document = new into.documentClass(record, { ...home, dropInvalidEmbedded: true }) as D;
    if (wasInvalid) into.delete(id);
    into.set(id, document);
    return document;
  } catch (error) {
    if (!wasInvalid) console.error(`Failed to initialize ${into.documentName} [${id}]:`, error);
    into.delete(id);
    into.invalidDocumentIds.add(id);
    invalidRecords.get(into)?.set(id, [record, home]);
    return undefined;
  }
}
