import type { Data } from "../../../shared/objects.ts";
import type { CleanOptions } from "./data-field.ts";
import { StringField } from "./simple-fields.ts";

/** What a colour field holds when live: a number that prints as CSS does. */
class Color extends Number {
  get css(): string {
    return `#${this.valueOf().toString(16).padStart(6, "0")}`;
  }

  override toString(): string {
    return this.css;
  }

  toJSON(): string {
    return this.css;
  }
}

export class ColorField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, nullable: true, blank: false, initial: null };
  }

  /** A form sends an empty colour box as blank text. */
  override clean(value: unknown, options?: CleanOptions): unknown {
    return super.clean(value === "" && !this.blank ? undefined : value, options);
  }

  override _validateType(value: string): void {
    super._validateType(value);
    if (value !== "" && !/^#[0-9a-f]{6}$/i.test(value)) throw new Error("must be a valid color string");
  }

  override initialize(value: unknown): unknown {
    return typeof value === "string" && value !== "" ? new Color(parseInt(value.slice(1), 16)) : value;
  }

  override toObject(value: unknown): unknown {
    return value instanceof Color ? value.css : value;
  }
}
