/** The lists of talents and tables on a path's or a background's sheet. They are stored as keys. */
import type { BackgroundItem } from "../../data/items/background.ts";
import { contentOf, type Indexed, keyOf, type Listing } from "../../data/content.ts";
import { listCrucibles, listTables, tableListing } from "../../data/tables.ts";
import { isPath, type PathItem } from "../../data/items/path.ts";
import { isTalent } from "../../data/items/talent.ts";
import { updatePaths } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { KeyedQueue } from "../../platform/queue.ts";
import { edition } from "../../platform/settings.ts";
import { belongsTo, type Edition, editionCalled } from "../../rules/editions.ts";
import { Refusal } from "../../rules/refusal.ts";
import { showSheet } from "../windows/show-sheet.ts";

export type ListingItem = PathItem | BackgroundItem;

/** A list is replaced whole, so one quick drop must be stored before the next reads it. */
const edits = new KeyedQueue();

const change = (item: ListingItem, changes: () => Record<string, unknown>): Promise<unknown> =>
  edits.run(item.uuid, () => updatePaths(item, changes()));

const found = (keys: string[], among: Listing[]): Partial<Listing>[] =>
  keys.map((key) => among.find((entry) => entry.key === key) ?? { key, name: t("Item.missing", { key }) });

const others = (keys: string[], among: Listing[]): object[] =>
  among.filter(({ key }) => !keys.includes(key)).map(({ key, name }) => ({ value: key, label: name }));

/** An entry of another edition than the world's lists that edition's talents and tables. */
const editionOf = ({ system }: ListingItem): Edition =>
  belongsTo(system.editions, edition()) ? edition() : (editionCalled(system.editions[0]) ?? edition());

export async function listingsOf(item: ListingItem): Promise<object> {
  const talents = await contentOf("talent", editionOf(item));
  const core = isPath(item) && item.system.core ? [item.system.core] : [];
  const lists = {
    core: found(core, talents),
    talents: found(item.system.talents, talents),
    otherTalents: others([...core, ...item.system.talents], talents),
  };
  if (!isPath(item)) return lists;
  const [crucibles, tables] = await Promise.all([listCrucibles(editionOf(item)), listTables(editionOf(item))]);
  const keys = item.system.tables;
  return { ...lists, tables: found(keys, [...crucibles, ...tables]), otherTables: others(keys, crucibles) };
}

export async function openListed(uuid: string): Promise<void> {
  const item: unknown = await fromUuid(uuid);
  if (!(item instanceof Item)) throw new Refusal("Deleted");
  await showSheet(item);
}

/** A path's first talent is its core. */
export const addTalent = (item: ListingItem, key: string): Promise<unknown> =>
  change(item, () => {
    if (item.system.talents.includes(key) || (isPath(item) && item.system.core === key)) return {};
    return isPath(item) && !item.system.core
      ? { "system.core": key }
      : { "system.talents": [...item.system.talents, key] };
  });

export const addTable = (item: ListingItem, key: string): Promise<unknown> =>
  change(item, () => (isPath(item) ? { "system.tables": [...new Set([...item.system.tables, key])] } : {}));

export const makeCore = (path: PathItem, key: string): Promise<unknown> =>
  change(path, () => ({
    "system.core": key,
    "system.talents": [path.system.core, ...path.system.talents].filter((other) => other && other !== key),
  }));

export const unlist = (item: ListingItem, list: string, key: string): Promise<unknown> =>
  change(item, () => {
    const stored = foundry.utils.getProperty(item, `system.${list}`) as string | string[];
    return { [`system.${list}`]: Array.isArray(stored) ? stored.filter((other) => other !== key) : "" };
  });

export async function addDropped(item: ListingItem, uuid: string): Promise<unknown> {
  const dropped: unknown = await fromUuid(uuid);
  if (dropped instanceof RollTable && isPath(item)) {
    const { key, flags } = tableListing(dropped as Indexed);
    return addTable(item, flags.crucible?.key ?? key);
  }
  if (!isTalent(dropped)) throw new Refusal(isPath(item) ? "NotForPath" : "NotATalent");
  const key = keyOf(dropped);
  if (!(await contentOf("talent", editionOf(item))).some((talent) => talent.key === key))
    throw new Refusal("TalentNotListed", { name: dropped.name });
  return addTalent(item, key);
}
