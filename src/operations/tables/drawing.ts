/** Reading and rolling word tables, which the builder and the choices of talents draw on. */
import { type Crucible, findCrucible } from "../../data/tables.ts";
import { throwDice } from "../../platform/dice.ts";
import { d66Result } from "../../rules/content.ts";
import type { Draw, Word } from "../../rules/crucible.ts";
import { Refusal } from "../../rules/refusal.ts";

export async function crucibleCalled(key: string): Promise<Crucible> {
  const crucible = await findCrucible(key);
  if (!crucible) throw new Refusal("NoCrucible", { key });
  return crucible;
}

export async function loadTable(uuid: string, name: string): Promise<RollTable.Implementation> {
  const table: unknown = await fromUuid(uuid);
  if (!(table instanceof RollTable)) throw new Refusal("NoCrucible", { key: name });
  return table;
}

export function wordOf({ name, description }: TableResult.Implementation): Word {
  if (!description) return { text: name, detail: "" };
  const html = new DOMParser().parseFromString(description.replace(/<\/p>/g, " $&"), "text/html");
  const detail = html.body.textContent.replace(/@\w+\[[^\]]*\]\{([^}]*)\}/g, "$1").trim();
  return name ? { text: name, detail } : { text: detail, detail: "" };
}

async function resultsOf(table: RollTable.Implementation, isD66: boolean) {
  if (!isD66) return table.roll();
  const { roll, dice } = await throwDice(2);
  const [first = 1, second = 1] = dice;
  const readings = new Set([d66Result(first, second), d66Result(second, first)]);
  return { roll, results: [...readings].flatMap((reading) => table.getResultsForRoll(reading)) };
}

export async function drawFrom(source: Omit<Draw, "words" | "picked">): Promise<{ draw: Draw; roll: Roll }> {
  const table = await loadTable(source.table, source.label);
  const drawn = table.results.size > 0 ? await resultsOf(table, source.isD66) : undefined;
  if (!drawn?.results.length) throw new Refusal("NoResult", { name: table.name });
  return { draw: { ...source, words: drawn.results.map(wordOf), picked: 0 }, roll: drawn.roll };
}

/** One table after another, so that whoever throws physical dice is asked for each in turn. */
export async function drawAll({ tables }: Crucible): Promise<{ draws: Draw[]; rolls: Roll[] }> {
  const drawn = [];
  for (const { uuid, label, flags } of tables)
    drawn.push(await drawFrom({ table: uuid, label, isD66: flags.d66 === true }));
  return { draws: drawn.map(({ draw }) => draw), rolls: drawn.map(({ roll }) => roll) };
}
