import { myCharacters } from "../../data/actors/character.ts";
import type { ChallengeItem } from "../../data/items/challenge.ts";
import { makeChallengeMove, rollPool } from "../../operations/on-demand.ts";
import { rollFromClick } from "../dialogs/roll-dialog.ts";
import { openCallDialog } from "../on-demand.ts";
import { once } from "../windows/actions.ts";
import { withPhrases } from "./phrase-lists.ts";
import { editingActions, SystemItemSheet } from "./system-sheet.ts";
import { sheetPart } from "./widgets.ts";

const ACTIONS = editingActions<ChallengeSheet>({
  rollPool: once((_, { pool = "" }) => rollPool(pool)),
  call: once((sheet) => openCallDialog({ pool: sheet.document.uuid }, { from: sheet })),
  rollPower: once((sheet, _, event) => {
    const { uuid, system } = sheet.document;
    return rollFromClick(event, myCharacters()[0], { kind: "power", powerPool: uuid, dice: system.pool.value }, sheet);
  }),
  makeMove: once(({ document }, { id = "" }, { shiftKey }) =>
    makeChallengeMove(document, document.system.moves[id]?.text ?? "", shiftKey),
  ),
  refill: async ({ document }) => (await import("../../operations/gm/prepare.ts")).refill(document),
  copyOut: once(async (sheet) => (await import("../gm-screen/copy-window.ts")).showNotation(sheet.document, sheet)),
});

export class ChallengeSheet extends SystemItemSheet<ChallengeItem> {
  static override DEFAULT_OPTIONS = { classes: ["gw-item"], position: { width: 440, height: 560 }, actions: ACTIONS };

  static override PARTS = {
    header: sheetPart("items/header"),
    challenge: withPhrases("items/challenge"),
    description: sheetPart("items/description"),
  };

  protected override isBlank(): boolean {
    const { traits, moves, pool, inPlay, description } = this.document.system;
    return Object.keys({ ...traits, ...moves }).length === 0 && !description && pool.value === pool.max && !inPlay;
  }

  protected override async contextFor(): Promise<object> {
    return (await import("./challenge-context.ts")).challengeContext(this.document);
  }
}
