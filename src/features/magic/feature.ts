/** Crucibles rolled onto cards, and rituals. See docs/magic.md. */
import type { Card } from "../../data/messages/cards.ts";
import type { Feature } from "../../feature.ts";
import type { Part } from "../../operations/jobs/job.ts";
import { t } from "../../platform/i18n.ts";
import { linkElement, listenToLinks } from "../../ui/shortcuts/enrichers.ts";
import { ADDED, addToList } from "../../ui/windows/list-buttons.ts";
import { CrucibleData, RitualData } from "./data/cards.ts";

declare module "../../data/messages/card-data.ts" {
  interface CardModels {
    crucible: typeof CrucibleData;
    ritual: typeof RitualData;
  }
}

const load = (): Promise<typeof import("./index.ts")> => import("./index.ts");

/** Buttons in Foundry's own windows: on a table's sheet, and over the lists of tables and items. */
function addButtons(): void {
  Hooks.on("renderRollTableDirectory", (_, list) =>
    addToList(list, t("Crucible.choose"), async () => (await load()).chooseCrucible()),
  );
  Hooks.on("renderItemDirectory", (_, list) =>
    addToList(list, t("Ritual.begin"), async () => (await load()).openRitualDialog()),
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

export const magic: Feature = {
  id: "magic",
  load,
  start: addButtons,
  cards: {
    crucible: { model: CrucibleData, view: async (card: Card<"crucible">) => (await load()).crucibleView(card) },
    ritual: { model: RitualData, view: async (card: Card<"ritual">) => (await load()).ritualView(card) },
  },
  links: {
    crucible: {
      icon: "fa-flask",
      follow: async (key) => (await load()).rollCrucible(key),
      embed: async (key, link) => (await load()).embedCrucible(key, link),
    },
    ritual: { icon: "fa-anchor", follow: async (text) => (await load()).followRitualLink(text) },
    table: { icon: "fa-flask", follow: async (uuid) => (await load()).rollTableAt(uuid), isUntyped: true },
  },
  async onOffersTaken(actor, { crucibles }) {
    const parts: Part[] = [];
    for (const key of crucibles) parts.push({ steps: [], draft: await (await load()).crucibleCard(key, actor) });
    return parts;
  },
};
