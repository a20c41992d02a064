/** Whether an offer belongs at a moment, leaving aside whether it can be paid for. */
import { DIE_SIDES } from "../dice/faces.ts";
import type { Outcome } from "../dice/outcome.ts";
import type { Taken } from "./amendments.ts";
import { type Counter, counterFor, type Held } from "./counters.ts";
import { damageOf, isOwnHit, undoHit } from "./damage.ts";
import { arcanaOf, choiceFor, holderOf } from "./input.ts";
import type { MomentFacts } from "./moment.ts";
import { choiceKeys, does, trackerKeys, worksWithoutRoll } from "./offer.ts";
import { type Effect, TALENT_ROLLS } from "./schema.ts";

const COUNTS_AS: Partial<Record<Outcome, Outcome>> = { critical: "perfect", disaster: "grim" };

const overlaps = (wanted: readonly unknown[] | undefined, found: readonly unknown[]): boolean =>
  !wanted || wanted.some((entry) => found.includes(entry));

export const pickOf = ({ picked }: Held): string | undefined =>
  picked && (picked.pool === undefined ? picked.tracker : `${picked.tracker}:${picked.pool}`);

const isOffer = ({ bearer, talent }: Held, key: string, taken: Taken | undefined): boolean =>
  taken?.owner === bearer.id && taken.talent === talent.id && taken.offer === key;

export function qualifies(held: Held, facts: MomentFacts): boolean {
  const effects = held.offer.do ?? [];
  const isRiskless = facts.when === "use" && worksWithoutRoll(held.offer, held.talent.rules);
  return (
    (isRiskless || (isItsMoment(held, facts) && matchesRoll(held, facts))) &&
    resolves(held, facts) &&
    !isKeptFromLoan(held) &&
    matchesSheet(held, facts) &&
    (effects.length === 0 || effects.some((effect) => !isIdle(effect, held, facts)))
  );
}

function isItsMoment(held: Held, facts: MomentFacts): boolean {
  const { offer, bearer, talent, key } = held;
  const { when, roll, roller, hit } = facts;
  if (offer.when !== when || roll.includes("quarrel") || facts.assisting.includes("quarrel") || hit?.negated)
    return false;
  if (when === "session" || when === "scene") return !talent.state.answered?.includes(key);
  const isMine = when === "after" ? roller === bearer.id : hit ? isOwnHit(hit, bearer) : !held.isAllys;
  if (offer.whose !== "any" && (offer.whose === "others") === isMine) return false;
  if (when === "before") return true;

  const times = facts.taken.filter((taken) => isOffer(held, key, taken) && taken.pick === pickOf(held)).length;
  const mostTimes = offer.if?.six ? sixesFor(held, facts) : Infinity;
  return times < (offer.repeat ? mostTimes : 1);
}

/** An offer that leans on another talent's tracker or choice is hidden from a character who lacks it. */
function resolves(held: Held, { pool }: MomentFacts): boolean {
  const elsewhere = (key: string) => key === "suspense" || key === "foeSuspense" || (key === "thatPool" && pool);
  return (
    trackerKeys(held.offer).every((key) => elsewhere(key) || counterFor(held, key)) &&
    choiceKeys(held.offer).every((key) => holderOf(held, key)) &&
    (arcanaOf(held).length > 0 || !(does(held.offer, "rebuild") || does(held.offer, "salvage")))
  );
}

/** A one-time use spends points that start full and never come back. */
function isKeptFromLoan({ bearer, talent, offer }: Held): boolean {
  const { kind, reset, startsEmpty } = talent.rules.trackers?.[offer.cost?.spend ?? ""] ?? {};
  return Boolean(bearer.limitsLoans && talent.state.lent) && kind === "points" && reset === "never" && !startsEmpty;
}

