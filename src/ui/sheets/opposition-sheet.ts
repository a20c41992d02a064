import type { OppositionActor } from "../../data/actors/opposition.ts";
import { BOARD_ACTIONS } from "../gm-screen/open.ts";
import { partWith } from "./phrase-lists.ts";
import { editingActions, SystemActorSheet } from "./system-sheet.ts";
import { sheetPart } from "./widgets.ts";

/** A monster, an encounter or a faction. Players seldom open one, so what it shows and does is loaded on first use. */
export class OppositionSheet extends SystemActorSheet<OppositionActor> {
  static override DEFAULT_OPTIONS = {
    classes: ["gw-opposition"],
    position: { width: 620, height: 620 },
    actions: editingActions<OppositionSheet>(BOARD_ACTIONS),
  };

  static override PARTS = {
    header: sheetPart("items/header"),
    parts: partWith("gm/opposition", "gm/parts", "gm/monster", "gm/faction"),
    description: sheetPart("items/description"),
  };

  protected override isBlank(): boolean {
    return this.document.items.size === 0;
  }

  protected override async contextFor(): Promise<object> {
    return (await import("../gm-screen/opposition-context.ts")).oppositionContext(this.document);
  }
}
