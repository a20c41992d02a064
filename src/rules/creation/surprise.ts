/** "Surprise me": random, legal choices, which the same seed always repeats. */
import { BEST_STAT, STATS, statTotal } from "../character/stats.ts";
import {
  backgroundFrom,
  BACKGROUNDS,
  blankBlueprint,
  type Blueprint,
  bondWith,
  type Catalogue,
  FEATURES,
  featuresOf,
  setBond,
  setFeatures,
  WISES,
} from "./blueprint.ts";
import { Chance } from "./chance.ts";
import { type ChoosingStep, openSteps } from "./steps.ts";
import { fillPath } from "./surprise-talents.ts";
import { bearerFor, coreOf, statsSuiting } from "./talents.ts";

const AVERAGE_STAT = 2;

type Filler = (blueprint: Blueprint, catalogue: Catalogue, chance: Chance) => void;

/** Gives each blank place a word that no other has. */
function fillWords<Place extends string>(
  holder: Record<Place, string>,
  places: Place[],
  words: string[],
  chance: Chance,
): void {
  for (const place of places)
    holder[place] ||= chance.one(words.filter((word) => places.every((other) => holder[other] !== word))) ?? "";
}

/** Each adds what its step lacks, and keeps what it has. */
const FILLERS: Record<ChoosingStep, Filler> = {
  backgrounds({ backgrounds }, catalogue, chance) {
    const unused = catalogue.backgrounds.filter(({ system }) => !backgrounds.some(({ key }) => key === system.key));
    backgrounds.push(...chance.some(unused, BACKGROUNDS - backgrounds.length).map(backgroundFrom));
    for (const { wises } of backgrounds) {
      const known = backgrounds.flatMap((background) => background.wises);
      const unknown = unused.flatMap(({ system }) => system.wises).filter((wise) => !known.includes(wise));
      wises.push(...chance.some(unknown, WISES - wises.length));
    }
  },
  traits: ({ traits }, { words }, chance) => fillWords(traits, ["first", "second", "not"], words.traits, chance),
  desires: ({ desires }, { words }, chance) => fillWords(desires, ["first", "second", "not"], words.desires, chance),
  features(blueprint, { words, others }, chance) {
    blueprint.name ||= chance.one(words.names.filter((name) => !others.some((other) => other.name === name))) ?? "";
    const held = featuresOf(blueprint);
    const unused = words.features.filter((feature) => !held.includes(feature));
    if (held.length < FEATURES) setFeatures(blueprint, [...held, ...chance.some(unused, FEATURES - held.length)]);
  },
  path: fillPath,
  /** The core talent's stat is made great and each other talent's average, while the points last. */
  stats(blueprint, catalogue, chance) {
    const { stats } = blueprint;
    const spare = (): number => STATS.reduce((left, stat) => left - stats[stat], statTotal(blueprint));
    if (spare() < 0 || STATS.some((stat) => stats[stat] < 1 || stats[stat] > BEST_STAT))
      Object.assign(stats, blankBlueprint().stats);
    for (const talent of bearerFor(blueprint, catalogue).talents) {
      const [suited = []] = statsSuiting(talent);
      const wanted = talent.key === coreOf(blueprint, catalogue) ? BEST_STAT : AVERAGE_STAT;
      if (suited.some((stat) => stats[stat] >= wanted)) continue;
      for (const stat of chance.some(suited, 1)) stats[stat] = Math.min(wanted, stats[stat] + spare());
    }
    while (spare() > 0) for (const stat of chance.some(STATS, 1)) stats[stat] = Math.min(BEST_STAT, stats[stat] + 1);
  },
  weapon({ weapon }, { words }, chance) {
    fillWords(weapon, ["name"], words.weapons, chance);
    fillWords(weapon, ["first", "second"], words.descriptors, chance);
  },
  arcs: ({ arcs }, { words }, chance) => void arcs.push(...chance.some(words.arcs, 1 - arcs.length)),
  bonds(blueprint, catalogue, chance) {
    const { intensities, natures } = catalogue.words;
    for (const other of catalogue.others) {
      const { intensity, nature } = bondWith(blueprint, other.actor, catalogue);
      if (!nature)
        setBond(blueprint, other, [intensity || chance.one(intensities), chance.one(natures)].join(" ").trim());
    }
  },
};

function filled(start: Blueprint, steps: readonly ChoosingStep[], catalogue: Catalogue, seed: number): Blueprint {
  const [blueprint, chance] = [structuredClone(start), new Chance(seed)];
  for (const step of steps) FILLERS[step](blueprint, catalogue, chance);
  return blueprint;
}

/** Completes a character, keeping every choice that has been made. */
export function surprise(choices: Partial<Blueprint>, catalogue: Catalogue, seed: number): Blueprint {
  const blueprint = { ...blankBlueprint(), ...choices };
  return filled(blueprint, openSteps(blueprint, catalogue), catalogue, seed);
}

/** Completes one step, or makes it afresh if it was complete. A name always stays, and so do the choices made for talents. */
export function surpriseStep(blueprint: Blueprint, step: ChoosingStep, catalogue: Catalogue, seed: number): Blueprint {
  const cleared = step === "path" ? { path: "", core: undefined, talents: [] } : { [step]: blankBlueprint()[step] };
  const isOpen = openSteps(blueprint, catalogue).includes(step);
  return filled(isOpen ? blueprint : { ...blueprint, ...cleared }, [step], catalogue, seed);
}
