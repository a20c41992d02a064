import css from "./moves.scss?inline";
import { updatePaths } from "../../../platform/documents.ts";
import { openWindow } from "../../../platform/generation.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { askToRemove } from "../../../ui/dialogs/ask-to-remove.ts";
import { CharacterSheet } from "../../../ui/sheets/character-sheet.ts";
import type { SheetBody } from "../../../ui/sheets/system-sheet.ts";
import type { AnySheet } from "../../../ui/sheets/sheet-actions.ts";
import { splitList } from "../../../ui/sheets/widgets.ts";
import { type Action, onFirstClick } from "../../../ui/windows/actions.ts";
import type { Opener } from "../../../ui/windows/form-window.ts";
import { isUnit } from "../data/actors.ts";
import { isParticipant, leaderOf, type Participant, participantAt } from "../data/figures.ts";
import { isMove, type MoveItem } from "../data/move.ts";
import { moveContext } from "./move-context.ts";
import { openMoveDialog } from "./move-dialog.ts";
import { openMoveEditor } from "./move-editor.ts";
import { moverContext, movesContext, movesListedOn } from "./mover-context.ts";
import { MoverSheet, MoveSheet } from "./sheets.ts";

async function makeListedMove(actor: Participant, uuid: string, sheet: Opener): Promise<void> {
  const move = (await movesListedOn(actor)).find((each) => each.uuid === uuid);
  const mover = isUnit(actor) ? leaderOf(actor) : actor;
  if (!move || !mover) throw new Refusal("Deleted");
  await openMoveDialog(mover, move, isUnit(actor) ? { unit: actor } : {}, sheet);
}

type Sheet = foundry.applications.api.DocumentSheetV2.Any & AnySheet;

/** A control names its move in its `data-uuid`. */
const onMove = (action: (move: MoveItem, sheet: Sheet) => unknown): Action<Sheet> =>
  onFirstClick(async (sheet, { uuid = "" }) => {
    const item: unknown = await fromUuid(uuid);
    if (!isMove(item)) throw new Refusal("Deleted");
    return action(item, sheet);
  });

const SHARED: Omit<SheetBody<Sheet>, "context"> = {
  styles: css,
  actions: {
    makeMove: onFirstClick((sheet, { uuid = "" }) => {
      const actor: unknown = sheet.document;
      return isParticipant(actor) && makeListedMove(actor, uuid, sheet);
    }),
    readMove: onMove(
      ({ sheet: moveSheet }, sheet) =>
        moveSheet instanceof foundry.applications.api.ApplicationV2 && openWindow(moveSheet, sheet),
    ),
  },
  editingActions: { editRules: onMove(openMoveEditor), removeMove: onMove(askToRemove) },
};

function saveMoverField(actor: Participant, field: string, { value, dataset }: HTMLInputElement): Promise<unknown> {
  const path = `system.relationships.${dataset.id ?? ""}`;
  const change =
    field === "tags" ? { tags: splitList(value) } : { actor: value, name: participantAt(value)?.name ?? "" };
  return updatePaths(actor, { [path]: change });
}

export const moverBody: SheetBody<MoverSheet> = {
  ...SHARED,
  context: ({ document }) => moverContext(document),
  saveField: ({ document }, field, input) => saveMoverField(document, field, input),
};

export const moveBody: SheetBody<MoveSheet> = { ...SHARED, context: ({ document }) => moveContext(document) };

export const graftBody: SheetBody<CharacterSheet> = {
  ...SHARED,
  context: async ({ document }) => ({ moves: await movesContext(document) }),
};
