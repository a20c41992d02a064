import { applyChanges, effectiveChanges } from "../../shared/changes.ts";
import { type Data, deepClone, expandObject } from "../../shared/objects.ts";
import { reportMisuse } from "../strict.ts";
import { SchemaField } from "./fields/container-fields.ts";
import type { CleanOptions, DataField } from "./fields/data-field.ts";
import { hasToObject } from "./fields/simple-fields.ts";
import { readChanges, showChanges } from "./operators.ts";

export interface ModelOptions {
  parent?: DataModel | null;
  strict?: boolean;
  [option: string]: unknown;
}

export class DataModelValidationError extends Error {}

const schemas = new WeakMap<typeof DataModel, SchemaField>();
const cleanSources = new WeakSet<object>();

/** Marks source data as already cleaned, so that the next model built from it shares it with its owner. */
export function shareSource(source: Data): Data {
  cleanSources.add(source);
  return source;
}

export function classOf<Class extends typeof DataModel = typeof DataModel>(model: InstanceType<Class>): Class {
  return model.constructor as Class;
}

export class DataModel {
  declare readonly _source: Data;
  declare readonly parent: DataModel | null;

  static LOCALIZATION_PREFIXES: string[] = [];

  constructor(data: object = {}, { parent = null, strict = true, ...options }: ModelOptions = {}) {
    const isShared = cleanSources.delete(data);
    Object.defineProperty(this, "parent", { value: parent });
    Object.defineProperty(this, "_source", { value: isShared ? data : sourceFor(new.target, data) });
    this._configure(options);
    if (!isShared) this.validate({ strict });
    this._initialize(options);
  }

  static defineSchema(): Record<string, DataField> {
    throw new Error(`The ${this.name} subclass of DataModel must define its Document schema`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  static cleanData(source: Data = {}, options: CleanOptions = {}): Data {
    return this.schema.clean(source, options) as Data;
  }

  static migrateData(source: Data): Data {
    return source;
  }

  static migrateDataSafe(source: Data): Data {
    try {
      // One generation uses what is returned, and the other what was changed in place.
      if (this.migrateData(source) !== source) reportMisuse(`${this.name}.migrateData must return its argument.`);
    } catch (error) {
      console.error(`Failed data migration for ${this.name}:`, error);
    }
    return source;
  }

  static validateJoint(_source: Data): void {
    // Subclasses throw here when fields disagree with each other.
  }

  static fromSource(source: Data, options: ModelOptions = {}): DataModel {
    return new this(source, { strict: false, ...options });
  }

  get schema(): SchemaField {
    return classOf(this).schema;
  }

  _configure(_options: Data): void {
    // Subclasses take their construction options here.
  }

  _initialize(_options?: Data): void {
    for (const [name, field] of this.schema.entries()) {
      const value = field.initialize(this._source[name], this);
      if (field.readonly) Object.defineProperty(this, name, { value, writable: false, configurable: true });
      else if (typeof value !== "function") (this as Data)[name] = value;
      else Object.defineProperty(this, name, { get: value as () => unknown, configurable: true });
    }
  }

  reset(): void {
    this._initialize();
  }

  validate({ changes, strict = true }: { changes?: Data; strict?: boolean } = {}): boolean {
    try {
      if (changes) checkedChanges(this, readChanges(changes));
      else assertValid(this, this._source, this._source);
      return true;
    } catch (error) {
      if (strict) throw error;
      console.warn(error);
      return false;
    }
  }

  updateSource(changes: object = {}, { dryRun = false, recursive = true } = {}): Data {
    const difference = effectiveChanges(this._source, checkedChanges(this, readChanges(changes), recursive));
    if (!dryRun) {
      applyChanges(this._source, difference);
      this._initialize();
    }
    return showChanges(difference);
  }

  clone(changes: object = {}, options: ModelOptions = {}): this {
    const source = applyChanges(this.toObject(), readChanges(changes));
    return new (classOf(this))(source, { parent: this.parent, ...options }) as this;
  }

  toObject(source = true): Data {
    return source ? deepClone(this._source) : (this.schema.toObject(this) as Data);
  }

  toJSON(): Data {
    return this.toObject();
  }
}

/** A migrated and cleaned copy of the data. */
export function sourceFor(Model: typeof DataModel, data: object): Data {
  return Model.cleanData(Model.migrateDataSafe(expandObject(hasToObject(data) ? data.toObject() : data)));
}

function assertValid(model: DataModel, data: Data, whole: Data): void {
  const Model = classOf(model);
  const failure = Model.schema.validate(data, { partial: data !== whole, source: whole });
  if (failure) throw new DataModelValidationError(`${Model.name} validation errors: ${failure.message}`);
  Model.validateJoint(whole);
}

/** The changes, cleaned. Throws if they would leave the model invalid. */
export function checkedChanges(model: DataModel, changes: Data, recursive = true): Data {
  const replacing = Object.entries(changes).map(([key, value]) => [/^[-=]=/.test(key) ? key : `==${key}`, value]);
  const asked = recursive ? changes : (Object.fromEntries(replacing) as Data);
  const cleaned = classOf(model).cleanData(asked, { partial: true, current: model._source });
  assertValid(model, cleaned, applyChanges(model.toObject(), cleaned));
  return cleaned;
}
