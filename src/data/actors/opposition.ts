/** The GM's three actors. Each keeps its pools as `challenge` items. `rules/opposition.ts` says what the fields mean. */
import type { Pool } from "../../rules/dice/pool.ts";
import { MOST_TABLE_ROLLS } from "../../rules/opposition.ts";
import { count, flag, group, keyedList, richText, text } from "../fields.ts";
import { hasDice, partsOf, rankFields } from "../items/challenge.ts";
import { ModelWithLists } from "../model-with-lists.ts";

const content = () => ({ key: text(), description: richText() });

const monsterSchema = () => ({
  ...content(),
  ...rankFields(),
  family: text(),
  wants: text(),
  avoids: text(),
  senses: group({ colors: text(), sights: text(), sounds: text(), smells: text() }),
  tables: keyedList({ name: text(), results: text(), times: count(1, MOST_TABLE_ROLLS) }),
});

/** A foe's token shows all of its dice, or else its heads, as one bar. */
function poolBarOf(foe: unknown): Pool {
  const parts =
    foe instanceof Actor ? partsOf(foe as Actor.Implementation).filter(({ system }) => system.kind === "task") : [];
  const counts = parts.map(({ system }) => (parts.some(hasDice) ? system.pool : system.heads));
  const total = (key: keyof Pool): number => counts.reduce((sum, count) => sum + count[key], 0);
  return { value: total("value"), max: Math.max(total("value"), total("max")) };
}

export class MonsterData extends ModelWithLists<ReturnType<typeof monsterSchema>, Actor.Implementation> {
  static override defineSchema = monsterSchema;

  declare pool: Pool;

  override prepareDerivedData(): void {
    this.pool = poolBarOf(this.parent);
  }
}

const encounterSchema = () => ({ ...content(), features: keyedList({ text: text() }) });

export class EncounterData extends ModelWithLists<ReturnType<typeof encounterSchema>, Actor.Implementation> {
  static override defineSchema = encounterSchema;

  declare pool: Pool;

  override prepareDerivedData(): void {
    this.pool = poolBarOf(this.parent);
  }
}

const factionSchema = () => ({
  ...content(),
  resources: keyedList({ name: text(), tags: text() }),
  group: group({ name: text(), description: text() }),
  dormant: flag(),
});

export class FactionData extends ModelWithLists<ReturnType<typeof factionSchema>, Actor.Implementation> {
  static override defineSchema = factionSchema;
}

export const OPPOSITION_TYPES = ["monster", "encounter", "faction", "kit"] as const;
export type OppositionType = (typeof OPPOSITION_TYPES)[number];

export type OppositionActor<Type extends OppositionType = OppositionType> = Type extends OppositionType
  ? Actor.OfType<Type>
  : never;

export function isOpposition<Type extends OppositionType = OppositionType>(
  document: unknown,
  type?: Type,
): document is OppositionActor<Type> {
  return document instanceof Actor && (type ? [type] : OPPOSITION_TYPES).some((each) => each === document.type);
}
