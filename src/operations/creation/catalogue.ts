/** Gathers what a character can be built from: the world, every compendium that this user sees, and their own items. */
import { type CharacterActor, partyCharacters } from "../../data/actors/character.ts";
import { type ContentType, findCrucible, keyOf, listContent } from "../../data/content.ts";
import { splitList } from "../../convert/split-list.ts";
import { isPath } from "../../data/items/path.ts";
import { isTalent } from "../../data/items/talent.ts";
import { t } from "../../platform/i18n.ts";
import type { Catalogue, Entry } from "../../rules/creation/blueprint.ts";
import { rulesOf } from "../../rules/creation/talents.ts";
import { loadTable, wordOf } from "../magic/crucibles.ts";
import { copyOf } from "../talents/items.ts";

/** The part of a catalogue that is the same for every character. */
export interface Content extends Omit<Catalogue, "others"> {
  otherNatures: string[];
}

const LISTS = ["weapon-styles", "story-arcs", "bonds", "other-bond-natures"];

function entryOf<System>(item: Item.Implementation): Entry<System> {
  const system = { ...(item.toObject().system as object), key: keyOf(item) } as System;
  return { ...copyOf(item), system } as Entry<System>;
}

async function loadEntries<System>(type: ContentType): Promise<Entry<System>[]> {
  const items: unknown[] = await Promise.all((await listContent(type)).map(({ uuid }) => fromUuid(uuid)));
  return items.flatMap((item) => (item instanceof Item ? entryOf<System>(item as Item.Implementation) : []));
}

async function loadWords(key: string): Promise<[string, string[][]][]> {
  const crucible = await findCrucible(key);
  if (!crucible) return [];
  const tables = await Promise.all(crucible.tables.map(({ uuid, name }) => loadTable(uuid, name)));
  const inOrder = ({ results }: RollTable.Implementation) =>
    results.contents.sort((a, b) => Number(a.range[0]) - Number(b.range[0]));
  return [[key, tables.map((table) => inOrder(table).map((result) => wordOf(result).text))]];
}

export async function loadBuildingContent(): Promise<Content> {
  const [paths, talents, backgrounds] = await Promise.all([
    loadEntries<Catalogue["paths"][number]["system"]>("path"),
    loadEntries<Catalogue["talents"][number]["system"]>("talent"),
    loadEntries<Catalogue["backgrounds"][number]["system"]>("background"),
  ]);
  const named = talents.flatMap((talent) => Object.values(rulesOf(talent.system).choices ?? {}));
  const keys = new Set([...LISTS, ...named.flatMap(({ crucible }) => crucible ?? [])]);
  const crucibles = Object.fromEntries((await Promise.all([...keys].map(loadWords))).flat());
  const [descriptors = [], arcs = [], [intensities = [], natures = []] = [], otherNatures = []] = LISTS.map(
    (key) => crucibles[key],
  );
  const words = {
    names: splitList(t("Builder.words.names")),
    features: splitList(t("Builder.words.features")),
    weapons: splitList(t("Builder.words.weapons")),
    traits: splitList(t("Sheet.traits.suggestions")),
    desires: splitList(t("Sheet.desires.suggestions")),
    descriptors: descriptors.flat(),
    arcs: arcs.flat(),
    intensities,
    natures,
  };
  return { paths, talents, backgrounds, crucibles, words, otherNatures: otherNatures.flat() };
}

/** A character's own copy of a path or a talent, which they may have changed, takes the listed one's place. */
export function catalogueFor(actor: CharacterActor, content: Content): Catalogue & Content {
  const withOwn = <Listed extends Entry<{ key: string }>>(listed: Listed[], own: Listed[]): Listed[] => [
    ...new Map([...listed, ...own].map((entry) => [entry.system.key, entry])).values(),
  ];
  const items = actor.items.contents;
  return {
    ...content,
    paths: withOwn(
      content.paths,
      items.filter(isPath).map((item) => entryOf(item)),
    ),
    talents: withOwn(
      content.talents,
      items.filter(isTalent).map((item) => entryOf(item)),
    ),
    others: partyCharacters().flatMap((other) => (other === actor ? [] : { actor: other.uuid, name: other.name })),
  };
}
