import type { GameEvent } from "../events.ts";
import { refusable, type Refusable } from "../refusal.ts";
import type { Taken } from "./amendments.ts";
import type { Changes, OfferResult, Taking } from "./changes.ts";
import { burn, push, rollCost, spend } from "./cost.ts";
import { timesTaken } from "./input.ts";
import { takenOf } from "./options.ts";
import type { Effect } from "./schema.ts";
import { applySheetEffect } from "./sheet-effects.ts";
import { type Bearer, copyOfBearer } from "./talent.ts";

/** Works on a copy of the bearer, which comes back with the result. So a refusal halfway has changed nothing. */
export function onCopyOf(bearer: Bearer, work: (copy: Bearer) => Changes): Refusable<OfferResult> {
  const copy = copyOfBearer(bearer);
  return refusable(() => ({ ...work(copy), bearer: copy }));
}

/** Pays for an offer and applies it. The mark for pushing yourself lands last. */
export function carryOut(
  taking: Taking,
  applyToCard?: (effect: Effect, taken: Taken) => GameEvent[],
): { works: boolean } {
  const { held, input, changes } = taking;
  const { talent, offer, key } = held;
  const taken = takenOf(held);
  changes.taken.push(taken);
  changes.events.push({ type: "offerTaken", talent: talent.name, label: offer.label });
  const times = Array.from({ length: timesTaken(held, input) });
  changes.events.push(...times.flatMap(() => spend(held, input)), ...burn(held, input));

  const { events, works, threw } = rollCost(held, taking.throwDice);
  if (threw) taken.threw = threw;
  changes.events.push(...events);
  for (const effect of works ? times.flatMap(() => offer.do ?? []) : []) {
    changes.events.push(...applySheetEffect(effect, taking));
    if (applyToCard) changes.events.push(...applyToCard(effect, taken));
  }
  changes.events.push(...push(held, input.push));
  if (offer.when === "session" || offer.when === "scene")
    talent.state.answered = [...(talent.state.answered ?? []), key];
  return { works };
}
