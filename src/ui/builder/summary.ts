import { features } from "../../feature.ts";
import { listOf, t } from "../../platform/i18n.ts";
import { STATS } from "../../rules/character/stats.ts";
import { type Blueprint, type Catalogue, entryIn } from "../../rules/creation/blueprint.ts";
import { CHOOSING_STEPS, type ChoosingStep, stepsTaken } from "../../rules/creation/steps.ts";
import { bearerFor, lastingChoices } from "../../rules/creation/talents.ts";
import { leaningLine } from "../wording.ts";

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

/** What has been chosen so far, under the name of each step. */
export function summaryOf(blueprint: Blueprint, catalogue: Catalogue): Section[] {
  const { backgrounds, weapon, stats } = blueprint;
  const bearer = bearerFor(blueprint, catalogue);
  const choices = lastingChoices(bearer);
  const entriesOf = (key: string): string[] =>
    choices.flatMap(({ talent, as, entries }) => (talent === key && as !== "talent" ? entries : []));
  const lines: Record<ChoosingStep, Line[]> = {
    backgrounds: backgrounds.map(({ name, wises }) => ({ name, detail: wises.join(", ") })),
    traits: [leaningLine(blueprint.traits)],
    desires: [leaningLine(blueprint.desires)],
    features: [{ name: blueprint.features }],
    path: [
      { name: entryIn(catalogue.paths, blueprint.path)?.name ?? "" },
      ...bearer.talents.map(({ key, name }) => ({ name, detail: entriesOf(key).join(", ") })),
    ],
    stats: [{ name: STATS.map((stat) => `${t(`Stat.${stat}`)}\u00a0${stats[stat]}`).join(", ") }],
    weapon: [{ name: weapon.name, detail: joined([weapon.first, weapon.second]) }],
    arcs: blueprint.arcs.map((name) => ({ name })),
    bonds: catalogue.others.flatMap(({ actor, name }) => {
      const detail = blueprint.bonds.find((bond) => bond.actor === actor)?.text;
      return detail ? { name, detail } : [];
    }),
  };
  return filled(
    stepsTaken(CHOOSING_STEPS, catalogue).map((step) => ({ label: t(`Builder.name.${step}`), lines: lines[step] })),
  );
}

/** Something that the table has settled, for a character to be read beside. */
export interface Premise {
  /** The id of the actor that holds it. */
  id: string | null;
  name: string;
  sections: Section[];
}

export const premises = (): object[] =>
  features
    .flatMap((feature) => feature.premises?.() ?? [])
    .map(({ id, name, sections }) => ({ id, open: t("Builder.openParty", { name }), sections: filled(sections) }));
