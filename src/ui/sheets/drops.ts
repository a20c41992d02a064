/** An item is dropped on an actor only if that actor's sheet can show it. */
import { features } from "../../feature.ts";
import { t } from "../../platform/i18n.ts";
import { warn } from "../../platform/notices.ts";
import { shownTabs } from "./character-tabs.ts";

const SHOWN: Record<string, readonly string[]> = {
  character: ["path", "talent", "background", "arcana", "treasure"],
  monster: ["challenge"],
  encounter: ["challenge"],
  faction: ["challenge"],
  kit: ["challenge"],
};

function typesShownOn({ type }: Actor.Implementation): string[] | undefined {
  const own = SHOWN[type] ?? features.find(({ holds }) => holds?.[type])?.holds?.[type];
  const onTabs = type === "character" ? shownTabs().flatMap(({ itemTypes }) => itemTypes) : [];
  return own && [...own, ...onTabs];
}

export function refuseItemsThatCannotBeShown(): void {
  Hooks.on("dropActorSheetData", (actor, _, data) => {
    const { type, uuid } = data as { type?: string; uuid?: string };
    // An entry of a compendium's index has the name and the type too.
    const item = (type === "Item" && uuid && fromUuidSync(uuid, { strict: false })) as {
      name?: string;
      type?: string;
    } | null;
    if (!item?.type || typesShownOn(actor)?.includes(item.type) !== false) return true;
    const kind = game.i18n.localize(`TYPES.Item.${item.type}`);
    warn(t("Sheet.cannotHold", { name: actor.name, item: item.name ?? "", kind }));
    return false;
  });
}
