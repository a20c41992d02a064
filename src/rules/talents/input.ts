/** What a player has to say, and what has to be rolled, before an offer can be taken. */
import type { ConditionDuration } from "../character/character.ts";
import { type Stat, STATS } from "../character/stats.ts";
import { DIE_SIDES, isCount } from "../dice/faces.ts";
import { groupOf, type OfferRef, type ReadDie } from "./amendments.ts";
import { badInput } from "./bad-input.ts";
import { choicesIn, type ChoiceView } from "./choices.ts";
import { counterFor, countersFor, type Held } from "./counters.ts";
import { damageOf, markedStats } from "./damage.ts";
import { type FormInput, ownStats } from "./forms.ts";
import type { MomentFacts } from "./moment.ts";
import { does } from "./offer.ts";
import type { Damage, Effect, EffectOf } from "./schema.ts";
import { amountAt, type Talent, talentsWith } from "./talent.ts";

/** The questions to ask, each under the name of its answer. Where a list has one entry, no answer is needed. */
export interface Needs {
  /** How many d6 to roll. */
  dice?: number;
  /** The stats that pushing yourself may mark. */
  push?: readonly Stat[];
  entry?: string[];
  damage?: Damage[];
  /** The stat to mark or clear, if the damage is a mark. */
  stat?: readonly Stat[];
  condition?: true;
  characters?: "ally" | "allies";
  die?: ReadDie[];
  face?: number[];
  /** The most thorns that can be ignored. */
  thorns?: number;
  /** The most times that a tick can be paid for. */
  times?: number;
  /** The entries that can be burnt. */
  burn?: string[];
  /** The arcana to choose among. */
  arcana?: { id: string; name: string }[];
  /** The name of a new pool or arcana. */
  name?: true;
  entries?: ChoiceView;
  form?: { stats: Record<Stat, number>; borrow: number };
}

export interface OfferInput {
  push?: Stat;
  entry?: string;
  damage?: Damage;
  stat?: Stat;
  condition?: { name: string; duration: ConditionDuration; dice: number; fate: string };
  /** Ids of other characters. An empty list means that the target has no sheet. */
  characters?: string[];
  /** Which mark to clear from each of them. Without it, their first. */
  marks?: Record<string, Stat>;
  /** A die's id. */
  die?: string;
  face?: number;
  thorns?: number;
  times?: number;
  burn?: string[];
  /** An arcana's id. */
  arcana?: string;
  name?: string;
  entries?: string[];
  form?: FormInput;
}

/** An offer that a player wants to take, with their answers. */
export interface AnsweredOffer extends OfferRef {
  input?: OfferInput;
  /** Keeps a tick off the roll, even an automatic one. */
  declined?: boolean;
}

export function oneOf<Answer>(name: keyof OfferInput, allowed: readonly Answer[], answer: Answer | undefined): Answer {
  const chosen = answer ?? (allowed.length === 1 ? allowed[0] : undefined);
  return chosen !== undefined && allowed.includes(chosen) ? chosen : badInput(name);
}

/** How many times a tick is taken on one roll. */
export function timesTaken({ offer }: Held, { times = 1 }: OfferInput = {}): number {
  if (offer.when !== "before" || !offer.repeat) return 1;
  return isCount(times, 1) ? times : badInput("times");
}

export const isPushFree = ({ offer, talent }: Held): boolean =>
  offer.cost?.push === "firstFree" && !talent.state.freePushUsed;

export const isText = (value: unknown): value is string => typeof value === "string" && value.trim() !== "";

export const entriesGiven = ({ entries }: OfferInput): string[] =>
  Array.isArray(entries) && entries.length > 0 && entries.every(isText) ? entries : badInput("entries");

export const holderOf = ({ bearer, talent }: Held, key: string): Talent | undefined =>
  talentsWith(bearer, talent, "choices", key)[0];

export function choiceFor(held: Held, key: string): ChoiceView | undefined {
  const holder = holderOf(held, key);
  return holder && choicesIn(held.bearer, holder).find((choice) => choice.key === key);
}

export const arcanaOf = ({ bearer }: Held): Talent[] => bearer.talents.filter(({ touchstones }) => touchstones);

/** A choice's entries, as the suggestions for an arcana's touchstones. */
function touchstonesFrom(held: Held, key: string): ChoiceView | undefined {
  const choice = choiceFor(held, key);
  return choice && { ...choice, from: choice.entries, crucible: undefined, count: 1 };
}

export function changeableDice({ die }: EffectOf<"die">, { dice }: MomentFacts): ReadDie[] {
  return dice.filter(({ reads }) => die !== "plusOne" || reads < DIE_SIDES);
}

/** Of the damage that an effect can clear, what its target may have. Another character's is not known here. */
export function clearable({ clear, who = "me" }: EffectOf<"clear">, { bearer }: Held): Damage[] {
  return clear.filter((damage) => who !== "me" || damage === "vex" || damageOf(bearer.character).includes(damage));
}

