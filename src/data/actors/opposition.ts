/** The GM's three actors. Each keeps its pools as `challenge` items. `rules/opposition.ts` says what the fields mean. */
import { flag, group, keyedList, richText, text } from "../fields.ts";
import { ModelWithLists } from "../model-with-lists.ts";
import { rankFields } from "../items/challenge.ts";

const content = () => ({ key: text(), description: richText() });

const monsterSchema = () => ({
  ...content(),
  ...rankFields(),
  wants: text(),
  avoids: text(),
  senses: group({ colors: text(), sights: text(), sounds: text(), smells: text() }),
  tables: keyedList({ name: text(), results: text() }),
});

export class MonsterData extends ModelWithLists<ReturnType<typeof monsterSchema>, Actor.Implementation> {
  static override defineSchema = monsterSchema;
}

const encounterSchema = () => ({ ...content(), features: keyedList({ text: text() }) });

export class EncounterData extends ModelWithLists<ReturnType<typeof encounterSchema>, Actor.Implementation> {
  static override defineSchema = encounterSchema;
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

export const OPPOSITION_TYPES = ["monster", "encounter", "faction"] as const;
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
