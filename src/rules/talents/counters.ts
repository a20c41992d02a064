/** One view of all that an offer can count, spend or fill: a tracker, one named pool, spark or story. */
import { MAX_SPARK } from "../character/spark.ts";
import { resolvePool } from "../dice/pool.ts";
import type { GameEvent } from "../events.ts";
import type { Offer, Tracker } from "./schema.ts";
import { talentsWith, type NamedPool, type Bearer, type Talent } from "./talent.ts";
import { readTracker, setTracker, titleOf, trackerChanged } from "./trackers.ts";

/** Where a pool is kept, so that its dice on a roll can diminish it. */
export interface Slot {
  talent: string;
  tracker: string;
  pool?: string;
}

export interface Counter {
  kind: Tracker["kind"];
  /** For spark and story this is the key itself, which the caller puts into words. */
  label: string;
  singular?: string | undefined;
  value: number;
  max: number;
  most?: number | undefined;
  thorns?: number;
  faces: number[];
  pools: NamedPool[];
  slot?: Slot;
  store(value: number | number[] | NamedPool[]): GameEvent[];
}

/** An offer in the hands of one character. */
export interface Held {
  bearer: Bearer;
  talent: Talent;
  key: string;
  offer: Offer;
  /** The tracker that `picked` means. */
  picked?: Slot;
  /** The power pool that `thatPool` means. */
  power?: Slot;
  /** It is offered on the roll of someone other than its bearer. */
  isAllys?: boolean;
}

export function counterAt({ talents, level }: Bearer, slot: Slot | undefined): Counter | undefined {
  const talent = talents.find(({ id }) => id === slot?.talent);
  const view = talent && slot && readTracker(talent, slot.tracker, level);
  if (!view) return undefined;
  const save = (value: number | number[] | NamedPool[]) => setTracker(talent, slot.tracker, level, value);

  if (slot.pool === undefined) {
    const label = titleOf(view.label, view.name);
    const store: Counter["store"] = (value) => {
      const next = value === 0 && view.refillsAtZero ? view.max : value;
      save(next);
      if (typeof value !== "number" || value === view.value) return [];
      const text = view.steps?.[value];
      return [
        ...trackerChanged(label, view, view.value, value),
        ...(text ? [{ type: "said" as const, text }] : []),
        ...(next === value ? [] : [{ type: "refilled" as const, tracker: label }]),
      ];
    };
    return { ...view, label, slot, store };
  }

  const pool = view.pools.find(({ id }) => id === slot.pool);
  if (!pool) return undefined;
  const label = titleOf(view.label, pool.name);
  const store: Counter["store"] = (value) => {
    save(view.pools.map((other) => (other === pool ? { ...pool, value: Number(value) } : other)));
    return trackerChanged(label, { kind: "pool" }, pool.value, Number(value));
  };
  return { ...view, kind: "pool", label, value: pool.value, slot, store };
}

function characterCounter({ character }: Bearer, key: "spark" | "story"): Counter {
  const from = character[key].value;
  const store: Counter["store"] = (value) => {
    const to = (character[key].value = Number(value));
    if (to === from) return [];
    if (key === "story") return [{ type: to < from ? "storySpent" : "storyReset", to }];
    return [to < from ? { type: "sparkSpent", count: from - to } : { type: "sparkGained", to }];
  };
  return {
    kind: "points",
    label: key,
    value: from,
    max: key === "spark" ? MAX_SPARK : Infinity,
    faces: [],
    pools: [],
    store,
  };
}

/** Every counter that a key can mean. There are several where talents share it. */
export function countersFor({ bearer, talent, picked, power }: Held, key: string): Counter[] {
  if (key === "spark" || key === "story") return [characterCounter(bearer, key)];
  const slots =
    key === "picked" || key === "thatPool"
      ? [key === "picked" ? picked : power]
      : talentsWith(bearer, talent, "trackers", key).map(({ id }) => ({ talent: id, tracker: key }));
  return slots.flatMap((slot) => counterAt(bearer, slot) ?? []);
}

/** The counter that a key means: the first that `fits`, or else the first. */
export function counterFor(
  held: Held,
  key: string,
  fits: (counter: Counter) => boolean = ({ value }) => value > 0,
): Counter | undefined {
  const counters = countersFor(held, key);
  return counters.find(fits) ?? counters[0];
}

/** Takes from a pool the dice that showed 1 to 3. One can be spared, unless the pool was down to its last. */
export function diminish(pool: Counter, faces: number[], sparesOne = false): GameEvent[] {
  const lost = Math.max(0, resolvePool(faces).dropped - Number(sparesOne && pool.value > 1));
  const to = Math.max(0, pool.value - lost);
  const refill = pool.store(to).filter(({ type }) => type === "refilled");
  return [{ type: "trackerRolled", tracker: pool.label, faces, from: pool.value, to }, ...refill];
}
