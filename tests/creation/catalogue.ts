/** The shipped content as a catalogue, read from the packs' sources. */
import english from "../../lang/en.json";
import { onTheirPaths } from "../../src/rules/creation/talents.ts";
import { EDITIONS } from "../../src/rules/editions.ts";
import { entriesIn } from "../talents/shipped.ts";

const wordsOf = ({ results, grid }) => (results ?? grid.flat()).map((result) => result.name ?? String(result));
const list = (line) => line.split(", ");
const { names, features, weapons } = english.GWC.Builder.words;

/** It holds the edition's legacy talents too. */
export function catalogueOf(edition) {
  const entries = (folder, defaults) =>
    Object.entries(entriesIn(folder, edition)).map(([key, { name, ...system }]) => ({
      name,
      system: { ...defaults, ...system, key },
    }));
  const crucibles = Object.fromEntries(
    Object.entries(entriesIn("tables", edition)).flatMap(([key, table]) => [
      [key, (table.tables ?? [table]).map(wordsOf)],
      ...(table.tables ?? []).map((part) => [`${key}-${part.key}`, [wordsOf(part)]]),
    ]),
  );
  const paths = entries("paths");
  return {
    paths,
    talents: onTheirPaths(entries("talents", { path: "", core: false, rules: {} }), paths),
    backgrounds: entries("backgrounds", { talents: [] }),
    crucibles,
    words: {
      names: list(names),
      features: list(features),
      weapons: list(weapons),
      traits: list(english.GWC.Sheet.traits.suggestions),
      desires: list(english.GWC.Sheet.desires.suggestions),
      descriptors: crucibles["weapon-styles"].flat(),
      arcs: crucibles["story-arcs"].flat(),
      intensities: crucibles.bonds[0],
      natures: crucibles.bonds[1],
    },
    lacksWeaponStyles: !EDITIONS[edition].hasWeaponStyles,
    others: [],
  };
}

export const CATALOGUE = catalogueOf("preview");