/** The damage that an effect can deal. One that passes on the bearer's own deals a kind that they have, if any. */
export function takeable({ take, asMine }: EffectOf<"take">, { bearer }: Held): Damage[] {
  const own = take.filter((damage) => damageOf(bearer.character).includes(damage));
  return asMine && own.length > 0 ? own : take;
}

function needsOfEffect(effect: Effect, held: Held, facts: MomentFacts): Needs {
  if (typeof effect === "string") return effect === "reroll" ? { dice: facts.ownDice } : {};
  if ("say" in effect) return effect.say.length > 1 ? { entry: effect.say } : {};
  if ("die" in effect) return { die: changeableDice(effect, facts) };
  if ("assist" in effect) return { dice: 1 };
  if ("shift" in effect) return { form: { stats: ownStats(held.bearer), borrow: effect.shift } };
  if ("dice" in effect) return facts.when === "after" ? { dice: bonusDice(effect, held, facts) } : {};
  if ("ignore" in effect && effect.some) {
    return {
      thorns: facts.thorns.filter(({ source }) => effect.ignore.some((group) => group === groupOf(source))).length,
    };
  }
  if ("arcana" in effect && effect.touchstones)
    return { name: true, entries: touchstonesFrom(held, effect.touchstones) };
  if ("rebuild" in effect || "salvage" in effect) {
    const arcana = arcanaOf(held).map(({ id, name }) => ({ id, name }));
    return { arcana, ...("rebuild" in effect && { entries: touchstonesFrom(held, effect.rebuild) }) };
  }
  if ("choose" in effect && effect.mode !== "clear") {
    const entries = choiceFor(held, effect.choose);
    return effect.mode === "ifBlank" && entries?.entries.length ? {} : { entries };
  }
  if ("clear" in effect) {
    const damage = clearable(effect, held);
    const ownMark = damage.includes("mark") && (effect.who ?? "me") === "me";
    return { ...(effect.clear.length > 1 && { damage }), ...(ownMark && { stat: markedStats(held.bearer.character) }) };
  }
  if ("take" in effect) {
    return {
      ...(effect.take.length > 1 && { damage: takeable(effect, held) }),
      ...(effect.take.includes("mark") && { stat: effect.stats ?? STATS }),
      ...(effect.take.includes("condition") && { condition: true }),
    };
  }
  if ("gain" in effect) {
    const counter = counterFor(held, effect.gain);
    if (counter?.kind === "pools") return { name: true };
    if (counter?.kind === "faces") return { dice: facesGained(effect, counter) };
  }
  return {};
}

export function facesGained({ n = 1 }: EffectOf<"gain">, { value, max }: { value: number; max: number }): number {
  return Math.max(0, Math.min(max - value, n === "full" ? max : n));
}

export function bonusDice({ dice }: EffectOf<"dice">, held: Held, { thorns }: Pick<MomentFacts, "thorns">): number {
  if (typeof dice === "number") return dice;
  if (dice === "perMark") return markedStats(held.bearer.character).length;
  if (dice === "perHarmThorn") return thorns.filter(({ source }) => groupOf(source) === "harm").length;
  return "base" in dice ? amountAt(dice, held.bearer.level) : (counterFor(held, dice.pool)?.value ?? 0);
}

function needsOfCost(held: Held, { when, removable }: MomentFacts): Needs {
  const { spend, n = 1, roll, push, burn } = held.offer.cost ?? {};
  const spent = spend ? counterFor(held, spend) : undefined;
  const inHand = spend ? countersFor(held, spend) : [];
  const times = inHand.reduce((sum, { value }) => sum + Math.floor(value / n), 0);
  return {
    ...(when === "before" &&
      held.offer.repeat && { times: does(held.offer, "remove") ? Math.min(times, removable) : times }),
    ...(burn && { burn: choiceFor(held, burn)?.ready }),
    ...(roll && { dice: Math.max(0, (counterFor(held, roll)?.value ?? 0) - (spend === roll ? n : 0)) }),
    ...(spent?.kind === "faces" && { face: [...new Set(spent.faces)] }),
    ...(push && !isPushFree(held) && { push: STATS }),
  };
}

export function needsOf(held: Held, facts: MomentFacts): Needs {
  const needs = needsOfCost(held, facts);
  for (const effect of held.offer.do ?? []) {
    const { dice = 0, damage, ...rest } = needsOfEffect(effect, held, facts);
    Object.assign(needs, rest);
    if (dice > 0) needs.dice = (needs.dice ?? 0) + dice;
    if (damage) needs.damage = damage.filter((entry) => needs.damage?.includes(entry) ?? true);
    if (typeof effect === "object" && "who" in effect && (effect.who === "ally" || effect.who === "allies")) {
      needs.characters = effect.who;
    }
  }
  return needs;
}
