/** Maps that the table draws together, with tokens. See docs/exploring.md. */
import { isCard } from "../../data/messages/cards.ts";
import type { Feature } from "../../feature.ts";
import { t } from "../../platform/i18n.ts";
import { type Button, promptOf } from "../../ui/cards/view.ts";
import { isMap, MapData, visibleMaps } from "./data/map.ts";
import { loadMap, loadMapWindow } from "./load.ts";
import { MapSheet } from "./ui/sheet.ts";

declare module "../../data/actors/models.ts" {
  interface ActorModels {
    map: typeof MapData;
  }
}
declare module "../../rules/events.ts" {
  interface FeatureEvents {
    map: { type: "tokensGained"; user: string; count: number; to: number };
  }
}

function opening(uuid?: string): Button[] {
  const maps = visibleMaps().filter((each) => !uuid || each.uuid === uuid);
  const press = async () => (await loadMapWindow()).openMap(maps);
  return maps.length > 0 ? [{ label: t(uuid ? "Map.open" : "Map.name"), ...(!uuid && { icon: "fa-map" }), press }] : [];
}

/** A map belongs to all of its players, unless whoever creates it says otherwise. */
function shareNewMap(actor: Actor.Implementation, data: object): void {
  if (isMap(actor) && !foundry.utils.hasProperty(data, "ownership.default"))
    actor.updateSource({ ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } });
}

export const map: Feature = {
  id: "map",
  load: loadMap,
  start: () => void Hooks.on("preCreateActor", shareNewMap),
  actors: { map: MapData },
  tokens: { map: { bar: [], value: [], isUnique: true } },
  holds: { map: [] },
  sheets: [{ documentName: "Actor", types: ["map"], sheet: MapSheet }],
  prompts: (card) =>
    promptOf(isCard(card, "note") && card.system.topic === "mapExpanded" ? opening(card.system.actor) : []),
  barButtons: opening,
  api: {
    expandMap: async (which: unknown) => (await loadMap()).expandMap(which),
    addPoint: async (which: unknown, options?: Record<string, unknown>) => (await loadMap()).addPoint(which, options),
  },
};
