import { readKey } from "../../../shared/changes.ts";
import { asData, type Data, isPlainObject } from "../../../shared/objects.ts";
import { session } from "../../session.ts";
import type { DataModel } from "../data-model.ts";
import {
  adoptField,
  type CleanOptions,
  DataField,
  DataModelValidationFailure,
  throwFailures,
  type ValidateOptions,
} from "./data-field.ts";
import { hasToObject, ObjectField } from "./simple-fields.ts";

type FieldFinder = (name: string) => DataField | undefined;

/** Cleans each member of an object with its field, and drops those that have none. */
function cleanMembers(data: Data, fieldFor: FieldFinder, { partial = false, current }: CleanOptions, into: Data): Data {
  const source = { ...asData(current), ...data };
  for (const [key, value] of Object.entries(data)) {
    const { name, operation } = readKey(key);
    const field = fieldFor(name);
    if (!field || (partial && value === undefined)) continue;
    const before = asData(current)[name];
    const isNew = !isPlainObject(before) && session.assumptions.newEntriesTakeDefaults;
    const options = { partial: partial && operation === "merge" && !isNew, current: before, source };
    const cleaned = operation === "delete" ? value : field.clean(value, options);
    if (operation !== "delete") source[name] = cleaned;
    if (partial || operation !== "delete") into[partial ? key : name] = cleaned;
  }
  return into;
}

function validateMembers(
  data: Data,
  fieldFor: FieldFinder,
  { partial, source }: ValidateOptions,
  fixed: boolean,
): void {
  const failures = Object.entries(data).map(([key, value]): [string, DataModelValidationFailure | undefined] => {
    const { name, operation } = readKey(key);
    const field = fieldFor(name);
    const options = { partial: partial && operation === "merge", source: { ...source, ...data } };
    if (operation !== "delete") return [name, field?.validate(value, options)];
    if (value !== null) return [key, new DataModelValidationFailure("must have the value null")];
    return [name, fixed ? field?.validate(undefined) : undefined];
  });
  throwFailures(failures);
}

/** The data with every key of the schema present, in the schema's order. */
function withEveryKey(schema: SchemaField, data: Data): Data {
  return { ...Object.fromEntries(schema.keys().map((name) => [name, undefined])), ...data };
}

export class SchemaField extends DataField {
  fields: Record<string, DataField>;

  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  constructor(fields: Record<string, DataField>, options: Data = {}) {
    super(options);
    this.fields = Object.fromEntries(
      Object.entries(fields).map(([name, field]) => [name, adoptField(this, name, field)]),
    );
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  values(): DataField[] {
    return Object.values(this.fields);
  }

  entries(): [string, DataField][] {
    return Object.entries(this.fields);
  }

  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }

  get(name: string): DataField | undefined {
    return this.has(name) ? this.fields[name] : undefined;
  }

  getField(path: string | string[]): DataField | undefined {
    return this._getField(typeof path === "string" ? path.split(".") : path);
  }

  override _getField([name, ...rest]: string[]): DataField | undefined {
    return name === undefined ? this : this.get(name)?._getField(rest);
  }

  override getInitialValue(source?: Data): unknown {
    const initial = super.getInitialValue(source);
    return initial === undefined && this.required ? this.clean({}) : initial;
  }

  override _cast(value: unknown): Data {
    return asData(hasToObject(value) ? value.toObject() : value);
  }

  override _cleanType(data: Data, options: CleanOptions = {}): Data {
    return cleanMembers(options.partial ? data : withEveryKey(this, data), (name) => this.get(name), options, {});
  }

  override _validateType(data: unknown, options: ValidateOptions = {}): void {
    if (!isPlainObject(data)) throw new Error("must be an object");
    validateMembers(options.partial ? data : withEveryKey(this, data), (name) => this.get(name), options, true);
  }

  override initialize(value: unknown, model?: DataModel): unknown {
    if (!isPlainObject(value)) return value;
    return Object.fromEntries(this.entries().map(([name, field]) => [name, field.initialize(value[name], model)]));
  }

  override toObject(value: unknown): unknown {
    if (value === null || value === undefined) return value;
    return Object.fromEntries(this.entries().map(([name, field]) => [name, field.toObject((value as Data)[name])]));
  }
}

function mapValues(value: unknown, transform: (entry: unknown) => unknown): unknown {
  if (!isPlainObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, entry]) => [key, transform(entry)]));
}

export class TypedObjectField extends ObjectField {
  element: DataField;

  constructor(element: DataField, options: Data = {}) {
    super(options);
    this.element = adoptField(this, "element", element);
  }

  override _getField([name, ...rest]: string[]): DataField | undefined {
    if (name === undefined) return this;
    return name === this.element.name ? this.element._getField(rest) : undefined;
  }

  override _cleanType(data: Data, options: CleanOptions = {}): Data {
    const { validateKey } = this.options as { validateKey?: (key: string) => unknown };
    return cleanMembers(data, (key) => (validateKey?.(key) === false ? undefined : this.element), options, {});
  }

  override _validateType(data: unknown, options: ValidateOptions = {}): void {
    super._validateType(data);
    validateMembers(data as Data, () => this.element, options, false);
  }

  override initialize(value: unknown, model?: DataModel): unknown {
    return mapValues(value, (entry) => this.element.initialize(entry, model));
  }

  override toObject(value: unknown): unknown {
    return mapValues(value, (entry) => this.element.toObject(entry));
  }
}

export class ArrayField extends DataField {
  element: DataField;

  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  constructor(element: DataField, options: Data = {}) {
    super(options);
    this.element = adoptField(this, "element", element);
  }

  override _getField([name, ...rest]: string[]): DataField | undefined {
    if (name === undefined) return this;
    return name === this.element.name ? this.element._getField(rest) : undefined;
  }

  override getInitialValue(source?: Data): unknown {
    const initial = super.getInitialValue(source);
    return initial === undefined && this.required ? [] : initial;
  }

  /** An object with numbered keys, as an indexed path gives, becomes a new array of just those entries. */
  override _cast(value: unknown): unknown[] {
    if (Array.isArray(value) || value instanceof Set) return [...(value as unknown[])];
    if (!isPlainObject(value)) return [value];
    const entries: unknown[] = [];
    for (const [key, entry] of Object.entries(value)) if (/^\d+$/.test(key)) entries[Number(key)] = entry;
    return [...entries];
  }

  override _cleanType(entries: unknown[]): unknown[] {
    return entries.map((entry) => this.element.clean(entry));
  }

  override _validateType(entries: unknown): void {
    if (!Array.isArray(entries)) throw new Error("must be an Array");
    const { min = 0, max = Infinity } = this.options as { min?: number; max?: number };
    if (entries.length < min || entries.length > max) throw new Error("has too few or too many elements");
    throwFailures(entries.map((entry, index) => [index, this.element.validate(entry)]));
  }

  override initialize(value: unknown, model?: DataModel): unknown {
    return Array.isArray(value) ? value.map((entry) => this.element.initialize(entry, model)) : value;
  }

  override toObject(value: unknown): unknown {
    return value ? Array.from(value as unknown[], (entry) => this.element.toObject(entry)) : value;
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model?: DataModel): unknown {
    const entries = super.initialize(value, model);
    return Array.isArray(entries) ? new Set(entries) : entries;
  }
}
