import { indexed } from "../../data/content.ts";
import { listCrucibles, listTables } from "../../data/tables.ts";
import { ARCANA_WORDS } from "../../rules/talents/arcana.ts";
import { surroundingsOf } from "../../rules/talents/check.ts";
import { readRules } from "../../rules/talents/read.ts";

/** The keys outside one item that its rules may name. */
export interface Surroundings {
  shared: string[];
  tags: string[];
  crucibles: string[];
  crucibleNames: Map<string, string>;
}

const ARCANA_TAGS = ["spell", "arcana", "ritual"];

export async function surroundingsFor(item: Item.Implementation): Promise<Surroundings> {
  const [items, crucibles, tables] = await Promise.all([
    indexed("Item", ["system.rules"]),
    listCrucibles(),
    listTables(),
  ]);
  const all = [...items, ...(item.parent?.items.contents ?? [])] as { system?: { rules?: unknown } }[];
  const { shared, tags } = surroundingsOf(all.map(({ system }) => readRules(system?.rules).rules));
  const crucibleNames = new Map([...crucibles, ...tables].map(({ key, name }) => [key, name]));
  return {
    // An arcana's extra rules may use the trackers that its tier gives it.
    shared: [...new Set([...shared, ...(item.type === "arcana" ? ARCANA_WORDS : [])])],
    tags: [...new Set([...tags, ...ARCANA_TAGS])],
    crucibles: [...crucibleNames.keys()],
    crucibleNames,
  };
}
