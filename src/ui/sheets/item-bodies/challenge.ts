import css from "../../../../styles/challenge.scss?inline";
import type { ChallengeItem } from "../../../data/items/challenge.ts";
import { actingCharacter } from "../../../data/tokens.ts";
import { refill } from "../../../operations/gm/parts.ts";
import { makeChallengeMove } from "../../../operations/gm/suspense.ts";
import { rollPool } from "../../../operations/pools/roll-pool.ts";
import { updatePaths } from "../../../platform/documents.ts";
import { openCallDialog } from "../../dialogs/call-dialog.ts";
import { rollFromClick } from "../../dialogs/roll-dialog.ts";
import { loadGmScreen } from "../../gm-screen/open.ts";
import { onFirstClick } from "../../windows/actions.ts";
import { challengeContext, LINK_LISTS } from "../challenge-context.ts";
import type { SheetBody, SystemItemSheet } from "../system-sheet.ts";

export const challengeBody: SheetBody<InstanceType<typeof SystemItemSheet<ChallengeItem>>> = {
  styles: css,
  context: ({ document }) => challengeContext(document),
  editingActions: {
    rollPool: onFirstClick((_, { pool = "" }) => rollPool(pool)),
    call: onFirstClick((sheet) => openCallDialog({ pool: sheet.document.uuid }, { from: sheet })),
    rollPower: onFirstClick((sheet, _, event) => {
      const { uuid, system } = sheet.document;
      return rollFromClick(
        event,
        actingCharacter(),
        { kind: "power", powerPool: uuid, dice: system.pool.value },
        sheet,
      );
    }),
    makeMove: onFirstClick(({ document }, { id = "" }, { shiftKey }) =>
      makeChallengeMove(document, document.system.moves[id]?.text ?? "", shiftKey),
    ),
    refill: async ({ document }) => refill(document),
    copyOut: onFirstClick(async (sheet) => (await loadGmScreen()).showNotation(sheet.document, sheet)),
  },
  async saveField({ document }, field, { value, checked }) {
    const list = LINK_LISTS.find((each) => each === field);
    const others = list ? document.system[list].filter((id) => id !== value) : [];
    return list && updatePaths(document, { [`system.${list}`]: checked ? [...others, value] : others });
  },
};
