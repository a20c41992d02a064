/**
 * Finds content by its stable key, in the world and in every compendium that this user may see. It reads packs' indexes,
 * so no document is loaded until one is asked for. Where two share a key the world's wins, and the system's comes last.
 * Only what belongs to the world's edition is listed.
 */
import { edition, listsLegacy } from "../platform/settings.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import type { TableFlags } from "../rules/content.ts";
import { belongsTo, type Edition, EDITIONS } from "../rules/editions.ts";
import type { ContentType } from "./content-keys.ts";

export type { ContentType };

export interface Listing {
  key: string;
  name: string;
  img: string;
  uuid: string;
}

export interface ContentListing extends Listing {
  /** A talent's path, or blank. */
  path: string;
  isCore: boolean;
  isLegacy: boolean;
  /** The key that a talent had in an earlier edition, or blank. */
  replaces: string;
}

export interface TableListing extends Listing {
  /** Its name within its crucible. */
  label: string;
  flags: Partial<TableFlags>;
}

/** Tables that are rolled together. A plain table is a crucible of one. */
export interface Crucible extends Listing {
  tables: TableListing[];
}

/** What a world document and an entry of a pack's index have in common. */
export interface Indexed {
  _id: string | null;
  uuid: string;
  name: string;
  img?: string | null;
  type?: string;
  system?: {
    key?: string;
    editions?: string[];
    path?: string;
    core?: unknown;
    legacy?: boolean;
    replaces?: string;
    rules?: unknown;
  };
  flags?: { [SYSTEM_ID]?: Partial<TableFlags> };
}

interface Pack {
  documentName: string;
  visible: boolean;
  metadata: { packageType: string };
  getIndex(options: { fields: string[] }): Promise<Iterable<Indexed>>;
}

/** Every item, table or actor of an edition that this user may see, with the given fields, in order of precedence. */
export async function indexed(
  documentName: "Item" | "RollTable" | "Actor",
  asked: string[],
  within = edition(),
): Promise<Indexed[]> {
  const fields = [...new Set([...asked, documentName === "Item" ? "system.editions" : `flags.${SYSTEM_ID}`])];
  const isSystems = (pack: Pack): number => Number(pack.metadata.packageType === "system");
  const packs = (game.packs.contents as unknown as Pack[])
    .filter((pack) => pack.documentName === documentName && pack.visible)
    .sort((a, b) => isSystems(a) - isSystems(b));
  const indexes = await Promise.all(packs.map((pack) => pack.getIndex({ fields })));
  const world = { Item: game.items, RollTable: game.tables, Actor: game.actors }[documentName].contents as (Indexed & {
    visible: boolean;
  })[];
  return [...world.filter(({ visible }) => visible), ...indexes.flatMap((index) => [...index])].filter(
    ({ system, flags }) => belongsTo(system?.editions ?? flags?.[SYSTEM_ID]?.editions, within),
  );
}

function firstOfEachKey<Entry extends Listing>(entries: Entry[]): Entry[] {
  const byKey = new Map(entries.toReversed().map((entry) => [entry.key, entry]));
  return [...byKey.values()].sort((a, b) => a.name.localeCompare(b.name));
}

const listing = ({ name, img, uuid }: Omit<Indexed, "_id" | "flags">, key: string): Listing => ({
  key,
  name,
  img: img ?? "",
  uuid,
});

/** An item that was stored without a key goes by its id. */
export const keyOf = (item: Pick<Indexed, "_id" | "system">): string =>
  item.system?.key?.length ? item.system.key : `id-${item._id ?? ""}`;

/** One entry for each key, by name, legacy talents included. */
export async function contentOf(type: ContentType, within: Edition): Promise<ContentListing[]> {
  const items = await indexed(
    "Item",
    ["system.key", "system.path", "system.core", "system.legacy", "system.replaces"],
    within,
  );
  return firstOfEachKey(
    items
      .filter((item) => item.type === type)
      .map((item) => ({
        ...listing(item, keyOf(item)),
        path: item.system?.path ?? "",
        isCore: item.system?.core === true,
        isLegacy: within.hasLegacyList && item.system?.legacy === true,
        replaces: item.system?.replaces ?? "",
      })),
  );
}

/** What the builder and the pickers offer. */
export const listContent = async (type: ContentType): Promise<ContentListing[]> =>
  (await contentOf(type, edition())).filter(({ isLegacy }) => !isLegacy || listsLegacy());

export const findContent = async (type: ContentType, key: string): Promise<ContentListing | undefined> =>
  (await contentOf(type, edition())).find((entry) => entry.key === key);

export async function loadContent<Type extends ContentType>(
  type: Type,
  key: string,
): Promise<Item.OfType<Type> | undefined> {
  const entry = await findContent(type, key);
  const item: unknown = entry && (await fromUuid(entry.uuid));
  return item instanceof Item ? (item as Item.OfType<Type>) : undefined;
}

/** A crucible's tables are named "Crucible: Table". Reading that follows a renaming or a translation. */
function namesOf({ name, flags }: Pick<TableListing, "name" | "flags">): [crucible: string, table: string] {
  const [, crucible, table] = /^(.+?)\s*[:：]\s*(.+)$/.exec(name) ?? [];
  return flags.crucible ? [crucible ?? flags.crucible.name, table ?? name] : [name, name];
}

/** A table that has no key goes by its uuid. */
export function tableListing(table: Indexed): TableListing {
  const flags = table.flags?.[SYSTEM_ID] ?? {};
  return { ...listing(table, flags.key ?? table.uuid), flags, label: namesOf({ name: table.name, flags })[1] };
}

export const listTables = async (within = edition()): Promise<TableListing[]> =>
  firstOfEachKey((await indexed("RollTable", [], within)).map(tableListing));

/** A talent that was kept from another edition still finds the tables that it names. */
async function inNearestEdition<Found>(
  find: (within: Edition) => Promise<Found | undefined>,
): Promise<Found | undefined> {
  for (const within of new Set([edition(), ...Object.values(EDITIONS)])) {
    const found = await find(within);
    if (found) return found;
  }
  return undefined;
}

const tableIn = async (key: string, within: Edition): Promise<TableListing | undefined> =>
  (await listTables(within)).find((table) => table.key === key || table.uuid === key);

export const findTable = (key: string): Promise<TableListing | undefined> =>
  inNearestEdition((within) => tableIn(key, within));

export const crucibleOfOne = (table: TableListing): Crucible => ({ ...table, tables: [table] });

/** Every crucible, and every table that is in none. */
export async function listCrucibles(within = edition()): Promise<Crucible[]> {
  const orderOf = ({ flags }: TableListing): number => flags.crucible?.order ?? 0;
  const crucibles = new Map<string, Crucible>();
  for (const table of (await listTables(within)).sort((a, b) => orderOf(a) - orderOf(b))) {
    const key = table.flags.crucible?.key ?? table.key;
    const crucible = crucibles.get(key) ?? { ...listing(table, key), name: namesOf(table)[0], tables: [] };
    crucibles.set(key, { ...crucible, tables: [...crucible.tables, table] });
  }
  return firstOfEachKey([...crucibles.values()]);
}

/** The key may also be that of one table of a crucible, which is then rolled alone. */
export const findCrucible = (key: string): Promise<Crucible | undefined> =>
  inNearestEdition(async (within) => {
    const whole = (await listCrucibles(within)).find((crucible) => crucible.key === key);
    const table = whole ? undefined : await tableIn(key, within);
    return whole ?? (table && crucibleOfOne(table));
  });
