import { type Data, deepClone, isId, isPlainObject } from "../../../shared/objects.ts";
import { session } from "../../session.ts";
import { type CleanOptions, DataField } from "./data-field.ts";

type Choices = unknown[] | Data | (() => unknown[] | Data) | undefined;

function checkChoice(choices: Choices, value: string | number): void {
  const offered = typeof choices === "function" ? choices() : choices;
  if (!offered) return;
  const isOffered = Array.isArray(offered) ? offered.includes(value) : Object.hasOwn(offered, value);
  if (!isOffered) throw new Error(`${value} is not a valid choice`);
}

export class BooleanField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, initial: false };
  }

  override _cast(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }

  override _validateType(value: unknown): void {
    if (typeof value !== "boolean") throw new Error("must be a boolean");
  }
}

export class NumberField extends DataField {
  declare min: number | undefined;
  declare max: number | undefined;
  declare step: number | undefined;
  declare integer: boolean;
  declare positive: boolean;
  declare choices: Choices;

  static override get _defaults(): Data {
    const unset = { min: undefined, max: undefined, step: undefined, choices: undefined };
    return { ...super._defaults, ...unset, nullable: true, integer: false, positive: false };
  }

  constructor(options: Data = {}) {
    super(options.choices ? { nullable: false, ...options } : options);
  }

  override _cast(value: unknown): number | null {
    return value === "" && this.nullable ? null : Number(value);
  }

  override _cleanType(value: number | null): number | null {
    if (value === null) return null;
    const rounded = this.integer && session.assumptions.integersRound ? Math.round(value) : value;
    const stepped = this.step ? Number((Math.round(rounded / this.step) * this.step).toFixed(8)) : rounded;
    return Math.min(Math.max(stepped, this.min ?? -Infinity), this.max ?? Infinity);
  }

  override _validateType(value: unknown): void {
    if (typeof value !== "number" || !Number.isFinite(value)) throw new Error("must be a finite number");
    if (this.integer && !Number.isInteger(value)) throw new Error("must be an integer");
    if (this.positive && value <= 0) throw new Error("must be a positive number");
    if (value < (this.min ?? -Infinity) || value > (this.max ?? Infinity)) throw new Error("is out of range");
    checkChoice(this.choices, value);
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;
  declare choices: Choices;

  static override get _defaults(): Data {
    return { ...super._defaults, blank: true, trim: true, choices: undefined, textSearch: false };
  }

  constructor(options: Data = {}) {
    super(options.choices ? { nullable: false, blank: false, ...options } : options);
  }

  override getInitialValue(source?: Data): unknown {
    return this.initial === undefined && this.required && this.blank ? "" : super.getInitialValue(source);
  }

  override clean(value: unknown, options?: CleanOptions): unknown {
    const trimmed = typeof value === "string" && this.trim ? value.trim() : value;
    return super.clean(trimmed, options);
  }

  override _cast(value: unknown): string {
    return String(value);
  }

  override _validateType(value: unknown): void {
    if (typeof value !== "string") throw new Error("must be a string");
    if (value !== "") checkChoice(this.choices, value);
    else if (!this.blank) throw new Error("may not be a blank string");
  }
}

export class HTMLField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
}

const FILE_EXTENSIONS: Record<string, string[] | undefined> = {
  IMAGE: ["apng", "avif", "bmp", "gif", "jpeg", "jpg", "png", "svg", "tiff", "webp"],
  VIDEO: ["m4v", "mp4", "ogv", "webm"],
  AUDIO: ["aac", "flac", "m4a", "mid", "mp3", "ogg", "opus", "wav", "webm"],
};

export class FilePathField extends StringField {
  declare categories: string[];

  static override get _defaults(): Data {
    return { ...super._defaults, categories: [], base64: false, nullable: true, blank: false, initial: null };
  }

  constructor(options: Data = {}) {
    super(options);
    if (this.categories.length === 0) throw new Error("A FilePathField needs at least one file category.");
  }

  override _validateType(value: string): void {
    super._validateType(value);
    if (value === "" || (this.options.base64 && value.startsWith("data:"))) return;
    const extension = /\.(\w+)(\?.*)?$/.exec(value)?.[1]?.toLowerCase() ?? "";
    if (!this.categories.some((category) => FILE_EXTENSIONS[category]?.includes(extension))) {
      throw new Error("does not have a valid file extension");
    }
  }
}

export class DocumentIdField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, blank: false, nullable: true, initial: null, readonly: true };
  }

  override _cast(value: unknown): string {
    return String(typeof value === "object" && value !== null && "_id" in value ? value._id : value);
  }

  override _validateType(value: unknown): void {
    if (!isId(value)) throw new Error("must be a valid 16-character alphanumeric ID");
  }
}

export class DocumentUUIDField extends StringField {
  declare type: string | undefined;
  declare embedded: boolean | undefined;

  static override get _defaults(): Data {
    const unset = { type: undefined, embedded: undefined };
    return { ...super._defaults, ...unset, required: true, blank: false, nullable: true, initial: null };
  }

  override _validateType(value: string): void {
    super._validateType(value);
    if (value === "") return;
    const path = value.split(".").slice(value.startsWith("Compendium.") ? 3 : 0);
    if (path.length % 2 !== 0 || !isId(path.at(-1))) throw new Error("must be a valid document UUID");
    if (this.type && path.at(-2) !== this.type) throw new Error(`must be the UUID of a document of type ${this.type}`);
    if (this.embedded !== undefined && this.embedded !== path.length > 2) {
      throw new Error(`must ${this.embedded ? "" : "not "}be the UUID of an embedded document`);
    }
  }
}

export class JSONField extends StringField {
  override _cast(value: unknown): string {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  override _validateType(value: string): void {
    JSON.parse(value);
  }

  override initialize(value: unknown): unknown {
    return typeof value === "string" ? JSON.parse(value) : value;
  }
}

export class ObjectField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  override getInitialValue(source?: Data): unknown {
    const initial = super.getInitialValue(source);
    return initial === undefined && this.required ? {} : initial;
  }

  override _cast(value: unknown): Data {
    const plain = hasToObject(value) ? value.toObject() : value;
    return isPlainObject(plain) ? plain : {};
  }

  override _validateType(value: unknown): void {
    if (!isPlainObject(value)) throw new Error("must be an object");
  }

  override initialize(value: unknown): unknown {
    return deepClone(value);
  }
}

export function hasToObject(value: unknown): value is { toObject(): Data } {
  return typeof value === "object" && value !== null && typeof (value as Data).toObject === "function";
}
