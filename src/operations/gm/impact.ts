/** The GM's answer to a messy or worse: one impact move, or one suspense, for each character who shared the risk. */
import { type CharacterActor, characterAt } from "../../data/actors/character.ts";
import type { ChallengeItem } from "../../data/items/challenge.ts";
import { type Card, isCard, parentOf } from "../../data/messages/cards.ts";
import { inSlot, isUndone, linkedTo, slotFor } from "../../data/messages/links.ts";
import { protectSlot } from "../../data/messages/protecting.ts";
import type { Resolution } from "../../data/messages/results.ts";
import type { PoolRef } from "../../data/pools.ts";
import { featureCard } from "../../feature.ts";
import { assertGm } from "../../platform/documents.ts";
import type { Consequence } from "../../rules/character/damage.ts";
import type { ImpactMove } from "../../rules/character/stakes.ts";
import type { Stat } from "../../rules/character/stats.ts";
import { bringsTrouble, isSuccess } from "../../rules/dice/outcome.ts";
import { isAction } from "../../rules/dice/record.ts";
import { isSameJson } from "../../rules/json.ts";
import { Refusal } from "../../rules/refusal.ts";
import { checkConsequences, damageStep } from "../characters/damage.ts";
import type { Part } from "../jobs/job.ts";
import { note } from "../jobs/note.ts";
import type { Link } from "../jobs/post.ts";
import type { Step } from "../jobs/request.ts";
import { throwUntilCurrent } from "../jobs/throw-again.ts";
import { throwablePool } from "../pools/pool-requests.ts";
import { followPoolThrow, throwOf } from "../pools/roll-pool.ts";
import { callOf } from "../rolls/call.ts";
import { checkSuspense, suspenseStep } from "./suspense.ts";

export const impactSlot = (uuid: string): string => slotFor("impact", uuid);

export const impactLink = (card: Card, uuid: string): Link => ({ card, slot: impactSlot(uuid) });

/** Whether an outcome prompts a new impact move. A failed defense or interrupt only lets an earlier one land. */
export function promptsMove({ card, outcome }: Resolution): boolean {
  if (outcome === "messy" && featureCard(parentOf(card)?.type ?? "")?.pricesMessy) return false;
  return bringsTrouble(outcome) && (isCard(card, "call") || isAction(card.system));
}

function letsMoveLand({ card, outcome }: Resolution): boolean {
  const { kind } = card.system;
  if (kind === "interrupt") return !isSuccess(outcome);
  return bringsTrouble(outcome) && (kind === "defense" || kind === "dropped");
}

/** The uuids of those who have trouble coming that the GM has not yet dealt out. A protector's card takes an ally's over. */
export function awaitingTrouble(resolution: Resolution): string[] {
  if (!promptsMove(resolution) && !letsMoveLand(resolution)) return [];
  return resolution.atRisk.filter(
    (uuid) => ![impactSlot, protectSlot].some((slotOf) => inSlot(resolution.card, slotOf(uuid))),
  );
}

export interface MoveDetails {
  label?: string;
  /** The challenge whose words the label is. */
  about?: ChallengeItem | undefined;
  /** What else the move does, such as a refund. */
  effects?: Step[];
}

/** Answers with a move that changes no sheet, with one of a challenge's own moves, or by taking suspense. */
export async function makeImpactMove(
  card: Card,
  uuid: string,
  move: ImpactMove | "move" | "takeSuspense" | "unhurt" | "averted",
  { label = "", about, effects = [] }: MoveDetails = {},
): Promise<Card<"note">> {
  assertGm();
  const steps = move === "takeSuspense" ? [suspenseStep(1)] : effects;
  return note(move, steps, { actor: characterAt(uuid), label, about, link: impactLink(card, uuid) });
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
  /** What happens, in the GM's words. */
  label?: string;
}

/** One call for each different threat. */
function defenseCalls(defenders: readonly Blow[], spread: Spread, link: Link | undefined): Part[] {
  const threats = defenders
    .map(({ consequences }) => consequences)
    .filter((threat, place, all) => all.findIndex((other) => isSameJson(other, threat)) === place);
  return threats.map((threat) => {
    const targets = defenders.filter(({ consequences }) => isSameJson(consequences, threat)).map(({ actor }) => actor);
    return callOf(
      targets,
      { kind: "defense", stat: spread.defenseStat ?? "", thorns: spread.defenseThorns ?? 0, threat },
      link,
    );
  });
}

/** Hits hard, split into several consequences or spread over several characters and pools. It is all one job. */
export async function hitHard(spread: Spread, from?: { card: Card; awaiting: string[] }): Promise<Card<"note">> {
  assertGm();
  const blows = spread.blows.filter(({ consequences }) => consequences.length > 0);
  if (blows.length + spread.pools.length === 0) throw new Refusal("NothingChosen");
  if (from && isUndone(from.card)) throw new Refusal("CardUndone");
  if (spread.isUnprompted) checkSuspense();
  for (const { consequences } of blows) checkConsequences(consequences);

  const direct = blows.filter(({ defends }) => !defends);
  const struck = from?.awaiting.filter((uuid) => direct.some(({ actor }) => actor.uuid === uuid)) ?? [];
  // The move is spent even where none of it falls on those who prompted it.
  const answered = struck.length > 0 ? struck : (from?.awaiting.slice(0, 1) ?? []);
  const [slot = "", ...alsoFills] = answered.map(impactSlot);
  const link = from && { card: from.card, slot, alsoFills };
  const follows = from && { card: from.card, slot: "" };
  const actor = direct.length > 1 ? undefined : (direct[0]?.actor ?? characterAt(answered[0] ?? ""));
  const steps = [
    ...(spread.isUnprompted ? [suspenseStep(-1)] : []),
    ...direct.map((blow) => damageStep(blow.actor, blow.consequences)),
  ];
  const calls = defenseCalls(
    blows.filter(({ defends }) => defends),
    spread,
    follows,
  );

  const card = await throwUntilCurrent(async () => {
    const throws = [];
    for (const pool of spread.pools.map(throwablePool)) throws.push(await throwOf(pool, { link: follows }));
    const parts = [...calls, ...throws.filter((part) => part !== undefined)];
    return note("hitHard", steps, { actor, label: spread.label, link, parts });
  });
  for (const thrown of linkedTo(card, "pool")) await followPoolThrow(thrown);
  return card;
}
