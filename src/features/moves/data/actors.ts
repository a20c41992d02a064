import { moveNumber } from "./settings.ts";
import { RANGES, WEAPON_HARM } from "../rules/words.ts";
import { choice, count, flag, group, keyedList, list, richText, signedNumber, text } from "../../../data/fields.ts";
import { ModelWithLists } from "../../../data/model-with-lists.ts";
import { tallies } from "./tallies.ts";

const HIGHEST_STAT = 10;

/** `value` is how many are filled. */
const stars = () => group({ value: count(), max: count() });
const stat = () => signedNumber(HIGHEST_STAT);

const fighter = () => ({
  health: stars(),
  armor: count(),
  weapons: keyedList({ name: text(), harm: count(WEAPON_HARM), range: choice(RANGES, "melee"), pastArmor: flag() }),
  moves: tallies(),
  /** Left out of the targets that players are offered. */
  hidden: flag(),
  description: richText(),
});

const heroSchema = () => ({
  ...fighter(),
  stats: group({ power: stat(), alertness: stat(), cunning: stat(), charm: stat(), spirit: stat() }),
  willpower: stars(),
  xp: count(),
  flaw: group({ text: text(), isSuppressed: flag(), earnsNoXp: flag() }),
  relationships: keyedList({ name: text(), actor: text(), tags: list(text()) }),
});

export class HeroData extends ModelWithLists<ReturnType<typeof heroSchema>, Actor.Implementation> {
  static override defineSchema = heroSchema;

  override prepareDerivedData(): void {
    this.health.max = moveNumber("movesHealth");
    this.willpower.max = moveNumber("movesWillpower");
  }
}

const unitSchema = () => ({
  ...fighter(),
  /** The uuid of a hero or a Grimwild character. */
  leader: text(),
  harm: count(WEAPON_HARM),
});

export class UnitData extends ModelWithLists<ReturnType<typeof unitSchema>, Actor.Implementation> {
  static override defineSchema = unitSchema;

  override prepareDerivedData(): void {
    this.health.max = moveNumber("movesUnitHealth");
  }
}

export type HeroActor = Actor.OfType<"hero">;
export type UnitActor = Actor.OfType<"unit">;

export const isHero = (document: unknown): document is HeroActor =>
  document instanceof Actor && document.type === "hero";

export const isUnit = (document: unknown): document is UnitActor =>
  document instanceof Actor && document.type === "unit";
