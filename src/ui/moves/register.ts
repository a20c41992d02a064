import { onSessionEnd } from "../../operations/gm/session-end-steps.ts";
import { requestLoaders } from "../../operations/requests/request.ts";
import { fullKey } from "../../platform/i18n.ts";
import { movesAreOn } from "../../platform/move-settings.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { loadMoves } from "./loader.ts";
import { MoverSheet, MoveSheet } from "./shells.ts";

const HIDDEN_TYPES = ["hero", "unit", "move"];

export function registerMoves(): void {
  const { Actors, Items } = foundry.documents.collections;
  const asDefault = { makeDefault: true, label: fullKey("Sheet.label") };
  Actors.registerSheet(SYSTEM_ID, MoverSheet, { ...asDefault, types: ["hero", "unit"] });
  Items.registerSheet(SYSTEM_ID, MoveSheet, { ...asDefault, types: ["move"] });
  requestLoaders.set("moves", loadMoves);
  onSessionEnd(async (absent) => (movesAreOn() ? (await loadMoves()).sessionEndSteps(absent) : []));

  // A manifest cannot declare a type or a pack on a condition, so they are taken out of the lists as those are drawn.
  Hooks.on("renderDialogV2", (_dialog, element) => {
    const types = element.querySelector('select[name="type"]:has([value="character"], [value="talent"])');
    if (!movesAreOn()) for (const type of HIDDEN_TYPES) types?.querySelector(`[value="${type}"]`)?.remove();
  });
  Hooks.on("renderCompendiumDirectory", (_directory, element) => {
    if (!movesAreOn()) element.querySelector(`[data-pack="${SYSTEM_ID}.moves"]`)?.remove();
  });
}
