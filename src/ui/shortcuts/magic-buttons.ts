/** Buttons in Foundry's own windows: on a table's sheet, and over the lists of tables and items. */
import { isRepeatClick } from "../../platform/html.ts";
import { t } from "../../platform/i18n.ts";
import { attempt } from "../../platform/refusal.ts";
import { linkElement, listenToLinks } from "./enrichers.ts";

const ADDED = "gw-added";

export function addToList(list: HTMLElement, label: string, press: () => Promise<unknown>): void {
  if (list.querySelector(`.${ADDED}`)) return;
  const button = Object.assign(document.createElement("button"), { type: "button", className: ADDED });
  button.textContent = label;
  button.addEventListener("click", (event) => void (isRepeatClick(event) || attempt(press)));
  list.querySelector(".header-actions")?.append(button);
}

export function registerMagicButtons(): void {
  Hooks.on("renderRollTableDirectory", (_, list) =>
    addToList(list, t("Crucible.choose"), async () =>
      (await import("../crucibles/choose-crucible.ts")).chooseCrucible(),
    ),
  );
  Hooks.on("renderItemDirectory", (_, list) =>
    addToList(list, t("Ritual.begin"), async () => (await import("../dialogs/ritual-dialog.ts")).openRitualDialog()),
  );
  // A link, since Foundry disables the buttons of a sheet in a locked compendium.
  Hooks.on("renderRollTableSheet", ({ document: table }, sheet) => {
    const link = linkElement("table", table.uuid, t("Crucible.rollHere"));
    link.classList.add(ADDED);
    listenToLinks(link);
    sheet.querySelector(`.${ADDED}`)?.remove();
    sheet.querySelector(".window-content")?.prepend(link);
  });
}
