/**
 * An adventure is stored as a journal whose flags list all that comes with it. That takes only ordinary compendiums,
 * and lets a module's ready characters take the system's talents as they are on the day of the import.
 */
import { sortValue, SYSTEM_ID } from "./stored.ts";

const OBSERVER = 2;
const OWNER = 3;

export interface Source {
  _id: string;
  name: string;
  [field: string]: unknown;
}

/** An item to copy from a compendium, with what has been chosen for it. */
export interface ItemReference {
  uuid: string;
  choices?: Record<string, string[]>;
}

export interface AdventureContents {
  /** Its party and characters. */
  actors: (Source & { items: ItemReference[] })[];
  /** The uuids of the compendium actors and items that it brings into the world. */
  includes: string[];
}

export type Unpacked = Record<"Actor" | "Item" | "JournalEntry", Source[]>;

/** The paragraph that holds the link which imports it. */
export const IMPORT_CLASS = "gw-import";
export const IMPORT_PARAGRAPH = new RegExp(`<p class="${IMPORT_CLASS}">.*?</p>`);

export const contentsOf = (journal: Source): AdventureContents | undefined =>
  (journal.flags as Record<string, { adventure?: AdventureContents } | undefined> | undefined)?.[SYSTEM_ID]?.adventure;

const COMPENDIUM_LINK = /@UUID\[(Compendium(?:\.[\w-]+){4})/g;

const inWorld = (uuid: string): string => uuid.split(".").slice(-2).join(".");

/** The documents that an adventure makes, under their compendium ids, with their links turned to one another. */
export async function unpackAdventure(
  uuid: string,
  load: (uuid: string) => Promise<Source>,
  inWorldsEdition = (item: string): Promise<string> => Promise.resolve(item),
): Promise<Unpacked> {
  const copyOf = async (from: string): Promise<Source> => {
    const source = await load(from);
    return { ...source, folder: null, _stats: { ...(source._stats as object), compendiumSource: from } };
  };
  const itemFrom = async ({ uuid: from, choices }: ItemReference, place: number): Promise<Source> => {
    const item = await copyOf(await inWorldsEdition(from));
    const system = { ...(item.system as object), ...(choices && { state: { choices } }) };
    return { ...item, system, sort: sortValue(place) };
  };

  const journal = await copyOf(uuid);
  const { actors = [], includes = [] } = contentsOf(journal) ?? {};
  const unpacked: Unpacked = { Actor: [], Item: [], JournalEntry: [{ ...journal, flags: {} }] };
  for (const actor of actors) {
    const ownership = { default: actor.type === "party" ? OWNER : OBSERVER };
    unpacked.Actor.push({ ...actor, ownership, items: await Promise.all(actor.items.map(itemFrom)) });
  }
  for (const each of includes) unpacked[inWorld(each).startsWith("Actor") ? "Actor" : "Item"].push(await copyOf(each));

  const imported = new Set([uuid, ...includes]);
  const relinked = (html: string): string =>
    html.replace(COMPENDIUM_LINK, (link, to: string) => (imported.has(to) ? `@UUID[${inWorld(to)}` : link));
  return JSON.parse(JSON.stringify(unpacked), (_, value: unknown) =>
    typeof value === "string" ? relinked(value.replace(IMPORT_PARAGRAPH, "")) : value,
  ) as Unpacked;
}
