import type { Data } from "../../shared/objects.ts";
import type { DataField } from "../data/fields/index.ts";
import type { ActiveEffect } from "./active-effect.ts";
import type { Actor } from "./actor.ts";
import type { DocumentCollection } from "./document-collection.ts";
import { directoryFields, EmbeddedCollectionField, image, subtypeFields } from "./document-fields.ts";
import { Document } from "./document.ts";
import type { Folder } from "./folder.ts";

export class Item extends Document {
  declare name: string;
  declare type: string;
  declare img: string | null;
  declare system: Data;
  declare folder: Folder | null;
  declare sort: number;
  declare ownership: Record<string, number>;
  declare effects: DocumentCollection<ActiveEffect>;

  static override readonly documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  static getDefaultArtwork(_data?: Data): { img: string } {
    return { img: this.DEFAULT_ICON };
  }

  static override defineSchema(): Record<string, DataField> {
    return {
      ...directoryFields(),
      ...subtypeFields("Item"),
      img: image((data: Data) => (this.implementation as typeof Item).getDefaultArtwork(data).img),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  get actor(): Actor | null {
    return this.parent as Actor | null;
  }

  getRollData(): Data {
    return this.system;
  }
}
