/** A picker is one question with a few answers: buttons for the usual ones, a list of the rest, and a player's own words. */
import { t } from "../../platform/i18n.ts";
import { BEST_STAT, STATS } from "../../rules/character/stats.ts";
import {
  type Blueprint,
  type Catalogue,
  FEATURES,
  MOST_ARCS,
  setBond,
  setEntries,
  WISES,
} from "../../rules/creation/blueprint.ts";
import type { CreationStep } from "../../rules/creation/steps.ts";
import { lastingChoices, ownerFor } from "../../rules/creation/talents.ts";
import type { Content } from "../../operations/creation/catalogue.ts";
import { splitList } from "../sheets/widgets.ts";

export interface Picker {
  id: string;
  label: string;
  hint?: string;
  count: number;
  entries: string[];
  options?: string[];
  more?: string[];
  crucible?: string | undefined;
  /** It takes none of the player's own words. */
  isClosed?: boolean;
  nameOf?(entry: string): string;
  /** Changes the blueprint that the picker was made from. */
  set(entries: string[]): unknown;
}

type Pickers = (blueprint: Blueprint, catalogue: Catalogue & Content) => Picker[];

const within = (group: string, part: string): string => t("Builder.within", { group, part });

const pairOf = (holder: { first: string; second: string }): Pick<Picker, "count" | "entries" | "set"> => ({
  count: 2,
  entries: [holder.first, holder.second].filter(Boolean),
  set: ([first = "", second = ""]) => Object.assign(holder, { first, second }),
});

/** A word cannot be both true and false, so each list leaves out the other's. */
const leanings =
  (key: "traits" | "desires"): Pickers =>
  (blueprint, { words }) => {
    const held = blueprint[key];
    const except = (...taken: string[]): string[] => words[key].filter((word) => !taken.includes(word));
    return [
      { id: key, label: t(`Builder.${key}.yes`), options: except(held.not), ...pairOf(held) },
      {
        id: `${key}-not`,
        label: t(`Builder.${key}.no`),
        count: 1,
        entries: [held.not].filter(Boolean),
        options: except(held.first, held.second),
        set: ([not = ""]) => (held.not = not),
      },
    ];
  };

const wises: Pickers = ({ backgrounds }, catalogue) =>
  backgrounds.map((background) => ({
    id: `wises-${background.key}`,
    label: t("Builder.wisesOf", { name: background.name }),
    count: WISES,
    entries: background.wises,
    options: catalogue.backgrounds.find(({ system }) => system.key === background.key)?.system.wises ?? [],
    more: catalogue.backgrounds.flatMap(({ system }) => system.wises),
    set: (entries) => (background.wises = entries),
  }));

export const talentChoices: Pickers = (blueprint, catalogue) => {
  const owner = ownerFor(blueprint, catalogue);
  const nameOf = (key: string): string => catalogue.talents.find(({ system }) => system.key === key)?.name ?? key;
  const untaken = catalogue.talents.flatMap(({ system: { key, core } }) =>
    core || blueprint.talents.includes(key) ? [] : key,
  );
  return lastingChoices(owner).map(({ talent, key, label, count, entries, from = [], crucible, as }) => ({
    id: `choice-${talent}-${key}`,
    label: within(nameOf(talent), label),
    count,
    entries,
    options: from,
    crucible,
    ...(as === "wise" && { more: catalogue.backgrounds.flatMap(({ system }) => system.wises) }),
    ...(as === "talent" && { more: untaken, isClosed: true, nameOf }),
    set: (chosen) => setEntries(blueprint, talent, key, chosen),
  }));
};

