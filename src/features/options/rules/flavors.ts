/** Flavors, and the dials of scale and lethality, are nothing but values for some of the options. */
import { levelsAt } from "../../../rules/character/level.ts";
import { type Options, USUAL_OPTIONS } from "./options.ts";

/** With the slow pace, which the core keeps. */
export type Settings = Options & { slowXp: boolean };
export type SettingKey = keyof Settings;
export type Preset = Partial<Settings>;
/** Values for options, and for the switches of the other parts of the game. */
export type Changes = Preset & Record<string, string | number | boolean | undefined>;

export const USUAL_SETTINGS: Settings = { ...USUAL_OPTIONS, slowXp: false };

/** The values of each option that is no switch. */
export const CHOICES = {
  magic: ["none", "rare", "usual", "common"],
  sceneHealing: ["none", "rattled", "all"],
  startLevel: levelsAt({}),
  levelCap: levelsAt({}),
  droppedDice: [1, 2, 3],
  startingArcana: [0, 1, 2],
} as const satisfies { [Key in SettingKey]?: readonly Settings[Key][] };

export const FLAVORS = {
  heroic: {},
  grimdark: { droppedDice: 1, lastingMarks: true, randomVex: true, randomBonds: true, supplies: true },
  low: { droppedDice: 1, levelCap: 3, slowXp: true, encumbrance: true, wealth: true, magic: "rare" },
  swordAndSorcery: {
    magic: "rare",
    dangerousMagic: true,
    droppedDice: 1,
    sceneHealing: "all",
    renown: true,
    slowXp: true,
    carousingXp: true,
    vigor: true,
  },
  noblebright: { startLevel: 2, startingArcana: 1, droppedDice: 3, sceneHealing: "rattled" },
  high: { startLevel: 3, startingArcana: 2, tokenInitiative: true },
  cozy: { lowStakes: true, slowXp: true, levelCap: 3, storyXp: true },
} satisfies Record<string, Preset>;

export type Flavor = keyof typeof FLAVORS;
export const FLAVOR_NAMES = Object.keys(FLAVORS) as Flavor[];

export const DIALS = {
  scale: { smaller: { levelCap: 3 }, usual: {}, larger: { startLevel: 3 } },
  lethality: { less: { droppedDice: 3 }, usual: {}, more: { droppedDice: 1, desperateIsUrgent: true } },
} satisfies Record<string, Record<string, Preset>>;

export const keysOf = (preset: Preset): SettingKey[] => Object.keys(preset) as SettingKey[];

/** One of a family of presets. Whatever only the others set goes back to its usual value. */
export function presetAmong(family: Record<string, Preset>, name: string): Preset {
  const governed = Object.values(family).flatMap(keysOf);
  return { ...Object.fromEntries(governed.map((key) => [key, USUAL_SETTINGS[key]])), ...family[name] };
}

/** The one of a family that the settings match, if any does. */
export const matchAmong = <Name extends string>(family: Record<Name, Preset>, settings: Settings): Name | undefined =>
  (Object.keys(family) as Name[]).find((name) => {
    const preset = presetAmong(family, name);
    return keysOf(preset).every((key) => preset[key] === settings[key]);
  });
