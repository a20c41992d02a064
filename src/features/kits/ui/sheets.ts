import type { OppositionActor } from "../../../data/actors/opposition.ts";
import { loadGmScreen } from "../../../ui/gm-screen/open.ts";
import { partWith } from "../../../ui/sheets/phrase-lists.ts";
import { type SheetBody, SystemActorSheet } from "../../../ui/sheets/system-sheet.ts";
import { sheetPart } from "../../../ui/sheets/widgets.ts";
import type { PersonActor } from "../data/person.ts";
import { loadKits } from "../load.ts";

export class KitSheet extends SystemActorSheet<OppositionActor<"kit">> {
  static override DEFAULT_OPTIONS = { classes: ["gw-kit"], position: { width: 760, height: 660 } };

  static override PARTS = {
    header: sheetPart("items/header"),
    kit: partWith("kits/kit", "kits/notes", "kits/editor", "gm/parts"),
    prose: sheetPart("kits/prose"),
  };

  protected override readonly followsTable = true;

  protected override isBlank(): boolean {
    return this.document.items.size === 0 && !this.document.system.description && !this.document.system.notes;
  }

  protected override async loadBodies(): Promise<SheetBody[]> {
    return [(await loadGmScreen()).kitBody];
  }
}

export class PersonSheet extends SystemActorSheet<PersonActor> {
  static override DEFAULT_OPTIONS = { classes: ["gw-item"], position: { width: 440, height: 480 } };

  static override PARTS = {
    header: sheetPart("items/header"),
    person: sheetPart("kits/person"),
    description: sheetPart("items/description"),
  };

  protected override isBlank(): boolean {
    return !Object.values(this.document.system.toObject()).some(Boolean);
  }

  protected override async loadBodies(): Promise<SheetBody[]> {
    return [(await loadKits()).personBody];
  }
}
