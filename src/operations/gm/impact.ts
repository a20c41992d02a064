/** The GM's answer to a messy or worse: one impact move, or one suspense, for each character who shared the risk. */
import { type CharacterActor, characterAt } from "../../data/actors/character.ts";
import { type Card, isCard, parentOf } from "../../data/messages/cards.ts";
import { inSlot, slotFor } from "../../data/messages/links.ts";
import type { Resolution } from "../../data/messages/results.ts";
import type { PoolRef } from "../../data/pools.ts";
import { assertGm } from "../../platform/documents.ts";
import { Refusal } from "../../platform/refusal.ts";
import type { Consequence } from "../../rules/character/damage.ts";
import type { ImpactMove } from "../../rules/character/stakes.ts";
import type { Stat } from "../../rules/character/stats.ts";
import { bringsTrouble, isSuccess } from "../../rules/dice/outcome.ts";
import { isAction } from "../../rules/dice/record.ts";
import { checkConsequences, inflict } from "../characters/damage.ts";
import { throwablePool } from "../pools/pool-requests.ts";
import { rollPool } from "../pools/roll-pool.ts";
import { answerFor } from "../requests/note.ts";
import type { Link } from "../requests/post.ts";
import type { Step } from "../requests/request.ts";
import { callForRoll } from "../rolls/call.ts";
import { changeSuspense, suspenseStep } from "./suspense.ts";

const impactSlot = (uuid: string): string => slotFor("impact", uuid);

export const impactLink = (card: Card, uuid: string): Link => ({ card, slot: impactSlot(uuid) });

/** Whether an outcome prompts a new impact move. A failed defense or interrupt only lets an earlier one land. */
export function promptsMove({ card, outcome }: Resolution): boolean {
  // A grafted move's tie has a cost of its own.
  if (outcome === "messy" && isCard(parentOf(card), "move")) return false;
  return bringsTrouble(outcome) && (isCard(card, "call") || isAction(card.system));
}

function letsMoveLand({ card, outcome }: Resolution): boolean {
  const { kind } = card.system;
  if (kind === "interrupt") return !isSuccess(outcome);
  return bringsTrouble(outcome) && (kind === "defense" || kind === "dropped");
}

/** The uuids of those who have trouble coming that the GM has not yet dealt out. */
export function awaitingTrouble(resolution: Resolution): string[] {
  if (!promptsMove(resolution) && !letsMoveLand(resolution)) return [];
  return resolution.atRisk.filter((uuid) => !inSlot(resolution.card, impactSlot(uuid)));
}

/** Answers with a move that changes no sheet, with one of a challenge's own moves, or by taking suspense. */
export async function makeImpactMove(
  card: Card,
  uuid: string,
  move: ImpactMove | "move" | "takeSuspense" | "unhurt" | "averted",
  label = "",
  /** What else the move does, such as a refund. */
  effects: Step[] = [],
): Promise<Card<"note">> {
  assertGm();
  const steps = move === "takeSuspense" ? [suspenseStep(1)] : effects;
  return answerFor(move, steps, { actor: characterAt(uuid), label, link: impactLink(card, uuid) });
}

export interface Blow {
  actor: CharacterActor;
  consequences: Consequence[];
  /** Whether they get a defense roll first, as anyone does who did not share the risk. */
  defends: boolean;
}

export interface Spread {
  blows: Blow[];
  pools: PoolRef[];
  defenseStat?: Stat | "";
  defenseThorns?: number;
  /** Nothing prompted it, so it costs a suspense. */
  isUnprompted?: boolean;
}

/** Hits hard, split into several consequences or spread over several characters and pools. */
export async function hitHard(spread: Spread, from?: { card: Card; awaiting: string[] }): Promise<void> {
  assertGm();
  const blows = spread.blows.filter(({ consequences }) => consequences.length > 0);
  if (blows.length + spread.pools.length === 0) throw new Refusal("NothingChosen");
  for (const { consequences } of blows) checkConsequences(consequences);
  spread.pools.forEach(throwablePool);
  if (spread.isUnprompted) await changeSuspense(-1);

  const link = from && { card: from.card, slot: "" };
  const direct = blows.filter(({ defends }) => !defends);
  for (const { actor, consequences } of direct) {
    await inflict(actor, consequences, from?.awaiting.includes(actor.uuid) ? impactLink(from.card, actor.uuid) : link);
  }
  // The move is spent even where none of it falls on those who prompted it.
  const [leader] = from?.awaiting ?? [];
  if (from && leader !== undefined && !direct.some(({ actor }) => from.awaiting.includes(actor.uuid))) {
    await makeImpactMove(from.card, leader, "hitHard");
  }

  const defenders = blows.filter(({ defends }) => defends);
  for (const threat of new Set(defenders.map(({ consequences }) => JSON.stringify(consequences)))) {
    const targets = defenders
      .filter(({ consequences }) => JSON.stringify(consequences) === threat)
      .map(({ actor }) => actor);
    const details = { stat: spread.defenseStat ?? "", thorns: spread.defenseThorns ?? 0 };
    await callForRoll(targets, { kind: "defense", ...details, threat: JSON.parse(threat) as Consequence[] }, link);
  }
  for (const ref of spread.pools) await rollPool(ref, { link });
}
