/**
 * Finds content by its stable key, in the world and in every compendium that this user may see. It reads packs' indexes,
 * so no document is loaded until one is asked for. Where two share a key the world's wins, and the system's comes last.
 * Only what belongs to the world's edition is listed.
 */
import { edition, listsLegacy } from "../platform/settings.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import type { TableFlags } from "../rules/content.ts";
import { belongsTo, type Edition } from "../rules/editions.ts";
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

export function firstOfEachKey<Entry extends Listing>(entries: Entry[]): Entry[] {
  const byKey = new Map(entries.toReversed().map((entry) => [entry.key, entry]));
  return [...byKey.values()].sort((a, b) => a.name.localeCompare(b.name));
}

export const listing = ({ name, img, uuid }: Omit<Indexed, "_id" | "flags">, key: string): Listing => ({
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