function sixesFor(held: Held, { dice }: MomentFacts): number {
  const key = held.offer.if?.six ?? "";
  return dice.filter(
    ({ reads, source, helps, from }) =>
      reads === DIE_SIDES && (key === "spark" ? source === key && !helps : isOffer(held, key, from)),
  ).length;
}

function matchesRoll(held: Held, facts: MomentFacts): boolean {
  const filter = held.offer.if ?? {};
  const { roll, outcome, tags, taken } = facts;
  const isOnRoll = (mark: string) => tags.includes(mark) || taken.some((offer) => isOffer(held, mark, offer));
  const outcomes = [outcome, outcome && COUNTS_AS[outcome]];
  const power = held.bearer.talents.find(({ id }) => id === held.power?.talent);
  return (
    (roll.length === 0 || overlaps(filter.roll ?? TALENT_ROLLS, roll)) &&
    overlaps(filter.assisting, facts.assisting) &&
    overlaps(filter.pool, [facts.pool]) &&
    overlaps(filter.stat, [facts.stat]) &&
    overlaps(filter.result, outcomes) &&
    !filter.notResult?.some((result) => outcomes.includes(result)) &&
    (!filter.power || filter.power === (power && (power.touchstones ? "arcana" : "talent"))) &&
    overlaps(filter.damage, facts.damage) &&
    !filter.notDamage?.some((damage) => facts.damage.includes(damage)) &&
    (filter.with ?? []).every(isOnRoll) &&
    !filter.without?.some(isOnRoll) &&
    (!filter.saw || facts.saw.includes(filter.saw)) &&
    (!filter.six || sixesFor(held, facts) > 0)
  );
}

function matchesSheet(held: Held, { hit }: MomentFacts): boolean {
  const { has, at, shifted, while: whileKey, unless, below } = held.offer.if ?? {};
  const valueOf = (key: string) => counterFor(held, key)?.value ?? 0;
  const inRange = (key: string) => valueOf(key) >= (at?.min ?? 0) && valueOf(key) <= (at?.max ?? Infinity);
  let { character } = held.bearer;
  if (hit && has && isOwnHit(hit, held.bearer)) {
    character = structuredClone(character);
    undoHit(character, hit);
  }
  return (
    overlaps(has, damageOf(character)) &&
    (!whileKey || valueOf(whileKey) > 0) &&
    (!unless || valueOf(unless) === 0) &&
    (!below || valueOf(below) < (counterFor(held, below)?.max ?? 0)) &&
    (!at || at.of.filter(inRange).length >= (at.count ?? at.of.length)) &&
    (shifted === undefined || shifted === Boolean(held.talent.state.form))
  );
}

/** Whether an effect would change nothing. An offer with only such effects is not worth a button. */
function isIdle(effect: Effect, held: Held, facts: MomentFacts): boolean {
  if (typeof effect === "string") return effect === "critical" && facts.outcome === "critical";
  if ("who" in effect && effect.who && effect.who !== "me") return effect.who === "roller" && !facts.roller;
  if ("die" in effect) return effect.die === "plusOne" && facts.dice.every(({ reads }) => reads === DIE_SIDES);
  if ("clear" in effect) return !overlaps(effect.clear, ["vex", ...damageOf(held.bearer.character)]);
  if ("remove" in effect) return facts.removable === 0;
  if ("restore" in effect) {
    const choice = choiceFor(held, effect.restore);
    return choice?.ready.length === choice?.entries.length;
  }
  if ("set" in effect) return counterFor(held, effect.set)?.value === effect.to;
  if (!("gain" in effect) || effect.gain === "spark") return false;

  const loses = typeof effect.n === "number" && effect.n < 0;
  if (effect.gain === "thatPool") return loses && facts.remaining === 0;
  const canChange = ({ value, max, kind, most = Infinity }: Counter) =>
    loses ? value > 0 : effect.pastMax === true || value < (kind === "pools" ? most : max);
  const counter = counterFor(held, effect.gain, canChange);
  return counter !== undefined && !canChange(counter);
}
