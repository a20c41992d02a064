import type { ChallengeItem } from "../../data/items/challenge.ts";
import { isKnown } from "../../data/secrets.ts";
import { actingCharacter } from "../../data/tokens.ts";
import { refill } from "../../operations/gm/parts.ts";
import { makeChallengeMove } from "../../operations/gm/suspense.ts";
import { rollPool } from "../../operations/pools/roll-pool.ts";
import { updatePaths } from "../../platform/documents.ts";
import { openCallDialog } from "../dialogs/call-dialog.ts";
import { rollFromClick } from "../dialogs/roll-dialog.ts";
import { loadGmScreen } from "../gm-screen/open.ts";
import { onFirstClick } from "../windows/actions.ts";
import { challengeContext, LINK_LISTS } from "./challenge-context.ts";
import { withPhrases } from "./phrase-lists.ts";
import { editingActions, SystemItemSheet } from "./system-sheet.ts";
import { sheetPart } from "./widgets.ts";

const ACTIONS = editingActions<ChallengeSheet>({
  rollPool: onFirstClick((_, { pool = "" }) => rollPool(pool)),
  call: onFirstClick((sheet) => openCallDialog({ pool: sheet.document.uuid }, { from: sheet })),
  rollPower: onFirstClick((sheet, _, event) => {
    const { uuid, system } = sheet.document;
    return rollFromClick(event, actingCharacter(), { kind: "power", powerPool: uuid, dice: system.pool.value }, sheet);
  }),
  makeMove: onFirstClick(({ document }, { id = "" }, { shiftKey }) =>
    makeChallengeMove(document, document.system.moves[id]?.text ?? "", shiftKey),
  ),
  refill: async ({ document }) => refill(document),
  copyOut: onFirstClick(async (sheet) => (await loadGmScreen()).showNotation(sheet.document, sheet)),
});

export class ChallengeSheet extends SystemItemSheet<ChallengeItem> {
  static override DEFAULT_OPTIONS = { classes: ["gw-item"], position: { width: 440, height: 560 }, actions: ACTIONS };

  static override PARTS = {
    header: sheetPart("items/header"),
    challenge: withPhrases("items/challenge"),
    description: sheetPart("items/description"),
  };

  protected override readonly followsTable = true;

  protected override isLimited(): boolean {
    return super.isLimited() || !isKnown(this.document);
  }

  protected override isBlank(): boolean {
    const { traits, moves, pool, inPlay, description } = this.document.system;
    return Object.keys({ ...traits, ...moves }).length === 0 && !description && pool.value === pool.max && !inPlay;
  }

  protected override async saveField(field: string, { value, checked }: HTMLInputElement): Promise<unknown> {
    const list = LINK_LISTS.find((each) => each === field);
    const others = list ? this.document.system[list].filter((id) => id !== value) : [];
    return list && updatePaths(this.document, { [`system.${list}`]: checked ? [...others, value] : others });
  }

  protected override async contextFor(): Promise<object> {
    return challengeContext(this.document);
  }
}
