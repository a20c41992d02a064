import type { OppositionActor } from "../../data/actors/opposition.ts";
import { loadGmScreen } from "../gm-screen/open.ts";
import { partWith } from "./phrase-lists.ts";
import { type SheetBody, SystemActorSheet } from "./system-sheet.ts";
import { sheetPart } from "./widgets.ts";

/** A monster, an encounter or a faction. Players seldom open one, so its body comes with the GM screen. */
export class OppositionSheet extends SystemActorSheet<OppositionActor> {
  static override DEFAULT_OPTIONS = {
    classes: ["gw-opposition"],
    position: { width: 620, height: 620 },
  };

  static override PARTS = {
    header: sheetPart("items/header"),
    parts: partWith("gm/opposition", "gm/parts", "gm/monster", "gm/faction"),
    description: sheetPart("items/description"),
  };

  protected override readonly followsTable = true;

  protected override isBlank(): boolean {
    return this.document.items.size === 0;
  }

  protected override async loadBodies(): Promise<SheetBody[]> {
    return [(await loadGmScreen()).oppositionBody];
  }
}
