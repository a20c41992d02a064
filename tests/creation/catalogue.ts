/** The shipped content as a catalogue, read from the packs' sources. */
import english from "../../lang/en.json";
import builder from "../../lang/en.json";
import { entriesIn } from "../talents/shipped.ts";

const TABLES = entriesIn("tables");

const entries = (folder, defaults) =>
  Object.entries(entriesIn(folder)).map(([key, { name, ...system }]) => ({
    name,
    system: { ...defaults, ...system, key },
  }));

const wordsOf = ({ results, grid }) => (results ?? grid.flat()).map((result) => result.name ?? String(result));
const crucibles = Object.fromEntries(
  Object.entries(TABLES).map(([key, table]) => [key, (table.tables ?? [table]).map(wordsOf)]),
);
const list = (line) => line.split(", ");
const { names, features, weapons } = builder.GWC.Builder.words;

export const CATALOGUE = {
  paths: entries("paths"),
  talents: entries("talents", { path: "", core: false, rules: {} }),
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
  others: [],
};
