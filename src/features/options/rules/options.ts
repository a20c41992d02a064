/** Every optional rule is one of these, and each is a world setting of the same name. */
import { MAX_LEVEL } from "../../../rules/character/level.ts";
import type { HouseRules } from "../../../rules/house-rules.ts";

/** The switches that put a `rule` item in force. Its key is the switch's name, with hyphens. */
export const ITEM_SWITCHES = ["dangerousMagic", "vigor", "armor", "supplies", "wealth", "renown"] as const;

const SWITCHES = [
  ...ITEM_SWITCHES,
  "desperateIsUrgent",
  "tokenInitiative",
  "restResets",
  "encumbrance",
  "weaponStyles",
  "statProgression",
  "levelZero",
  "milestones",
  "focusedGrowth",
  "carousingXp",
  "storyXp",
  "activeVigilance",
  "tickPools",
  "lastingMarks",
  "randomVex",
  "randomBonds",
  "lowStakes",
] as const;

export interface Options extends Record<(typeof SWITCHES)[number], boolean> {
  magic: "none" | "rare" | "usual" | "common";
  sceneHealing: "none" | "rattled" | "all";
  startLevel: number;
  levelCap: number;
  droppedDice: number;
  /** How many minor arcana a character starts with. */
  startingArcana: number;
  /** The keys of the other `rule` items that are in force, with spaces between. */
  otherRules: string;
}

export const USUAL_OPTIONS = {
  ...Object.fromEntries(SWITCHES.map((key) => [key, false])),
  magic: "usual",
  sceneHealing: "none",
  startLevel: 1,
  levelCap: MAX_LEVEL,
  droppedDice: 2,
  startingArcana: 0,
  otherRules: "",
} as Options;

export const ruleKeyOf = (name: string): string => name.replace(/[A-Z]/g, "-$&").toLowerCase();

/** By how many a character starts with. Those from the dial and from a flavor do not add up. */
export const ARCANA_RULES = ["starting-arcana", "starting-hoard"];

export function houseRulesFor(options: Options, slow = false): HouseRules {
  const { magic, startLevel, levelCap } = options;
  const arcana = magic === "none" ? 0 : Math.max(options.startingArcana, Number(magic === "common"));
  return {
    pace: { slow: slow || options.focusedGrowth, cap: levelCap, fromZero: options.levelZero && startLevel === 1 },
    startLevel: Math.min(startLevel, levelCap),
    hasMilestones: options.milestones,
    hasStatProgression: options.statProgression,
    droppedDice: options.droppedDice,
    marksLast: options.lastingMarks,
    refillsAtResets: options.restResets,
    healsAfterScenes: options.sceneHealing === "all",
    lacksMagic: magic === "none",
    rollsBonds: options.randomBonds,
    hasTickPools: options.tickPools,
    hasWeaponStyles: options.weaponStyles,
    inForce: [
      ...ITEM_SWITCHES.filter((key) => options[key]).map(ruleKeyOf),
      ARCANA_RULES[arcana - 1] ?? "",
      ...options.otherRules.split(" "),
    ].filter(Boolean),
  };
}
