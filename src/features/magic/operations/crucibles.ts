import type { Crucible } from "../../../data/tables.ts";
import type { Card } from "../../../data/messages/cards.ts";
import { perform } from "../../../operations/jobs/job.ts";
import type { CardDraft } from "../../../operations/jobs/post.ts";
import { crucibleCalled, drawAll, drawFrom } from "../../../operations/tables/drawing.ts";
import { updatePaths } from "../../../platform/documents.ts";
import { type Draw, withPick } from "../../../rules/crucible.ts";
import { readersCopy, readersCopyId } from "../data/cards.ts";

/** Rolls every table of a crucible, or one plain table, for one card. */
export async function crucibleCard(
  which: string | Crucible,
  actor?: Actor.Implementation,
): Promise<CardDraft<"crucible">> {
  const crucible = typeof which === "string" ? await crucibleCalled(which) : which;
  const { draws, rolls } = await drawAll(crucible);
  return { type: "crucible", system: { name: crucible.name, draws }, actor, rolls };
}

export const rollCrucible = async (which: string | Crucible): Promise<Card> => perform([], await crucibleCard(which));

/** Its author changes a card in place. Anyone else's first change posts a copy of their own. */
async function change(card: Card<"crucible">, changed: (draws: Draw[]) => Draw[]): Promise<unknown> {
  const own = readersCopy(card);
  const { name } = card.system;
  const draws = changed((own ?? card).system.draws);
  if (own) return updatePaths(own, { "system.draws": draws });
  return perform(
    [],
    { type: "crucible", system: { name, draws }, link: { card, slot: "" } },
    { id: readersCopyId(card) },
  );
}

export const pickWord = (card: Card<"crucible">, at: number, word: number): Promise<unknown> =>
  change(card, (draws) => withPick(draws, at, word));

export async function rerollWord(card: Card<"crucible">, at: number): Promise<void> {
  const old = card.system.draws[at];
  const again = old && (await drawFrom(old));
  if (again) await change(card, (draws) => draws.with(at, again.draw));
}
