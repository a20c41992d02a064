/** A usual campaign's worth of things, and ten times that. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { CLERIC, exported } from "../convert/importing/old-data.ts";
import { folderWith } from "../packs/module.ts";
import { partySeed } from "../table/support/game.ts";

export const LARGE = { characters: 40, pools: 200, talents: 1000 };
export const USUAL = { characters: 4, pools: 20, talents: 100 };

const times = (length, make) => Array.from({ length }, (_, place) => make(place));

const idOf = (kind, place) => `${kind}${place}`.padEnd(16, "x");

export function worldOf({ characters, pools }) {
  const party = partySeed().Actor;
  return {
    Actor: times(characters, (place) => ({ ...party[place % 4], _id: idOf("hero", place), name: `Hero ${place}` })),
    Item: times(pools, (place) => ({
      _id: idOf("pool", place),
      name: `Pool ${place}`,
      type: "challenge",
      system: { inPlay: true, pool: { value: 6, max: 8 } },
    })),
  };
}

/** The source of a module whose talents are the system's own, under other names. */
export function moduleOf(talents) {
  const own = readdirSync("packs/talents", { recursive: true })
    .filter((name) => /(^|[\\/])[^_\\/]+\.yaml$/.test(name))
    .map((name) => parse(readFileSync(join("packs/talents", name), "utf8")))
    .filter(({ core }) => !core);
  const entries = times(talents, (place) => [
    `packs/talents/talent-${place}.json`,
    JSON.stringify({ ...own[place % own.length], name: `Talent ${place}` }),
  ]);
  return folderWith({ "module.yaml": "id: many\ntitle: Many\nversion: 1.0.0\n", ...Object.fromEntries(entries) });
}

/** The texts of the older system's export files. */
export const oldFilesOf = ({ characters, talents }) =>
  [
    ...times(characters, (place) => exported(`Actor.${idOf("hero", place)}`, { ...CLERIC, name: `Hero ${place}` })),
    ...times(talents, (place) =>
      exported(`Item.${idOf("old", place)}`, { ...CLERIC.items[place % CLERIC.items.length], name: `Old ${place}` }),
    ),
  ].map((document) => JSON.stringify(document));
