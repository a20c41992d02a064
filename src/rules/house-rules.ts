import type { Pace } from "./character/level.ts";
import type { Edition } from "./editions.ts";

/** What a table's optional rules change in the core of play. The rules are handed this, and read no setting. */
export interface HouseRules {
  pace: Pace;
  /** The book whose rules these change. Without it, the first edition's. */
  edition?: Edition;
  /** The level that a new character is made at. */
  startLevel?: number;
  /** Levels come at milestones, so nothing gives XP. */
  hasMilestones?: boolean;
  /** Once, a level may bring a stat point in place of its talent. */
  hasStatProgression?: boolean;
  /** The dice of a dropped character's roll for their fate. */
  droppedDice?: number;
  /** Rolling a marked stat leaves the mark. */
  marksLast?: boolean;
  /** Talents, spark and story come back at a reset that the group calls, and not at a session's start. */
  refillsAtResets?: boolean;
  /** Marks and harm clear as each scene ends. */
  healsAfterScenes?: boolean;
  /** There are no arcana, and no paths or talents that cast spells. */
  lacksMagic?: boolean;
  /** Bonds are rolled, and not chosen. */
  rollsBonds?: boolean;
  hasTickPools?: boolean;
  hasWeaponStyles?: boolean;
  /** The GM also plays. */
  isSolo?: boolean;
  /** The keys of the `rule` items that are in force. */
  inForce?: readonly string[];
}
