/** The map's window. */
import css from "./map.scss?inline";
import { t } from "../../../platform/i18n.ts";
import type { SheetBody } from "../../../ui/sheets/system-sheet.ts";
import { ask } from "../../../ui/windows/ask.ts";
import { showSheet } from "../../../ui/windows/show-sheet.ts";
import { outerMapOf } from "../data/contents.ts";
import type { MapActor } from "../data/map.ts";
import { DRAWING_ACTIONS, saveMapField, VIEWING_ACTIONS } from "./actions.ts";
import { mapContext } from "./context.ts";
import { deskOf } from "./desk.ts";
import { boardOf } from "./drawing-board.ts";
import type { MapSheet } from "./sheet.ts";

export const mapBody: SheetBody<MapSheet> = {
  styles: css,
  context: mapContext,
  actions: VIEWING_ACTIONS,
  editingActions: DRAWING_ACTIONS,
  saveField: saveMapField,
};

/** Call it whenever the rest of the window has been drawn. */
export function inkMap(sheet: MapSheet): void {
  const board = boardOf(sheet);
  if (!board) return;
  board.show();
  const desk = deskOf(sheet);
  const selector =
    desk.focusNext === "label" ? `[data-field="label"][data-id="${CSS.escape(desk.pickedId)}"]` : ".gw-map-paper";
  const control = desk.focusNext && sheet.element.querySelector<HTMLElement>(selector);
  if (!control) return;
  control.focus();
  desk.focusNext = undefined;
}

/** A map that is a point on another is reached from there. */
export function openMap(maps: readonly MapActor[]): Promise<void> {
  const outermost = maps.filter((map) => !outerMapOf(map));
  const offered = outermost.length > 0 ? outermost : maps;
  if (offered[0] && offered.length === 1) return showSheet(offered[0]);
  return ask({
    title: t("Map.name"),
    buttons: offered.map(({ uuid, name }) => ({ value: uuid, label: name })),
    answer: ({ button }) => Promise.all(offered.filter(({ uuid }) => uuid === button).map(showSheet)),
  });
}
