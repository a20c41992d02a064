import { hasUsualStats, type Stat, STATS, statTotal } from "../character/stats.ts";
import { BACKGROUNDS, type Blueprint, bondWith, type Catalogue, FEATURES, featuresOf, WISES } from "./blueprint.ts";
import { openChoices, bearerFor } from "./talents.ts";
import { talentsAllowed } from "../talents/index.ts";

/** The steps that leave something on the sheet. */
export const CHOOSING_STEPS = [
  "backgrounds",
  "traits",
  "desires",
  "features",
  "path",
  "stats",
  "weapon",
  "arcs",
  "bonds",
] as const;
export type ChoosingStep = (typeof CHOOSING_STEPS)[number];

export const CREATION_STEPS = [...CHOOSING_STEPS, "review", "montage"] as const;
export type CreationStep = (typeof CREATION_STEPS)[number];

/** Those of the steps that this table takes. */
export const stepsTaken = <Step extends CreationStep>(
  steps: readonly Step[],
  { lacksWeaponStyles }: Catalogue,
): Step[] => steps.filter((step) => step !== "weapon" || !lacksWeaponStyles);

export const statFields = ({ stats }: Blueprint): Record<Stat, { value: number }> =>
  Object.fromEntries(STATS.map((stat) => [stat, { value: stats[stat] }])) as Record<Stat, { value: number }>;

/** The steps that still lack something. */
export function openSteps(blueprint: Blueprint, catalogue: Catalogue): ChoosingStep[] {
  const { backgrounds, talents } = blueprint;
  const bearer = bearerFor(blueprint, catalogue);
  const isFilled = (words: object): boolean => Object.values(words).every(Boolean);
  const isDone: Record<ChoosingStep, boolean> = {
    backgrounds: backgrounds.length >= BACKGROUNDS && backgrounds.every(({ wises }) => wises.length >= WISES),
    traits: isFilled(blueprint.traits),
    desires: isFilled(blueprint.desires),
    features: Boolean(blueprint.name) && featuresOf(blueprint).length >= FEATURES,
    path: Boolean(blueprint.path) && talents.length >= talentsAllowed(bearer) && openChoices(bearer).length === 0,
    stats: hasUsualStats(statFields(blueprint), statTotal(blueprint)),
    weapon: isFilled(blueprint.weapon),
    arcs: blueprint.arcs.length > 0,
    bonds: catalogue.others.every(({ actor }) => bondWith(blueprint, actor, catalogue).nature),
  };
  return stepsTaken(CHOOSING_STEPS, catalogue).filter((step) => !isDone[step]);
}
