/** Finds tables and crucibles by key, wherever `content.ts` finds items. */
import { edition } from "../platform/settings.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import type { TableFlags } from "../rules/content.ts";
import { type Edition, EDITIONS } from "../rules/editions.ts";
import { firstOfEachKey, type Indexed, indexed, type Listing, listing } from "./content.ts";

export interface TableListing extends Listing {
  /** Its name within its crucible. */
  label: string;
  flags: Partial<TableFlags>;
}

/** Tables that are rolled together. A plain table is a crucible of one. */
export interface Crucible extends Listing {
  tables: TableListing[];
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
