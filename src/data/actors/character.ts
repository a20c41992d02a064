import { fromFeatures } from "../../feature.ts";
import { worldDocument } from "../../platform/documents.ts";
import { CONDITION_DURATIONS } from "../../rules/character/character.ts";
import { levelFor } from "../../rules/character/level.ts";
import { MAX_SPARK, STORY_PER_SESSION } from "../../rules/character/spark.ts";
import { STATS } from "../../rules/character/stats.ts";
import { allowances } from "../../rules/talents/index.ts";
import { choice, count, type CountField, flag, group, keyedList, pool, richText, text } from "../fields.ts";
import { houseRules } from "../house-rules.ts";
import { ModelWithLists } from "../model-with-lists.ts";
import { bearerOf } from "../talents.ts";

/** A feature that keeps fields on every character adds them to this by declaring it again. */
export interface FeatureCharacterFields {}

const HIGHEST_STAT = 10;

const statValue = (): CountField =>
  new foundry.data.fields.NumberField({
    required: true,
    nullable: false,
    integer: true,
    min: 1,
    max: HIGHEST_STAT,
    initial: 1,
  }) as unknown as CountField;

const stat = () => group({ value: statValue(), marked: flag() });
const twoAndNot = () => group({ first: text(), second: text(), not: text() });

const coreFields = () => ({
  stats: group({ brawn: stat(), agility: stat(), wits: stat(), presence: stat() }),
  harm: group({ bloodied: flag(), rattled: flag(), desperate: flag(), dropped: flag() }),
  fateSettled: flag(),
  /** They chose retirement as their ending, so being dropped again is their death. */
  retiring: flag(),
  spark: group({ value: count(0, MAX_SPARK), max: count(MAX_SPARK) }),
  story: group({ value: count(STORY_PER_SESSION), max: count(STORY_PER_SESSION) }),
  xp: count(),
  isSide: flag(),
  raisedStat: choice([...STATS, ""], ""),
  conditions: keyedList({ name: text(), duration: choice(CONDITION_DURATIONS, "short"), pool: pool(), fate: text() }),
  setups: keyedList({ label: text(), lastsScene: flag() }),
  traits: twoAndNot(),
  desires: twoAndNot(),
  features: text(),
  weapon: group({ name: text(), first: text(), second: text() }),
  arcs: keyedList({ text: text(), isGroup: flag(), resolved: flag() }),
  bonds: keyedList({ name: text(), actor: text(), text: text() }),
  notes: richText(),
});

type Fields = ReturnType<typeof coreFields> & FeatureCharacterFields;
type Schema = { [Name in keyof Fields]: Fields[Name] };

const schema = (): Schema => ({ ...coreFields(), ...fromFeatures((feature) => feature.characterFields?.()) }) as Schema;

export class CharacterData extends ModelWithLists<Schema, Actor.Implementation> {
  static override defineSchema = schema;

  get level(): number {
    return this.isSide ? 1 : levelFor(this.xp, houseRules().pace);
  }

  override prepareDerivedData(): void {
    this.spark.max = MAX_SPARK;
    this.story.max = allowances(bearerOf(this.parent as CharacterActor)).story;
  }
}

export type CharacterActor = Actor.OfType<"character">;

export const isCharacter = (document: unknown): document is CharacterActor =>
  document instanceof Actor && document.type === "character";

export function characterAt(uuid: string): CharacterActor | undefined {
  const found = worldDocument(uuid);
  return isCharacter(found) ? found : undefined;
}

export const allCharacters = (): CharacterActor[] => (game.actors.contents as unknown[]).filter(isCharacter);

/** In solo play those whom the GM plays count too: their own and the side characters, or until they have one, all. */
export function playerCharacters(): CharacterActor[] {
  const all = allCharacters();
  if (!houseRules().isSolo) return all.filter((actor) => actor.hasPlayerOwner);
  const main = all.filter((actor) => actor.hasPlayerOwner || game.users.some((user) => user.character === actor));
  return all.filter((actor) => main.length === 0 || main.includes(actor) || actor.system.isSide);
}

/** The characters to offer in a list: the players', or every one while no player has been given any. */
export function partyCharacters(): CharacterActor[] {
  const owned = playerCharacters();
  return owned.length > 0 ? owned : allCharacters().filter((actor) => actor.isOwner);
}

/** The characters that this user plays, their assigned one first. A GM plays no other, but in solo play. */
export function myCharacters(): CharacterActor[] {
  const assigned: unknown = game.user.character;
  const gms = game.user.isGM && houseRules().isSolo ? playerCharacters().filter((actor) => !actor.hasPlayerOwner) : [];
  const others = (game.user.isGM ? gms : allCharacters()).filter((actor) => actor.isOwner && actor !== assigned);
  return isCharacter(assigned) && assigned.isOwner ? [assigned, ...others] : others;
}

export const hasPath = (actor: CharacterActor): boolean => actor.items.some(({ type }) => type === "path");
