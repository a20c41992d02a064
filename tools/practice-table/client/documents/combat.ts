/** A combat has no tracker and no combatants here. It exists so that a system can say what becomes of its turns. */
import * as fields from "../data/fields/index.ts";
import { commonFields, whole } from "./document-fields.ts";
import { Document } from "./document.ts";

export class Combat extends Document {
  declare round: number;
  declare turn: number | null;

  static override readonly documentName = "Combat";

  static override defineSchema(): Record<string, fields.DataField> {
    return {
      ...commonFields(),
      round: whole(0),
      turn: new fields.NumberField({ required: true, integer: true, min: 0, initial: null }),
    };
  }

  async startCombat(): Promise<this> {
    await this.update({ round: 1, turn: 0 });
    return this;
  }
}
