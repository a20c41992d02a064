import type { Data } from "../../shared/objects.ts";
import * as fields from "../data/fields/index.ts";
import { storeSetting } from "../game/settings.ts";
import { commonFields, text } from "./document-fields.ts";
import { Document } from "./document.ts";

/** The stored value of a world setting, or of one user's setting. */
export class Setting extends Document {
  declare key: string;
  declare value: unknown;

  static override readonly documentName = "Setting";

  static override defineSchema(): Record<string, fields.DataField> {
    return {
      ...commonFields(),
      key: text({ blank: false }),
      value: new fields.JSONField({ required: true, nullable: true }),
      user: new fields.DocumentIdField(),
    };
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    storeSetting(this._source, { options, userId });
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    storeSetting(this._source, { options, userId });
  }
}
