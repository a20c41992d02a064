import { type Crucible, findCrucible } from "../../data/content.ts";
import type { Card } from "../../data/messages/cards.ts";
import { readersCopy, readersCopyId } from "../../data/messages/magic-cards.ts";
import { throwDice } from "../../platform/dice.ts";
import { updatePaths } from "../../platform/documents.ts";
import { randomId } from "../../platform/ids.ts";
import { Refusal } from "../../platform/refusal.ts";
import { d66Result } from "../../rules/content.ts";
import { type Draw, withPick, type Word } from "../../rules/crucible.ts";
import { type CardDraft, messageData, postCard } from "../requests/post.ts";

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

/** Rolls every table of a crucible, or one plain table, onto one card. */
export async function rollCrucible(
  which: string | Crucible,
  details: Pick<CardDraft, "actor" | "link"> = {},
): Promise<Card> {
  const crucible = typeof which === "string" ? await crucibleCalled(which) : which;
  const { draws, rolls } = await drawAll(crucible);
  const data = messageData({ ...details, type: "crucible", system: { name: crucible.name, draws }, roll: rolls[0] });
  return postCard(randomId(), { ...data, rolls: rolls.map((roll) => roll.toJSON()) }, {});
}

/** Its author changes a card in place. Anyone else's first change posts a copy of their own. */
async function change(card: Card<"crucible">, changed: (draws: Draw[]) => Draw[]): Promise<unknown> {
  const own = readersCopy(card);
  const { name } = card.system;
  const draws = changed((own ?? card).system.draws);
  if (own) return updatePaths(own, { "system.draws": draws });
  const copy = messageData({ type: "crucible", system: { name, draws }, link: { card, slot: "" } });
  return postCard(readersCopyId(card), copy, {});
}

export const pickWord = (card: Card<"crucible">, at: number, word: number): Promise<unknown> =>
  change(card, (draws) => withPick(draws, at, word));

export async function rerollWord(card: Card<"crucible">, at: number): Promise<void> {
  const old = card.system.draws[at];
  const again = old && (await drawFrom(old));
  if (again) await change(card, (draws) => draws.with(at, again.draw));
}
