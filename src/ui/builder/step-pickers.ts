/** The questions that each step of the builder asks. */
import type { Content } from "../../operations/creation/catalogue.ts";
import { t } from "../../platform/i18n.ts";
import { BEST_STAT, STATS } from "../../rules/character/stats.ts";
import {
  type Blueprint,
  bondWith,
  type Catalogue,
  entryIn,
  FEATURES,
  featuresOf,
  MOST_ARCS,
  setBond,
  setEntries,
  setFeatures,
  WISES,
} from "../../rules/creation/blueprint.ts";
import type { CreationStep } from "../../rules/creation/steps.ts";
import { bearerFor, coreOf, lastingChoices } from "../../rules/creation/talents.ts";
import { type ChoiceView, mayLend } from "../../rules/talents/index.ts";
import type { Picker } from "./picker.ts";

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

const everyWise = ({ backgrounds, moreWises = [] }: Content): string[] => [
  ...backgrounds.flatMap(({ system }) => system.wises),
  ...moreWises,
];

const wises: Pickers = ({ backgrounds }, catalogue) =>
  backgrounds.map((background) => ({
    id: `wises-${background.key}`,
    label: t("Builder.wisesOf", { name: background.name }),
    count: WISES,
    entries: background.wises,
    options: entryIn(catalogue.backgrounds, background.key)?.system.wises ?? [],
    more: everyWise(catalogue),
    set: (entries) => (background.wises = entries),
  }));

export const talentChoices: Pickers = (blueprint, catalogue) => {
  const bearer = bearerFor(blueprint, catalogue);
  const names = new Map(catalogue.talents.map(({ name, system }) => [system.key, name]));
  const nameOf = (key: string): string => names.get(key) ?? key;
  const untaken = catalogue.talents.flatMap(({ system }) =>
    system.core || blueprint.talents.includes(system.key) ? [] : system,
  );
  const lendable = (among: ChoiceView["among"]): string[] =>
    untaken.flatMap((talent) => (mayLend({ among }, talent) ? talent.key : []));
  return lastingChoices(bearer).map(
    ({ talent, key, label, count, entries, from = [], as, among, crucible, keep, detail }) => ({
      id: `choice-${talent}-${key}`,
      label: within(nameOf(talent), label),
      talent: { key: talent, label },
      count,
      entries,
      options: from,
      ...{ crucible, keep, detail },
      ...(as === "wise" && { more: everyWise(catalogue) }),
      ...(as === "talent" && { more: lendable(among), isClosed: true, nameOf }),
      set: (chosen) => setEntries(blueprint, talent, key, chosen),
    }),
  );
};

/** Asked only where the path has a legacy core, or the character holds another core than their path's. */
const coreChoice: Pickers = (blueprint, catalogue) => {
  const usual = entryIn(catalogue.paths, blueprint.path)?.system.core;
  const legacy = catalogue.talents.flatMap(({ system }) =>
    system.core && system.legacy && system.path === blueprint.path ? system.key : [],
  );
  const held = coreOf(blueprint, catalogue);
  const options = [...new Set([usual ?? held, ...legacy, held])];
  if (!usual || options.length < 2 || blueprint.level === 0) return [];
  const nameOf = (key: string): string => {
    const name = entryIn(catalogue.talents, key)?.name ?? key;
    return legacy.includes(key) && !name.includes("(") ? t("Builder.legacyName", { name }) : name;
  };
  const set = ([key = held]: string[]): unknown => (blueprint.core = key === usual ? undefined : key);
  return [{ id: "core", label: t("Builder.core"), count: 1, entries: [held], options, isClosed: true, nameOf, set }];
};

const bonds: Pickers = (blueprint, catalogue) =>
  catalogue.others.flatMap((other): Picker[] => {
    const { words, otherNatures } = catalogue;
    const { intensity, nature } = bondWith(blueprint, other.actor, catalogue);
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
      entries: featuresOf(blueprint),
      options: words.features,
      set: (entries) => setFeatures(blueprint, entries),
    },
  ],
  path: (...from) => [...coreChoice(...from), ...talentChoices(...from)],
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
      least: 1,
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
