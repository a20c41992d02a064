import { type Crucible, findCrucible, listCrucibles } from "../../data/tables.ts";
import { loadTable, wordOf } from "./drawing.ts";

async function wordsOf({ tables }: Crucible): Promise<string[][]> {
  const loaded = await Promise.all(tables.map(({ uuid, name }) => loadTable(uuid, name)));
  return loaded.map(({ results }) =>
    results.contents.sort((a, b) => Number(a.range[0]) - Number(b.range[0])).map((result) => wordOf(result).text),
  );
}

/** The words of each table of these crucibles, by key. One that this user cannot see is left out. */
export async function wordsByCrucible(keys: Iterable<string>): Promise<Record<string, string[][]>> {
  const listed = new Map((await listCrucibles()).map((crucible) => [crucible.key, crucible]));
  const found = Array.from(new Set(keys), async (key) => {
    const crucible = listed.get(key) ?? (await findCrucible(key));
    return crucible ? [[key, await wordsOf(crucible)] as const] : [];
  });
  return Object.fromEntries((await Promise.all(found)).flat());
}

export const wordsIn = async (key: string): Promise<string[]> => (await wordsByCrucible([key]))[key]?.flat() ?? [];
