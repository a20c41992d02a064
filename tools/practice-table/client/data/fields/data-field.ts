import { type Data, deepClone } from "../../../shared/objects.ts";
import type { DataModel } from "../data-model.ts";

export interface CleanOptions {
  /** The value is a change to `current`, so what it leaves out takes no default. */
  partial?: boolean;
  current?: unknown;
  /** The object that holds the value. */
  source?: Data;
}

export type ValidateOptions = Pick<CleanOptions, "partial" | "source">;

export class DataModelValidationFailure {
  constructor(readonly message: string) {}
}

/** Gathers the failures of a container's members, each under its key, and throws them as one. */
export function throwFailures(failures: [string | number, DataModelValidationFailure | undefined][]): void {
  const messages = failures.flatMap(([key, failure]) => (failure ? [`${key}: ${failure.message}`] : []));
  if (messages.length > 0) throw new Error(messages.join("; "));
}

const customValidators = new WeakMap<DataField, (value: unknown, options: ValidateOptions) => unknown>();

export class DataField {
  declare name: string | undefined;
  declare parent: DataField | undefined;
  declare options: Data;
  declare required: boolean;
  declare nullable: boolean;
  declare readonly: boolean;
  declare initial: unknown;
  declare label: string;
  declare hint: string;
  declare validationError: string;

  static get _defaults(): Data {
    return {
      required: false,
      nullable: false,
      initial: undefined,
      readonly: false,
      gmOnly: false,
      label: "",
      hint: "",
      validationError: "is not a valid value",
    };
  }

  constructor(options: Data = {}) {
    const defaults = Object.entries(new.target._defaults);
    Object.assign(
      this,
      Object.fromEntries(defaults.map(([key, value]) => [key, key in options ? options[key] : value])),
    );
    this.options = options;
    if (typeof options.validate === "function") customValidators.set(this, options.validate as () => unknown);
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(source?: Data): unknown {
    if (typeof this.initial === "function") return (this.initial as (source?: Data) => unknown)(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    return this.required && this.nullable ? null : undefined;
  }

  /** Repairs what can be repaired, silently. */
  clean(value: unknown, options: CleanOptions = {}): unknown {
    if (value === undefined) return this.getInitialValue(options.source);
    return value === null ? null : this._cleanType(this._cast(value), options);
  }

  validate(value: unknown, options: ValidateOptions = {}): DataModelValidationFailure | undefined {
    try {
      if (value === null && !this.nullable) throw new Error("may not be null");
      if (value === undefined && this.required) throw new Error("may not be undefined");
      if (value === null || value === undefined) return undefined;
      this._validateType(value, options);
      if (customValidators.get(this)?.call(this, value, options) === false) throw new Error(this.validationError);
      return undefined;
    } catch (error) {
      return new DataModelValidationFailure(error instanceof Error ? error.message : String(error));
    }
  }

  _getField(path: string[]): DataField | undefined {
    return path.length === 0 ? this : undefined;
  }

  _cast(value: unknown): unknown {
    return value;
  }

  _cleanType(value: unknown, _options?: CleanOptions): unknown {
    return value;
  }

  _validateType(_value: unknown, _options?: ValidateOptions): void {
    // Any value will do.
  }

  /** The live value for a source value. */
  initialize(value: unknown, _model?: DataModel): unknown {
    return value;
  }

  toObject(value: unknown): unknown {
    return deepClone(value);
  }
}

/** Makes one field a member of another. A field can belong to only one. */
export function adoptField<Field extends DataField>(parent: DataField, name: string, field: Field): Field {
  if (!(field instanceof DataField)) throw new Error(`The "${name}" field is not an instance of the DataField class.`);
  if (field.parent) throw new Error(`The "${field.fieldPath}" field already belongs to some other parent.`);
  field.name = name;
  field.parent = parent;
  return field;
}
