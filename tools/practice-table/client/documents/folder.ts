import * as fields from "../data/fields/index.ts";
import { game } from "../game/game.ts";
import { commonFields, ForeignDocumentField, text, whole } from "./document-fields.ts";
import { Document } from "./document.ts";

export class Folder extends Document {
  declare name: string;
  declare type: string;
  declare folder: Folder | null;
  declare sort: number;

  static override readonly documentName = "Folder";

  static override defineSchema(): Record<string, fields.DataField> {
    return {
      ...commonFields(),
      name: text({ blank: false }),
      type: text({ choices: ["Actor", "Item", "JournalEntry", "RollTable", "Macro", "Scene"] }),
      description: new fields.HTMLField(),
      folder: new ForeignDocumentField("Folder"),
      sorting: text({ choices: ["a", "m"], initial: "a" }),
      sort: whole(0),
      color: text({ nullable: true, initial: null }),
    };
  }

  /** Documents in the world, and index entries in a pack. */
  get contents(): object[] {
    if (this.compendium) return this.compendium.index.filter((entry) => entry.folder === this.id);
    return game.collections.get(this.type)?.filter((document) => document._source.folder === this.id) ?? [];
  }
}
