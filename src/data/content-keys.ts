import { features } from "../feature.ts";
import { randomId } from "../platform/ids.ts";

const CONTENT_TYPES = ["path", "talent", "background", "arcana", "treasure", "rule"] as const;
export type ContentType = (typeof CONTENT_TYPES)[number];

/** Gives a hand-made item a key as it is created, so that its copies share it. */
export function giveKey(item: Item.Implementation): void {
  const types = [...CONTENT_TYPES, ...features.flatMap(({ contentTypes = [] }) => contentTypes)];
  if (types.includes(item.type) && !foundry.utils.getProperty(item, "system.key"))
    item.updateSource({ system: { key: `id-${randomId()}` } });
}
