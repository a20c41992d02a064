/** The fields that only documents use. */
import { applyChanges } from "../../shared/changes.ts";
import { asData, type Data, isPlainObject, randomID } from "../../shared/objects.ts";
import { type DataModel, shareSource, sourceFor } from "../data/data-model.ts";
import { type CleanOptions, DataField, type ValidateOptions } from "../data/fields/data-field.ts";
import * as fields from "../data/fields/index.ts";
import { hasToObject } from "../data/fields/simple-fields.ts";
import type { TypeDataModel } from "../data/type-data-model.ts";
import { dataModelsFor, getDocumentClass } from "../game/config.ts";
import { game } from "../game/game.ts";
import { DocumentCollection, loadRecord } from "./document-collection.ts";
import type { Document } from "./document.ts";
import { withoutPreparing } from "./preparation.ts";

export function modelFor(documentName: string, type: unknown): typeof TypeDataModel | undefined {
  return dataModelsFor(documentName)[String(type)];
}

/** A document's `system`, which follows the model that is registered for the document's type. */
class TypeDataField extends fields.ObjectField {
  constructor(readonly documentName: string) {
    super();
  }

  override clean(value: unknown, options: CleanOptions = {}): unknown {
    const data = this._cast(value);
    return modelFor(this.documentName, options.source?.type)?.cleanData(data, options) ?? data;
  }

  override _validateType(value: unknown, { partial = false, source }: ValidateOptions = {}): void {
    super._validateType(value);
    const failure = modelFor(this.documentName, source?.type)?.schema.validate(value, { partial });
    if (failure) throw new Error(failure.message);
  }

  override initialize(value: unknown, document?: DataModel): unknown {
    const Model = modelFor(this.documentName, document?._source.type);
    return Model ? new Model(shareSource(asData(value)), { parent: document ?? null }) : super.initialize(value);
  }

  override toObject(value: unknown): unknown {
    return hasToObject(value) ? (value as DataModel).toObject(false) : super.toObject(value);
  }
}

/** Stores an id, and gives the world document that has it. */
export class ForeignDocumentField extends fields.DocumentIdField {
  constructor(
    readonly documentName: string,
    options: Data = {},
  ) {
    super({ readonly: false, ...options });
  }

  override initialize(id: unknown, model?: DataModel): unknown {
    const pack = (model as Document | undefined)?.pack;
    return () => {
      const inPack = pack && this.documentName === "Folder";
      const collection = inPack ? game.packs.get(pack)?.folders : game.collections.get(this.documentName);
      return collection?.get(id as string | null) ?? null;
    };
  }

  override toObject(value: unknown): unknown {
    return (value as Document | null)?.id ?? null;
  }
}

export function replaceSource(document: Document, record: Data): void {
  const source = sourceFor(getDocumentClass(document.documentName), record);
  for (const key of Object.keys(document._source)) Reflect.deleteProperty(document._source, key);
  Object.assign(document._source, source);
}

/** A list of records, each of which is also the `_source` of a live document in a collection. */
export class EmbeddedCollectionField extends DataField {
  readonly #collections = new WeakMap<Document, DocumentCollection>();

  constructor(readonly documentName: string) {
    super({ required: true, readonly: true, initial: [] });
  }

  /** In a change to the parent, records merge by id. */
  override _cleanType(value: Iterable<unknown>, { current }: CleanOptions = {}): Data[] {
    const records = new Map(((current ?? []) as Data[]).map((record) => [record._id, structuredClone(record)]));
    for (const entry of value) {
      const record = asData(hasToObject(entry) ? entry.toObject() : entry);
      const _id = record._id ?? randomID();
      records.set(_id, applyChanges(records.get(_id) ?? {}, { ...record, _id }));
    }
    return [...records.values()];
  }

  override initialize(value: unknown, model?: DataModel): DocumentCollection {
    const [records, parent] = [value as Data[], model as Document];
    const collection = this.#collections.get(parent) ?? new DocumentCollection(this.documentName);
    this.#collections.set(parent, collection);
    const ids = new Set(records.map((record) => record._id));
    for (const id of [...collection.keys(), ...collection.invalidDocumentIds]) if (!ids.has(id)) collection.delete(id);
    withoutPreparing(() => {
      for (const [index, record] of records.entries()) {
        const known = collection.get(String(record._id));
        if (known && known._source !== record) replaceSource(known, record);
        known?.reset();
        records[index] = (known ?? loadRecord(collection, record, { parent, pack: parent.pack }))?._source ?? record;
      }
    });
    return collection;
  }

  override toObject(value: unknown): Data[] {
    return (value as DocumentCollection).map((document) => document.toObject(false));
  }
}

export const text = (options: Data = {}): DataField => new fields.StringField({ required: true, ...options });
export const whole = (initial: number): DataField =>
  new fields.NumberField({ required: true, nullable: false, integer: true, initial });
export const image = (initial: unknown = null): DataField =>
  new fields.FilePathField({ categories: ["IMAGE"], base64: true, initial });
export const author = (): DataField => new ForeignDocumentField("User", { initial: () => game.userId });

/** What every document has. */
export function commonFields(): Record<string, DataField> {
  return { _id: new fields.DocumentIdField(), flags: new fields.ObjectField(), _stats: new fields.ObjectField() };
}

/** What every document that is listed in a directory has. */
export function directoryFields(): Record<string, DataField> {
  return {
    ...commonFields(),
    name: text({ blank: false }),
    folder: new ForeignDocumentField("Folder"),
    sort: whole(0),
    ownership: new fields.ObjectField({
      initial: { default: 0 },
      validate: (levels: unknown) =>
        isPlainObject(levels) &&
        Object.values(levels).every((level) => [null, -1, 0, 1, 2, 3].includes(level as number)),
    }),
  };
}

/** The subtype and its data. A document without an initial type must be given one of the manifest's. */
export function subtypeFields(documentName: string, initial?: string): Record<string, DataField> {
  const choices = () => game.documentTypes[documentName]?.filter((type) => initial === "base" || type !== "base");
  return { type: text({ choices, initial }), system: new TypeDataField(documentName) };
}