/** A bond is stored as one phrase, which starts with its intensity if it has one of the usual ones. */
const bonds: Pickers = (blueprint, { others, words, otherNatures }) =>
  others.flatMap((other): Picker[] => {
    const text = blueprint.bonds.find(({ actor }) => actor === other.actor)?.text ?? "";
    const intensity = words.intensities.find((word) => `${text} `.startsWith(`${word} `)) ?? "";
    const nature = text.slice(intensity.length).trim();
    const set = (...parts: string[]): void => setBond(blueprint, other, parts.join(" ").trim());
    return [
      {
        id: `intensity-${other.actor}`,
        label: within(other.name, t("Builder.intensity")),
        count: 1,
        entries: [intensity].filter(Boolean),
        options: words.intensities,
        isClosed: true,
        set: ([word = ""]) => set(word, nature),
      },
      {
        id: `nature-${other.actor}`,
        label: within(other.name, t("Builder.nature")),
        count: 1,
        entries: [nature].filter(Boolean),
        options: words.natures,
        more: otherNatures,
        set: ([word = ""]) => set(intensity, word),
      },
    ];
  });

export const STEP_PICKERS: Partial<Record<CreationStep, Pickers>> = {
  backgrounds: wises,
  traits: leanings("traits"),
  desires: leanings("desires"),
  features: (blueprint, { words }) => [
    {
      id: "features",
      label: t("Sheet.features"),
      count: FEATURES,
      entries: splitList(blueprint.features),
      options: words.features,
      set: (entries) => (blueprint.features = entries.join(", ")),
    },
  ],
  path: talentChoices,
  stats: ({ stats }) =>
    STATS.map((stat) => ({
      id: stat,
      label: t(`Stat.${stat}`),
      hint: t(`StatHint.${stat}`),
      count: 1,
      entries: [String(stats[stat])],
      options: Array.from({ length: BEST_STAT }, (_, below) => String(below + 1)),
      isClosed: true,
      set: ([value = stats[stat]]) => (stats[stat] = Number(value)),
    })),
  weapon: ({ weapon }, { words }) => [
    {
      id: "weapon",
      label: t("Sheet.weapon"),
      count: 1,
      entries: [weapon.name].filter(Boolean),
      options: words.weapons,
      set: ([name = ""]) => (weapon.name = name),
    },
    { id: "descriptors", label: t("Builder.descriptors"), options: words.descriptors, ...pairOf(weapon) },
  ],
  arcs: (blueprint, { words }) => [
    {
      id: "arcs",
      label: t("Sheet.arcs"),
      count: MOST_ARCS,
      entries: blueprint.arcs,
      options: words.arcs,
      set: (entries) => (blueprint.arcs = entries),
    },
  ],
  bonds,
};

export const findPicker = (id: string, ...from: Parameters<Pickers>): Picker | undefined =>
  Object.values(STEP_PICKERS)
    .flatMap((pickers) => pickers(...from))
    .find((picker) => picker.id === id);

/** In a full picker, a new entry takes the place of the latest. */
export function addEntry(picker: Picker, entry: string): void {
  const { entries, count } = picker;
  if (!entries.includes(entry)) picker.set([...(entries.length < count ? entries : entries.slice(0, -1)), entry]);
}

export function toggleEntry(picker: Picker, entry: string): void {
  if (picker.entries.includes(entry)) picker.set(picker.entries.filter((other) => other !== entry));
  else addEntry(picker, entry);
}

/** A control's id lets the keyboard keep its place when the window is drawn again. */
export const controlId = (...parts: string[]): string =>
  parts.join("-").replace(/[^\w-]/g, (sign) => `_${sign.charCodeAt(0)}`);

/** The `fixed` entries cannot be put back. */
export function pickerView(picker: Picker, rootId: string, fixed: string[] = []): object {
  const { id, label, hint, count, entries, options = [], more = [], crucible, isClosed } = picker;
  const optionOf = (value: string) => ({ value, label: picker.nameOf?.(value) ?? value });
  const shown = [...new Set([...options, ...entries])];
  return {
    id,
    controlId: controlId(rootId, id),
    label,
    hint,
    crucible,
    isClosed,
    isOwed: entries.length < count,
    tally: count > 1 && t("Builder.tally", { has: entries.length, count }),
    buttons: shown.map((value) => ({
      ...optionOf(value),
      controlId: controlId(rootId, id, value),
      isPicked: entries.includes(value),
      isFixed: entries.includes(value) && fixed.includes(value),
    })),
    more: [...new Set(more)]
      .filter((value) => !shown.includes(value))
      .map(optionOf)
      .sort((a, b) => a.label.localeCompare(b.label)),
  };
}
