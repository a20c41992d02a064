/** The thorns that talents put on a planned roll, and take off it. */
import { isCount } from "../dice/faces.ts";
import { type RollPlan, several } from "../dice/plan.ts";
import type { ThornSource } from "../dice/record.ts";
import { groupOf, isRemovable } from "./amendments.ts";
import { counterFor, type Held } from "./counters.ts";
import { type OfferInput, timesTaken } from "./input.ts";
import { effectsOf } from "./offer.ts";

export function addThorns(plan: RollPlan, held: Held): void {
  for (const { thorns, firm } of effectsOf(held.offer, "thorns")) {
    const counter = typeof thorns === "number" ? { thorns, label: held.talent.name } : counterFor(held, thorns);
    plan.thorns.push(...several<ThornSource>(counter?.thorns ?? 0, firm ? "talent" : "condition", counter?.label));
  }
}

export function ignoreThorns(plan: RollPlan, held: Held, input?: OfferInput): void {
  for (const { ignore, some } of effectsOf(held.offer, "ignore")) {
    const matching = plan.thorns.filter(({ source }) => ignore.some((group) => group === groupOf(source)));
    const ignored = some ? matching.slice(0, isCount(input?.thorns) ? input.thorns : 1) : matching;
    plan.thorns = plan.thorns.filter((thorn) => !ignored.includes(thorn));
  }
}

export function removeThorns(plan: RollPlan, held: Held, input?: OfferInput): void {
  for (const { remove, raise } of effectsOf(held.offer, "remove")) {
    const removed = plan.thorns.filter(isRemovable).slice(0, remove * timesTaken(held, input));
    plan.thorns = plan.thorns.filter((thorn) => !removed.includes(thorn));
    if (raise && plan.thorns.length === 0) plan.thorns = several(removed.length, "raise", held.talent.name);
  }
}
