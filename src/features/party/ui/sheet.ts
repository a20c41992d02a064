import { attempt } from "../../../platform/notices.ts";
import { dropAsFoundryDoes, type SheetBody, SystemActorSheet } from "../../../ui/sheets/system-sheet.ts";
import { sheetPart } from "../../../ui/sheets/widgets.ts";
import type { PartyActor } from "../data/party.ts";
import { loadParty } from "../load.ts";

export class PartySheet extends SystemActorSheet<PartyActor> {
  static override DEFAULT_OPTIONS = { classes: ["gw-party"], position: { width: 680, height: 620 } };

  static override PARTS = { party: sheetPart("party/party"), notes: sheetPart("party/party-notes") };

  protected override readonly followsTable = true;

  protected override isBlank(): boolean {
    const { theme, setting, concepts, arc } = this.document.system;
    return !(theme || setting || concepts.first || arc);
  }

  protected override async loadBodies(): Promise<SheetBody[]> {
    return (await loadParty()).partyBodies();
  }

  protected async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown> {
    const { changesHands, handOver } = await import("../../../operations/characters/belongings.ts");
    if (!this.isEditable || !changesHands(item, this.document)) return dropAsFoundryDoes(this, event, item);
    await attempt(() => handOver(item, this.document));
    return null;
  }
}
