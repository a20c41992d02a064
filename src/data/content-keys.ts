import { randomId } from "../platform/ids.ts";

const CONTENT_TYPES = ["path", "talent", "background", "arcana", "treasure", "move"] as const;
export type ContentType = (typeof CONTENT_TYPES)[number];

/** Gives a hand-made item a key as it is created, so that its copies share it. */
export function giveKey(item: Item.Implementation): void {
  if (CONTENT_TYPES.some((type) => type === item.type) && !foundry.utils.getProperty(item, "system.key"))
    item.updateSource({ system: { key: `id-${randomId()}` } });
}
