/** Questions about an offer as it is written, whoever holds it. */
import { isSameJson } from "../json.ts";
import { type Effect, EFFECT_SCHEMAS, type EffectName, type EffectOf, type Offer, type TalentRules } from "./schema.ts";

export function effectName(effect: Effect): EffectName {
  return typeof effect === "string"
    ? effect
    : (Object.keys(effect).find((name) => name in EFFECT_SCHEMAS) as EffectName);
}

export function effectsOf<Name extends keyof typeof EFFECT_SCHEMAS>(offer: Offer, name: Name): EffectOf<Name>[] {
  return (offer.do ?? []).filter((effect) => effectName(effect) === name) as EffectOf<Name>[];
}

export const does = (offer: Offer, name: EffectName): boolean =>
  (offer.do ?? []).some((effect) => effectName(effect) === name);

const DICE_EFFECTS: EffectName[] = ["dice", "ignore", "die", "assist", "reroll", "critical"];

/** Whether it can change the outcome of a roll. */
export const changesDice = (offer: Offer): boolean => DICE_EFFECTS.some((name) => does(offer, name));

/**
 * An offer that opens a roll from the sheet is paid for with that roll, so closing the dialog costs nothing.
 * One whose price is a pool's throw is paid for first.
 */
export const isPaidWithRoll = (offer: Offer): boolean =>
  offer.when === "before" ||
  (does(offer, "roll") && !offer.cost?.roll && offer.when !== "after" && offer.when !== "hit");

/** Whether it is a tick on other characters' rolls. */
export const isForAllies = ({ when, whose = "mine" }: Offer): boolean => when === "before" && whose !== "mine";

/**
 * Whether a tick is also a button on the sheet, for when there is no risk and so no roll. Unless its author has said,
 * it is one if it buys potency on any roll, and its talent has no plain button at that price already.
 */
export function worksWithoutRoll(offer: Offer, { offers = {} }: TalentRules): boolean {
  const { when, withoutRoll, cost } = offer;
  if (when !== "before" || isForAllies(offer)) return false;
  const isItsButton = (other: Offer): boolean => other.when === "use" && !other.do && isSameJson(other.cost, cost);
  return (
    withoutRoll ??
    (Boolean(cost) &&
      !offer.if &&
      isSameJson(offer.do, [{ tag: "potent" }]) &&
      !Object.values(offers).some(isItsButton))
  );
}

export const poolKey = (source: unknown): string | undefined =>
  typeof source === "object" ? (source as { pool?: string }).pool : undefined;

const present = (keys: (string | undefined)[]): string[] => keys.filter((key) => key !== undefined);

/** The keys of the pools whose dice join or make a roll. */
export const poolsThrown = (offer: Offer): string[] =>
  present([
    ...effectsOf(offer, "dice").map(({ dice }) => poolKey(dice)),
    ...effectsOf(offer, "roll").map(({ using }) => poolKey(using)),
    ...effectsOf(offer, "assist").map(({ pool }) => pool),
  ]);

/** Every choice that an offer reads or changes. */
export const choiceKeys = (offer: Offer): string[] =>
  present([
    offer.cost?.burn,
    ...effectsOf(offer, "choose").map(({ choose }) => choose),
    ...effectsOf(offer, "restore").map(({ restore }) => restore),
    ...effectsOf(offer, "arcana").map(({ touchstones }) => touchstones),
    ...effectsOf(offer, "rebuild").map(({ rebuild }) => rebuild),
    ...effectsOf(offer, "salvage").map(({ salvage }) => salvage),
  ]);

/** Every tracker or built-in that an offer reads or changes. */
export function trackerKeys(offer: Offer): string[] {
  const { if: filter = {}, cost = {} } = offer;
  return present([
    filter.while,
    filter.unless,
    filter.below,
    ...effectsOf(offer, "thorns").map(({ thorns }) => (typeof thorns === "string" ? thorns : undefined)),
    ...(filter.at?.of ?? []),
    cost.spend,
    cost.roll,
    ...poolsThrown(offer),
    ...effectsOf(offer, "gain").map(({ gain }) => gain),
    ...effectsOf(offer, "set").map(({ set }) => set),
    ...effectsOf(offer, "roll").flatMap(({ damage = [] }) => damage),
  ]);
}
