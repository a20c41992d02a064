/** The effects that change a roll or a pool that has already been thrown. */
import type { DieSource } from "../dice/record.ts";
import type { GameEvent } from "../events.ts";
import type { Amendment, Taken } from "./amendments.ts";
import type { Taking } from "./changes.ts";
import { counterFor, diminish } from "./counters.ts";
import { bonusDice, changeableDice, oneOf } from "./input.ts";
import { poolKey } from "./offer.ts";
import type { Effect } from "./schema.ts";

/** Writes an effect into the amendment if it is one of these, and passes over it if not. */
export function applyCardEffect(effect: Effect, taking: Taking, amendment: Amendment, taken: Taken): GameEvent[] {
  const { held, facts, input, throwDice } = taking;
  const addDice = (count: number, source: DieSource, label: string) => {
    const faces = throwDice(count);
    const dice = (amendment.dice ??= []);
    taken.dice = [...(taken.dice ?? []), ...faces.map((_, place) => dice.length + place)];
    dice.push(...faces.map((face) => ({ source, label, face })));
    return faces;
  };

  if (effect === "reroll") amendment.reroll = throwDice(facts.ownDice);
  if (effect === "critical") amendment.critical = true;
  if (effect === "critBonus") amendment.critBonuses = (amendment.critBonuses ?? 0) + 1;
  if (typeof effect === "string") return [];

  if ("tag" in effect) amendment.tags = [...(amendment.tags ?? []), effect.tag];
  if ("ignore" in effect) amendment.ignore = [...(amendment.ignore ?? []), ...effect.ignore];
  if ("assist" in effect) {
    const pool = counterFor(held, effect.pool ?? "");
    const faces = addDice(1, effect.assist === "shared" ? "assist" : "outside", pool?.label ?? held.talent.name);
    if (pool) return diminish(pool, faces);
  }
  if ("gain" in effect && effect.gain === "thatPool")
    amendment.poolChange = typeof effect.n === "number" ? effect.n : 1;
  if ("die" in effect) {
    const ids = changeableDice(effect, facts).map(({ id }) => id);
    const die = oneOf("die", ids, input.die);
    if (effect.die === "plusOne") amendment.raise = die;
    else amendment.replace = { die, face: input.face ?? 1 };
  }
  if ("dice" in effect) {
    const key = poolKey(effect.dice);
    const pool = key ? counterFor(held, key) : undefined;
    const faces = addDice(bonusDice(effect, held, facts), "extra", pool?.label ?? held.talent.name);
    if (effect.sixIsCritical) taken.sixIsCritical = true;
    if (pool) {
      taken.pool = pool.slot;
      return diminish(pool, faces);
    }
  }
  return [];
}
