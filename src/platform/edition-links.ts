import { belongsTo } from "../rules/editions.ts";
import { edition } from "./settings.ts";
import { SYSTEM_ID } from "./system.ts";

interface Keyed {
  key?: string;
  editions?: string[];
}

interface Entry {
  _id: string;
  type?: string;
  system?: Keyed;
  flags?: { [SYSTEM_ID]?: Keyed };
}

interface Pack {
  visible: boolean;
  documentName: string;
  getIndex(options: { fields: string[] }): Promise<Iterable<Entry>>;
}

const LINK = /@UUID\[Compendium\.([\w-]+\.[\w-]+)\.\w+\.(\w{16})/g;

const keyed = ({ system, flags }: Entry): Keyed => (system?.key ? system : (flags?.[SYSTEM_ID] ?? {}));

/** The id of the entry with the same key in the world's edition, if this one is of another. */
async function twinOf(collection: string, id: string): Promise<string | undefined> {
  const pack = game.packs.get(collection) as Pack | undefined;
  if (!pack?.visible) return undefined;
  const fields = pack.documentName === "Item" ? ["system.key", "system.editions"] : [`flags.${SYSTEM_ID}`];
  const index = [...(await pack.getIndex({ fields }))];
  const linked = index.find(({ _id }) => _id === id);
  if (!linked || !keyed(linked).key || belongsTo(keyed(linked).editions, edition())) return undefined;
  const isTwin = (entry: Entry): boolean => entry.type === linked.type && keyed(entry).key === keyed(linked).key;
  return index.find((entry) => isTwin(entry) && belongsTo(keyed(entry).editions, edition()))?._id;
}

/** Turns each link to another edition's version of something, such as a page of the rules, to the world's own. */
export async function linkedWithinEdition(html: string): Promise<string> {
  const twins = new Map<string, string | undefined>();
  for (const [link, collection = "", id = ""] of html.matchAll(LINK))
    if (!twins.has(link)) twins.set(link, await twinOf(collection, id));
  return html.replace(LINK, (link, _collection, id: string) => link.replace(id, twins.get(link) ?? id));
}
