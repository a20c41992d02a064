import { isUnit } from "../../data/moves/actors.ts";
import { isParticipant, leaderOf, type Participant, participantAt } from "../../data/moves/figures.ts";
import { isMove } from "../../data/moves/move.ts";
import { updatePaths } from "../../platform/documents.ts";
import { openWindow } from "../../platform/generation.ts";
import { t } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import { splitList } from "../sheets/widgets.ts";
import { ask, confirmWith } from "../windows/ask.ts";
import { openMoveDialog } from "./move-dialog.ts";
import { movesListedOn } from "./mover-context.ts";
import type { AnySheet } from "./shells.ts";

async function makeListedMove(actor: Participant, uuid: string, sheet: AnySheet): Promise<void> {
  const move = (await movesListedOn(actor)).find((each) => each.uuid === uuid);
  const mover = isUnit(actor) ? leaderOf(actor) : actor;
  if (!move || !mover) throw new Refusal("Deleted");
  await openMoveDialog(mover, move, isUnit(actor) ? { unit: actor } : {}, sheet);
}

/** Does what a control's `data-do` names, to the move in its `data-uuid`. */
export async function act(sheet: AnySheet, { do: action, uuid = "" }: DOMStringMap): Promise<void> {
  const actor: unknown = sheet.document;
  if (action === "make" && isParticipant(actor)) return makeListedMove(actor, uuid, sheet);
  const item: unknown = await fromUuid(uuid);
  if (!isMove(item)) throw new Refusal("Deleted");
  if (action === "read" && item.sheet instanceof foundry.applications.api.ApplicationV2)
    await openWindow(item.sheet, sheet);
  if (action === "editRules" && sheet.isEditable) await (await import("./move-editor.ts")).openMoveEditor(item, sheet);
  if (action === "remove" && sheet.isEditable) {
    const [title, hint] = [t("Sheet.remove"), t("Sheet.confirmRemove", { name: item.name })];
    await ask({ title, hint, buttons: confirmWith(title), answer: () => item.delete() }, sheet);
  }
}

export function saveMoverField(
  actor: Participant,
  field: string,
  { value, dataset }: HTMLInputElement,
): Promise<unknown> {
  const path = `system.relationships.${dataset.id ?? ""}`;
  const change =
    field === "tags" ? { tags: splitList(value) } : { actor: value, name: participantAt(value)?.name ?? "" };
  return updatePaths(actor, { [path]: change });
}
