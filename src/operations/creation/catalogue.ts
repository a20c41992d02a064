/** Gathers what a character can be built from: the world, every compendium that this user sees, and their own items. */
import { splitList } from "../../convert/split-list.ts";
import { type CharacterActor, partyCharacters } from "../../data/actors/character.ts";
import { type ContentType, keyOf, listContent } from "../../data/content.ts";
import { listTables } from "../../data/tables.ts";
import { houseRules, usesWeaponStyles } from "../../data/house-rules.ts";
import { isPath } from "../../data/items/path.ts";
import { isTalent } from "../../data/items/talent.ts";
import { t } from "../../platform/i18n.ts";
import { barredPaths } from "../../platform/settings.ts";
import type { Catalogue, Entry } from "../../rules/creation/blueprint.ts";
import { withoutMagic } from "../../rules/creation/magic.ts";
import { onTheirPaths, rulesOf } from "../../rules/creation/talents.ts";
import { copyToCarry } from "../talents/items.ts";
import { wordsByCrucible } from "../tables/words.ts";

/** The part of a catalogue that is the same for every character. */
export interface Content extends Omit<Catalogue, "others"> {
  otherNatures: string[];
  /** Wises that belong to no background. */
  moreWises?: string[];
}

const LISTS = ["weapon-styles", "story-arcs", "bonds", "other-bond-natures"];
const MORE_WISES = "expanded-wises";

function entryOf<System>(item: Item.Implementation): Entry<System> {
  const system = { ...(item.toObject().system as object), key: keyOf(item) } as System;
  return { ...copyToCarry(item), system };
}

/** One request for each compendium, which then has the documents at hand. */
async function fetchTogether(uuids: string[]): Promise<void> {
  const parts = uuids.map((uuid) => uuid.split(".")).filter(([first]) => first === "Compendium");
  const byPack = Map.groupBy(parts, (each) => each.slice(1, 3).join("."));
  const requests = Array.from(byPack, async ([pack, entries]) =>
    game.packs.get(pack)?.getDocuments({ _id__in: entries.flatMap((each) => each.slice(-1)) }),
  );
  await Promise.all(requests);
}

async function loadEntries<System>(type: ContentType): Promise<Entry<System>[]> {
  const uuids = (await listContent(type)).map(({ uuid }) => uuid);
  await fetchTogether(uuids);
  const items: unknown[] = await Promise.all(uuids.map((uuid) => fromUuid(uuid)));
  return items.flatMap((item) => (item instanceof Item ? entryOf<System>(item as Item.Implementation) : []));
}

export async function loadBuildingContent(): Promise<Content> {
  const [allPaths, allTalents, backgrounds] = await Promise.all([
    loadEntries<Catalogue["paths"][number]["system"]>("path"),
    loadEntries<Catalogue["talents"][number]["system"]>("talent"),
    loadEntries<Catalogue["backgrounds"][number]["system"]>("background"),
  ]);
  const isAllowed = (path: string): boolean => !barredPaths().includes(path);
  const allowed = {
    paths: allPaths.filter(({ system }) => isAllowed(system.key)),
    talents: onTheirPaths(allTalents, allPaths).filter(({ system }) => isAllowed(system.path)),
  };
  const { paths, talents } = houseRules().lacksMagic ? withoutMagic(allowed) : allowed;
  const hasMoreWises = (await listTables()).some(({ key }) => key === MORE_WISES);
  const named = talents.flatMap((talent) => Object.values(rulesOf(talent.system).choices ?? {}));
  const crucibles = await wordsByCrucible([
    ...LISTS,
    ...(hasMoreWises ? [MORE_WISES] : []),
    ...named.flatMap(({ crucible }) => crucible ?? []),
  ]);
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
  return {
    paths,
    talents,
    backgrounds,
    crucibles,
    words,
    otherNatures: otherNatures.flat(),
    moreWises: crucibles[MORE_WISES]?.flat() ?? [],
  };
}

/** A character's own copy of a path or a talent, which they may have changed, takes the listed one's place. */
export function catalogueFor(actor: CharacterActor, content: Content): Catalogue & Content {
  const withOwn = <Listed extends Entry<{ key: string }>>(listed: Listed[], own: Listed[]): Listed[] => [
    ...new Map([...listed, ...own].map((entry) => [entry.system.key, entry])).values(),
  ];
  const items = actor.items.contents;
  return {
    ...content,
    lacksWeaponStyles: !usesWeaponStyles(),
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
