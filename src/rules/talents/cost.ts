import { takeMark } from "../character/damage.ts";
import { type Stat, STATS } from "../character/stats.ts";
import type { GameEvent } from "../events.ts";
import { refuse } from "../refusal.ts";
import type { Taken } from "./amendments.ts";
import { setBurnt } from "./choices.ts";
import { type Counter, counterFor, diminish, type Held } from "./counters.ts";
import { choiceFor, holderOf, isPushFree, type OfferInput, oneOf } from "./input.ts";
import { poolsThrown } from "./offer.ts";

function counterWith(held: Held, key: string, needs: number): Counter {
  const counter = counterFor(held, key, ({ value }) => value >= needs) ?? refuse("NotOffered");
  const { label: tracker, value: has } = counter;
  return has >= needs ? counter : refuse("CannotPay", { tracker, has, needs, count: has });
}

/** Refuses unless there is enough to spend. A pool that is to be thrown must keep at least one die. */
export function assertAffordable(held: Held): void {
  const { spend, n = 1, roll, burn, entries: needs = 1 } = held.offer.cost ?? {};
  const { label: tracker = "", ready } = (burn ? choiceFor(held, burn) : undefined) ?? {};
  if (ready && ready.length < needs) refuse("CannotPay", { tracker, has: ready.length, needs, count: ready.length });
  const thrown = [...poolsThrown(held.offer), ...(roll ? [roll] : [])];
  if (spend) counterWith(held, spend, n + Number(spend === "thatPool" || thrown.includes(spend)));
  for (const key of thrown) counterWith(held, key, 1);
}

export function spend(held: Held, { face }: OfferInput): GameEvent[] {
  const { spend: key, n = 1 } = held.offer.cost ?? {};
  assertAffordable(held);
  if (!key) return [];
  const counter = counterWith(held, key, n);
  if (counter.kind !== "faces") return counter.store(counter.value - n);

  const first = counter.faces.indexOf(oneOf("face", [...new Set(counter.faces)], face));
  const faces = counter.faces.toSpliced(first, 1).slice(n - 1);
  counter.store(faces);
  return [{ type: "facesKept", tracker: counter.label, faces }];
}

export function burn(held: Held, input: OfferInput): GameEvent[] {
  const { burn: key = "", entries: count = 1 } = held.offer.cost ?? {};
  const [choice, holder] = [choiceFor(held, key), holderOf(held, key)];
  if (!choice || !holder) return [];
  const { label, ready } = choice;
  const entries = ready.length === count ? ready : ready.filter((entry) => input.burn?.includes(entry));
  if (entries.length !== count) refuse("BurnCount", { choice: label, count });
  setBurnt(holder, key, [...choice.entries.filter((entry) => !ready.includes(entry)), ...entries]);
  return [{ type: "entriesBurnt", choice: label, entries }];
}

/** A pool that its own throw empties still works, unless the cost needs dice to remain. */
export function rollCost(
  held: Held,
  throwDice: (count: number) => number[],
): { events: GameEvent[]; works: boolean; threw?: Taken["threw"] } {
  const { roll, needsDice } = held.offer.cost ?? {};
  if (!roll) return { events: [], works: true };
  const pool = counterWith(held, roll, 1);
  const faces = throwDice(pool.value);
  const events = diminish(pool, faces);
  const works = !needsDice || events.some((event) => event.type === "trackerRolled" && event.to > 0);
  return {
    events: works ? events : [...events, { type: "fizzled" }],
    works,
    threw: pool.slot && { pool: pool.slot, faces },
  };
}

export function push(held: Held, stat: Stat | undefined): GameEvent[] {
  if (!held.offer.cost?.push) return [];
  if (!isPushFree(held))
    return [
      { type: "pushed" },
      ...takeMark(held.bearer.character, oneOf("push", STATS, stat), held.bearer.house?.edition),
    ];
  held.talent.state.freePushUsed = true;
  return [{ type: "pushedFree" }];
}
