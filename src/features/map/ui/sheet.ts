import { type RenderOptions, type SheetBody, SystemActorSheet } from "../../../ui/sheets/system-sheet.ts";
import { sheetPart } from "../../../ui/sheets/widgets.ts";
import type { MapActor } from "../data/map.ts";
import { loadMapWindow } from "../load.ts";

export class MapSheet extends SystemActorSheet<MapActor> {
  static override DEFAULT_OPTIONS = { classes: ["gw-map"], position: { width: 1060, height: 680 } };

  static override PARTS = {
    header: sheetPart("map/header"),
    tools: sheetPart("map/tools"),
    paper: sheetPart("map/paper"),
    side: sheetPart("map/side"),
  };

  protected override readonly followsTable = true;

  protected override isBlank(): boolean {
    return false;
  }

  /** The paper is inked mark by mark, and never drawn afresh. */
  override isBeingWritten(partId: string): boolean {
    return partId === "paper" ? this.parts.paper?.isConnected === true : super.isBeingWritten(partId);
  }

  protected override async loadBodies(): Promise<SheetBody[]> {
    return [(await loadMapWindow()).mapBody];
  }

  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    (await loadMapWindow()).inkMap(this);
  }
}
