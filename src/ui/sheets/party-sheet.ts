import type { PartyActor } from "../../data/actors/party.ts";
import { handlers, once } from "../windows/actions.ts";
import { showSheet } from "../windows/show-sheet.ts";
import { editingActions, type RenderOptions, SystemActorSheet } from "./system-sheet.ts";
import { sheetPart } from "./widgets.ts";

const actions = () => import("../campaign/party-actions.ts");
const view = () => import("../campaign/party-context.ts");

/** Only a shell, so that the rest loads when a party is first opened. */
export class PartySheet extends SystemActorSheet<PartyActor> {
  static override DEFAULT_OPTIONS = {
    classes: ["gw-party"],
    position: { width: 680, height: 620 },
    actions: {
      ...handlers<PartySheet>({ open: async (_, { uuid = "" }) => showSheet((await fromUuid(uuid)) as Actor) }),
      ...editingActions<PartySheet>({
        party: once(async (sheet, data) => (await actions()).PARTY_ACTIONS[data.does ?? ""]?.(sheet, data.id ?? "")),
      }),
    },
  };

  static override PARTS = { party: sheetPart("campaign/party"), notes: sheetPart("campaign/party-notes") };

  protected override isBlank(): boolean {
    const { theme, setting, concepts, arc } = this.document.system;
    return !(theme || setting || concepts.first || arc);
  }

  protected override async contextFor(): Promise<object> {
    return (await view()).partyContext(this.document, this.isEditing);
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    (await view()).addPartyStyles(this.element);
  }

  protected override async saveField(field: string, input: HTMLInputElement): Promise<void> {
    await (await actions()).saveMemberField(this.document, field, input);
  }
}
