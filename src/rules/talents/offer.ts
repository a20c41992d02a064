/** Questions about an offer as it is written, whoever holds it. */
import { type Effect, EFFECT_SCHEMAS, type EffectName, type EffectOf, type Offer } from "./schema.ts";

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

/** An offer that opens a roll from the sheet is paid for with that roll, so closing the dialog costs nothing. */
export const isPaidWithRoll = (offer: Offer): boolean =>
  offer.when === "before" || (does(offer, "roll") && offer.when !== "after" && offer.when !== "hit");

export const poolKey = (source: unknown): string | undefined =>
  typeof source === "object" ? (source as { pool: string }).pool : undefined;

const present = (keys: (string | undefined)[]): string[] => keys.filter((key) => key !== undefined);

/** The keys of the pools whose dice join or make a roll. */
export const poolsThrown = (offer: Offer): string[] =>
  present([
    ...effectsOf(offer, "dice").map(({ dice }) => poolKey(dice)),
    ...effectsOf(offer, "roll").map(({ using }) => poolKey(using)),
  ]);

/** Every tracker or built-in that an offer reads or changes. */
export function trackerKeys(offer: Offer): string[] {
  const { if: filter = {}, cost = {} } = offer;
  return present([
    filter.while,
    filter.unless,
    ...(filter.at?.of ?? []),
    cost.spend,
    cost.roll,
    ...poolsThrown(offer),
    ...effectsOf(offer, "gain").map(({ gain }) => gain),
    ...effectsOf(offer, "set").map(({ set }) => set),
    ...effectsOf(offer, "roll").flatMap(({ damage = [] }) => damage),
  ]);
}
