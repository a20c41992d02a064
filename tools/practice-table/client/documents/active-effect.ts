import * as fields from "../data/fields/index.ts";
import { CONFIG } from "../game/config.ts";
import { game } from "../game/game.ts";
import { commonFields, image, subtypeFields, text } from "./document-fields.ts";
import { Document } from "./document.ts";

/** An effect here only carries statuses: it has no changes and no duration. */
export class ActiveEffect extends Document {
  declare name: string;
  declare img: string | null;
  declare disabled: boolean;
  declare statuses: Set<string>;

  static override readonly documentName = "ActiveEffect";

  static override defineSchema(): Record<string, fields.DataField> {
    return {
      ...commonFields(),
      ...subtypeFields("ActiveEffect", "base"),
      name: text({ blank: false }),
      img: image(),
      description: new fields.HTMLField(),
      disabled: new fields.BooleanField(),
      statuses: new fields.SetField(text({ blank: false })),
    };
  }

  static fromStatusEffect(statusId: string): Promise<Document> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) return Promise.reject(new Error(`Invalid status ID "${statusId}"`));
    const data = { ...status, name: game.i18n.localize(status.name), statuses: [statusId] };
    return Promise.resolve(new this.implementation(data));
  }
}
