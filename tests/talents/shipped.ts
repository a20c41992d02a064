import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse } from "yaml";
import { character } from "../rules/characters.ts";

/** The entries that one edition has, by key. */
export function entriesIn(folder, edition = "preview") {
  const root = join(import.meta.dirname, "../../packs", folder);
  const files = readdirSync(root, { recursive: true }).filter((file) => /(^|[\\/])[^_\\/][^\\/]*\.yaml$/.test(file));
  return Object.fromEntries(
    files
      .map((file) => [basename(file, ".yaml"), parse(readFileSync(join(root, file), "utf8"))])
      .filter(([, { editions }]) => editions?.map(String).includes(edition) ?? true),
  );
}

export const TALENTS = entriesIn("talents");
export const TALENTS_53 = entriesIn("talents", "5.3");
export const PATHS = entriesIn("paths");

/** A shipped talent, whose id is its key. */
export const talent = (key, state = {}, book = TALENTS) => ({
  id: key,
  key,
  name: book[key].name,
  rules: book[key].rules ?? {},
  state,
});

/** Brawn 3, Agility 2, Wits 2 and Presence 1, with 2 story and no spark. A talent may be given by its key. */
export function bearer(talents, { id = "me", level = 1, spark = 0, story = 2, ...damage } = {}) {
  return {
    id,
    level,
    character: character({ ...damage, spark: { value: spark }, story: { value: story } }),
    talents: talents.map((entry) => (typeof entry === "string" ? talent(entry) : entry)),
  };
}

/** The record of a plan whose dice and thorns came up with these faces. */
export function thrown({ kind, stat, tags, talents, dice, thorns }, faces, thornFaces = []) {
  const showing = (origins, shown) => origins.map((origin, place) => ({ ...origin, face: shown[place] }));
  return { kind, stat, tags, talents, dice: showing(dice, faces), thorns: showing(thorns, thornFaces) };
}

/** A card for a plain Brawn action, with no talent on it. */
export function cardOf(
  faces,
  { thorns = [], roller = "me", amendments = [], source = "stat", thorn = "difficulty", ...rest } = {},
) {
  const record = {
    kind: "action",
    stat: "brawn",
    tags: [],
    dice: faces.map((face) => ({ source, label: "", face })),
    thorns: thorns.map((face) => ({ source: thorn, label: "", face })),
    ...rest,
  };
  return { roller, record, amendments };
}
