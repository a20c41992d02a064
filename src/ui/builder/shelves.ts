/** The searchable lists of backgrounds, paths and talents. */
import type { CharacterActor } from "../../data/actors/character.ts";
import { enrich } from "../../platform/html.ts";
import { t } from "../../platform/i18n.ts";
import type { Content } from "../../rules/content.ts";
import { BACKGROUNDS, type Blueprint, type Catalogue, type Entry, entryIn } from "../../rules/creation/blueprint.ts";
import { coreOf, ownerFor, talentsAllowed } from "../../rules/creation/talents.ts";
import { controlId } from "./pickers.ts";

/** In place of a path's key, for the talents on show. A background talent's path is blank. */
const EVERY_PATH = "*";

export interface Browsing {
  id: string;
  actor: CharacterActor;
  search: string;
  /** The path whose talents are on show. Without it, the character's own. */
  shelf: string | undefined;
}

function matches({ search }: Browsing, { name, system }: Entry<Content>, ...more: string[]): boolean {
  const text = [name, system.description.replace(/<[^>]*>|@\w+\[[^\]]*\]/g, " "), ...more].join(" ");
  return search
    .toLocaleLowerCase()
    .split(/\s+/)
    .every((word) => text.toLocaleLowerCase().includes(word));
}

const tile = (browsing: Browsing, action: string, { name, img, system: { key } }: Entry<Content>, picks: string[]) => ({
  action,
  key,
  name,
  img,
  controlId: controlId(browsing.id, action, key),
  isPicked: picks.includes(key),
});

const tallyOf = (has: number, count: number) => ({
  tally: t("Builder.tally", { has, count }),
  isOver: has > count,
});

export function backgroundShelf(browsing: Browsing, { backgrounds }: Blueprint, catalogue: Catalogue): object {
  const picks = backgrounds.map(({ key }) => key);
  return {
    ...tallyOf(picks.length, BACKGROUNDS),
    tiles: catalogue.backgrounds
      .filter((entry) => matches(browsing, entry, ...entry.system.wises))
      .map((entry) => ({ ...tile(browsing, "background", entry, picks), detail: entry.system.wises.join(", ") })),
  };
}

export async function pathShelf(browsing: Browsing, blueprint: Blueprint, catalogue: Catalogue): Promise<object> {
  const core = entryIn(catalogue.talents, coreOf(blueprint, catalogue));
  return {
    tiles: catalogue.paths
      .filter((entry) => matches(browsing, entry))
      .map((entry) => tile(browsing, "path", entry, [blueprint.path])),
    core: core && { name: core.name, text: await enrich(core.system.description, browsing.actor) },
  };
}

/** A search looks through every path. `hidden` holds the keys of talents to leave out. */
export async function talentShelf(
  browsing: Browsing,
  blueprint: Blueprint,
  catalogue: Catalogue,
  hidden: string[] = [],
): Promise<object> {
  const owner = ownerFor(blueprint, catalogue);
  const shelf = browsing.shelf ?? blueprint.path;
  const listed = entryIn(catalogue.paths, shelf)?.system.talents ?? [];
  const suggested = blueprint.backgrounds.flatMap(
    ({ key }) => entryIn(catalogue.backgrounds, key)?.system.talents ?? [],
  );
  const left = [...hidden, ...owner.talents.flatMap(({ key, state }) => (state.lent ? key : []))];
  const pathName = (key: string): string => entryIn(catalogue.paths, key)?.name ?? "";
  const onShow = catalogue.talents.filter((entry) => {
    const { key, path, core } = entry.system;
    if (core || left.includes(key)) return false;
    if (browsing.search.trim()) return matches(browsing, entry, pathName(path));
    return [path, EVERY_PATH].includes(shelf) || [...listed, ...suggested, ...blueprint.talents].includes(key);
  });
  const tiles = onShow.map(async (entry) => ({
    ...tile(browsing, "talent", entry, blueprint.talents),
    tag: suggested.includes(entry.system.key)
      ? t("Builder.suggested")
      : entry.system.path !== blueprint.path && pathName(entry.system.path),
    text: await enrich(entry.system.description, browsing.actor),
  }));
  return {
    ...tallyOf(blueprint.talents.length, talentsAllowed(owner)),
    shelf,
    shelves: [
      ...catalogue.paths.map(({ name, system }) => ({ value: system.key, label: name })),
      { value: "", label: t("Builder.noPath") },
      { value: EVERY_PATH, label: t("Builder.anyPath") },
    ],
    tiles: await Promise.all(tiles),
  };
}
