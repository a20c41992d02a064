/** The searchable lists of backgrounds, paths and talents. */
import { htmlToText } from "../../convert/documents/prose.ts";
import type { CharacterActor } from "../../data/actors/character.ts";
import { pathHue } from "../../data/items/path.ts";
import { enrich } from "../../platform/html.ts";
import { t } from "../../platform/i18n.ts";
import { edition } from "../../platform/settings.ts";
import type { Content, TalentContent } from "../../rules/content.ts";
import { BACKGROUNDS, type Blueprint, type Catalogue, type Entry, entryIn } from "../../rules/creation/blueprint.ts";
import { coreOf, bearerFor } from "../../rules/creation/talents.ts";
import { talentsAllowed } from "../../rules/talents/index.ts";
import { controlId, type Picker, pickerView } from "./picker.ts";

/** In place of a path's key, for the talents on show. A background talent's path is blank. */
const EVERY_PATH = "*";
const LINK = /@\w+\[[^\]]*\](?:\{([^}]*)\})?/g;
const FIRST_SENTENCE = /^.*?(?:[.!?](?=\s)|[。！？]|$)/m;

export interface Browsing {
  id: string;
  actor: CharacterActor;
  search: string;
  /** The path whose talents are on show. Without it, the character's own. */
  shelf: string | undefined;
  /** The keys of talents that are neither listed nor replaced by a new pick. */
  settledTalents: string[];
}

// Each window loads entries of its own, and is drawn again for every letter of a search.
const plainTexts = new WeakMap<Content, string>();
const richTexts = new WeakMap<Content, Promise<string>>();

function plainText(system: Content): string {
  const text = plainTexts.get(system) ?? htmlToText(system.description.replace(LINK, "$1"));
  plainTexts.set(system, text);
  return text;
}

function richText(system: Content, { actor }: Browsing): Promise<string> {
  const html = richTexts.get(system) ?? enrich(system.description, actor);
  richTexts.set(system, html);
  return html;
}

function matches({ search }: Browsing, { name, system }: Entry<Content>, ...more: string[]): boolean {
  const text = [name, plainText(system), ...more].join(" ").toLocaleLowerCase();
  return search
    .toLocaleLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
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
  isMissing: has < count,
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

/**
 * Each path says what it is until one is taken, whose core talent then needs the room. The path that is being read, if
 * any, is shown in full with its own core talent.
 */
export async function pathShelf(
  browsing: Browsing,
  blueprint: Blueprint,
  catalogue: Catalogue,
  reading: string,
): Promise<object> {
  const inFull = async (entry: Entry<Content> | undefined) =>
    entry && { key: entry.system.key, name: entry.name, text: await richText(entry.system, browsing) };
  const coreInFull = (path: string) =>
    inFull(
      entryIn(
        catalogue.talents,
        coreOf(path === blueprint.path ? blueprint : { ...blueprint, path, core: undefined }, catalogue),
      ),
    );
  const read = await inFull(entryIn(catalogue.paths, reading));
  return {
    tiles: catalogue.paths
      .filter((entry) => matches(browsing, entry))
      .map((entry) => ({
        ...tile(browsing, "path", entry, [blueprint.path]),
        detail: !blueprint.path && FIRST_SENTENCE.exec(plainText(entry.system))?.[0],
        hue: pathHue(entry),
        readLabel: t("Builder.readPath", { name: entry.name }),
        isRead: entry.system.key === reading,
      })),
    core: await coreInFull(blueprint.path),
    read: read && {
      ...read,
      core: await coreInFull(reading),
      takeLabel: reading !== blueprint.path && t("Builder.takePath", { name: read.name }),
    },
  };
}

/** A search looks through every path. A listed talent holds its own choices, and the other `choices` come first. */
export async function talentShelf(
  browsing: Browsing,
  blueprint: Blueprint,
  catalogue: Catalogue,
  choices: Picker[],
): Promise<{ pickers: object[]; talents: object }> {
  const bearer = bearerFor(blueprint, catalogue);
  const hasNoList = entryIn(catalogue.paths, blueprint.path)?.system.talents.length === 0;
  const shelf = browsing.shelf ?? (hasNoList ? EVERY_PATH : blueprint.path);
  const suggested = blueprint.backgrounds.flatMap(
    ({ key }) => entryIn(catalogue.backgrounds, key)?.system.talents ?? [],
  );
  const listed = new Set([
    ...(entryIn(catalogue.paths, shelf)?.system.talents ?? []),
    ...suggested,
    ...blueprint.talents,
  ]);
  const leftOut = [...browsing.settledTalents, ...bearer.talents.flatMap(({ key, state }) => (state.lent ? key : []))];
  const pathNames = new Map(catalogue.paths.map(({ name, system }) => [system.key, name]));
  const onShow = catalogue.talents.filter((entry) => {
    const { key, path, core } = entry.system;
    if (core || leftOut.includes(key)) return false;
    if (browsing.search.trim()) return matches(browsing, entry, pathNames.get(path) ?? "");
    return [path, EVERY_PATH].includes(shelf) || listed.has(key);
  });
  const viewsOf = (isWanted: (talent: string) => boolean): object[] =>
    choices.filter(({ talent }) => isWanted(talent?.key ?? "")).map((picker) => pickerView(picker, browsing.id));
  const tagOf = ({ key, path, legacy, barred }: TalentContent): string | undefined => {
    if (barred?.includes(blueprint.path)) return t("Builder.barredTalent");
    if (suggested.includes(key)) return t("Builder.suggested");
    if (legacy && edition().hasLegacyList) return t("Builder.legacy");
    return path === blueprint.path ? undefined : pathNames.get(path);
  };
  const tiles = onShow.map(async (entry) => {
    const { key } = entry.system;
    return {
      ...tile(browsing, "talent", entry, blueprint.talents),
      tag: tagOf(entry.system),
      text: await richText(entry.system, browsing),
      pickers: viewsOf((talent) => talent === key),
    };
  });
  return {
    pickers: viewsOf((talent) => !entryIn(onShow, talent)),
    talents: {
      ...tallyOf(blueprint.talents.length, talentsAllowed(bearer)),
      shelf,
      shelves: [
        ...Array.from(pathNames, ([value, label]) => ({ value, label })),
        { value: "", label: t("Builder.noPath") },
        { value: EVERY_PATH, label: t("Builder.anyPath") },
      ],
      tiles: await Promise.all(tiles),
    },
  };
}
