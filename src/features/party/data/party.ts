import { worldDocument } from "../../../platform/documents.ts";
import { choice, count, flag, group, json, keyedList, richText, text } from "../../../data/fields.ts";
import { ModelWithLists } from "../../../data/model-with-lists.ts";
import { isTreasure, type TreasureItem } from "../../../data/items/treasure.ts";
import { allCharacters, type CharacterActor, playerCharacters } from "../../../data/actors/character.ts";
import { edition } from "../../../platform/settings.ts";
import { MAX_DICE } from "../../../rules/dice/faces.ts";

/** The question on a carousing card that the spark answers. */
export const MORNING_SLOT = "morningAfter";

const schema = () => ({
  theme: text(),
  setting: text(),
  concepts: group({ first: text(), second: text(), not: text() }),
  arc: text(),
  pastArcs: keyedList({ text: text() }),
  /** By actor id. A character who is not listed belongs if a player owns them. */
  members: keyedList({ isMember: flag() }),
  /** By item id. A spent treasure is kept, so that spending it can be undone. */
  spent: keyedList({}),
  /** Its community, where the table plays with one. */
  stockpiles: keyedList({ name: text(), dice: count(0, MAX_DICE), surplus: count() }),
  assets: keyedList({
    ...{
      name: text(),
      tier: choice(["minor", "major"], "minor"),
      benefit: text(),
      representative: text(),
      traits: text(),
    },
    ...{ shares: json<Record<string, number>>(), paid: json<Record<string, number>>() },
    ...{ isBuilt: flag(), recurs: flag(), isUsed: flag() },
  }),
  notes: richText(),
});

/** What a group settles in session zero. Its items are its shared treasure and arcana. */
export class PartyData extends ModelWithLists<ReturnType<typeof schema>, Actor.Implementation> {
  static override defineSchema = schema;
}

export type PartyActor = Actor.OfType<"party">;

export const isParty = (document: unknown): document is PartyActor =>
  document instanceof Actor && document.type === "party";

export function partyAt(uuid: string): PartyActor | undefined {
  const found = worldDocument(uuid);
  return isParty(found) ? found : undefined;
}

export const visibleParties = (): PartyActor[] =>
  (game.actors.contents as unknown[]).filter(isParty).filter(({ visible }) => visible);

export function membersOf({ system }: PartyActor): CharacterActor[] {
  const played = playerCharacters();
  return allCharacters().filter((actor) => system.members[actor.id ?? ""]?.isMember ?? played.includes(actor));
}

export const isSpent = ({ system }: PartyActor, { id }: { id: string | null }): boolean =>
  Object.hasOwn(system.spent, id ?? "");

export const unspentTreasures = (party: PartyActor): TreasureItem[] =>
  (party.items.contents as unknown[]).filter(isTreasure).filter((item) => !isSpent(party, item));

export const saleableTreasures = (party: PartyActor): TreasureItem[] =>
  unspentTreasures(party).filter(({ system }) => system.tier === "minor" || edition().carousesOnAnyTreasure);

/** A party belongs to all of its players, unless whoever creates it says otherwise. */
export function shareNewParty(actor: Actor.Implementation, data: object): void {
  if (!isParty(actor) || foundry.utils.hasProperty(data, "ownership.default")) return;
  actor.updateSource({ ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } });
}
