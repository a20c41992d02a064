import * as fields from "../data/fields/index.ts";
import type { DocumentCollection } from "./document-collection.ts";
import {
  commonFields,
  directoryFields,
  EmbeddedCollectionField,
  subtypeFields,
  text,
  whole,
} from "./document-fields.ts";
import { Document } from "./document.ts";
import type { Folder } from "./folder.ts";

export class JournalEntryPage extends Document {
  declare name: string;
  declare type: string;
  declare title: { show: boolean; level: number };
  declare text: { format: number; content?: string; markdown?: string };
  declare sort: number;

  static override readonly documentName = "JournalEntryPage";

  static override defineSchema(): Record<string, fields.DataField> {
    return {
      ...commonFields(),
      ...subtypeFields("JournalEntryPage", "text"),
      name: text({ blank: false }),
      title: new fields.SchemaField({ show: new fields.BooleanField({ initial: true }), level: whole(1) }),
      text: new fields.SchemaField({
        format: whole(1),
        content: new fields.HTMLField({ required: false }),
        markdown: new fields.StringField(),
      }),
      src: text({ nullable: true, initial: null }),
      sort: whole(0),
      ownership: new fields.ObjectField({ initial: { default: -1 } }),
    };
  }
}

export class JournalEntry extends Document {
  declare name: string;
  declare folder: Folder | null;
  declare pages: DocumentCollection<JournalEntryPage>;

  static override readonly documentName = "JournalEntry";

  static override defineSchema(): Record<string, fields.DataField> {
    return { ...directoryFields(), pages: new EmbeddedCollectionField("JournalEntryPage") };
  }
}
