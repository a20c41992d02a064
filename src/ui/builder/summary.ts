import type { PartyActor } from "../../data/actors/party.ts";
import { listOf, t } from "../../platform/i18n.ts";
import { STATS } from "../../rules/character/stats.ts";
import { type Blueprint, type Catalogue, entryIn, type Leanings } from "../../rules/creation/blueprint.ts";
import { CHOOSING_STEPS, type ChoosingStep } from "../../rules/creation/steps.ts";
import { lastingChoices, ownerFor } from "../../rules/creation/talents.ts";

interface Line {
  name?: string;
  detail?: string;
}

interface Section {
  label: string;
  lines: Line[];
}

const filled = (sections: Section[]): Section[] =>
  sections
    .map(({ label, lines }) => ({ label, lines: lines.filter(({ name, detail }) => Boolean(name) || Boolean(detail)) }))
    .filter(({ lines }) => lines.length > 0);

const joined = (words: string[]): string => listOf(words.filter(Boolean));

const leaning = ({ first, second, not }: Leanings): Line[] => [
  { name: joined([first, second]), detail: not && t("Sheet.butNot", { not }) },
];

/** What has been chosen so far, under the name of each step. */
export function summaryOf(blueprint: Blueprint, catalogue: Catalogue): Section[] {
  const { backgrounds, weapon, stats } = blueprint;
  const owner = ownerFor(blueprint, catalogue);
  const choices = lastingChoices(owner);
  const entriesOf = (key: string): string[] =>
    choices.flatMap(({ talent, as, entries }) => (talent === key && as !== "talent" ? entries : []));
  const lines: Record<ChoosingStep, Line[]> = {
    backgrounds: backgrounds.map(({ name, wises }) => ({ name, detail: wises.join(", ") })),
    traits: leaning(blueprint.traits),
    desires: leaning(blueprint.desires),
    features: [{ name: blueprint.features }],
    path: [
      { name: entryIn(catalogue.paths, blueprint.path)?.name ?? "" },
      ...owner.talents.map(({ key, name }) => ({ name, detail: entriesOf(key).join(", ") })),
    ],
    stats: [{ name: STATS.map((stat) => `${t(`Stat.${stat}`)}\u00a0${stats[stat]}`).join(", ") }],
    weapon: [{ name: weapon.name, detail: joined([weapon.first, weapon.second]) }],
    arcs: blueprint.arcs.map((name) => ({ name })),
    bonds: catalogue.others.flatMap(({ actor, name }) => {
      const detail = blueprint.bonds.find((bond) => bond.actor === actor)?.text;
      return detail ? { name, detail } : [];
    }),
  };
  return filled(CHOOSING_STEPS.map((step) => ({ label: t(`Builder.name.${step}`), lines: lines[step] })));
}

/** What a party has settled, for a character to be read beside. */
export const premiseOf = ({ id, name, system }: PartyActor): object => ({
  id,
  open: t("Builder.openParty", { name }),
  sections: filled([
    { label: t("Party.theme"), lines: [{ name: system.theme }] },
    { label: t("Party.setting"), lines: [{ name: system.setting }] },
    { label: t("Party.concept.first"), lines: leaning(system.concepts) },
    { label: t("Party.arc"), lines: [{ name: system.arc }] },
  ]),
});
