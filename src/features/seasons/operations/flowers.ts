/** A hex flower is any table of seven results. The world remembers the hex of each, by its key. */
import * as v from "valibot";
import { findTable, listTables, type TableListing } from "../../../data/tables.ts";
import type { Card } from "../../../data/messages/cards.ts";
import { checkCount } from "../../../operations/checks.ts";
import { perform } from "../../../operations/jobs/job.ts";
import { defineRequest } from "../../../operations/jobs/request.ts";
import { WORLD } from "../../../operations/jobs/store.ts";
import { wordsIn } from "../../../operations/tables/words.ts";
import { throwDice } from "../../../platform/dice.ts";
import { assertGm } from "../../../platform/documents.ts";
import { privacyOf } from "../../../platform/generation.ts";
import { setSetting } from "../../../platform/settings.ts";
import { isCount } from "../../../rules/dice/faces.ts";
import { Refusal, refuse } from "../../../rules/refusal.ts";
import { wholeNumber } from "../../../rules/schemas.ts";
import { entriesOf } from "../data/almanac.ts";
import { almanac } from "../data/settings.ts";
import { HEXES, moveOnFlower } from "../rules/flower.ts";

const hexOf = (stored: unknown): number => (isCount(stored, 1, HEXES) ? stored : 1);

/** The writer makes the move, so each throw starts from wherever the one before it led. */
const moveStep = defineRequest({
  name: "seasons.flower",
  payload: v.object({ key: v.string(), face: wholeNumber(1, 6), results: v.array(v.string()) }),
  apply({ settings }, { key, face, results }) {
    if (!settings) throw new Refusal("BadRequest");
    const hexes = entriesOf(settings.flowerHexes);
    const hex = moveOnFlower(hexOf(hexes[key]), face);
    settings.flowerHexes = JSON.stringify({ ...hexes, [key]: hex });
    return [{ type: "flowerMoved", face, hex, result: results[hex - 1] ?? "" }];
  },
});

export interface Flower {
  key: string;
  name: string;
  /** From hex 1 up. */
  results: string[];
  hex: number;
}

async function flowerOf({ key, name }: TableListing): Promise<Flower> {
  return { key, name, results: await wordsIn(key), hex: hexOf(entriesOf(almanac("flowerHexes"))[key]) };
}

/** Those that have been added or rolled, and that this user may see. */
export async function flowersInUse(): Promise<Flower[]> {
  const hexes = entriesOf(almanac("flowerHexes"));
  return Promise.all((await listTables()).filter(({ key }) => Object.hasOwn(hexes, key)).map(flowerOf));
}

/** The compendiums' flowers, and the world's own tables of seven. */
export async function flowersToAdd(): Promise<TableListing[]> {
  const hexes = entriesOf(almanac("flowerHexes"));
  const sevens: string[] = game.tables.filter(({ results }) => results.size === HEXES).map(({ uuid }) => uuid);
  return (await listTables()).filter(
    ({ key, uuid, flags }) => !Object.hasOwn(hexes, key) && (flags.flower ?? sevens.includes(uuid)),
  );
}

export async function rollFlower(wanted: string): Promise<Card<"note">> {
  assertGm();
  const { key, name, results } = await flowerOf((await findTable(wanted)) ?? refuse("NoCrucible", { key: wanted }));
  if (results.length !== HEXES) throw new Refusal("NotAFlower", { name, has: results.length });
  const { roll, dice } = await throwDice(1);
  const system = { topic: "flower", label: name } as const;
  return perform([moveStep(WORLD, { key, face: dice[0] ?? 1, results })], {
    type: "note",
    system,
    privacy: privacyOf("public"),
    rolls: [roll],
  });
}

/** A hand edit. With no hex, the flower is put away and forgets its place. */
export async function setFlower(key: string, hex: number | undefined): Promise<void> {
  assertGm();
  if (hex !== undefined) checkCount("hex", hex, 1, HEXES);
  await setSetting("flowerHexes", JSON.stringify({ ...entriesOf(almanac("flowerHexes")), [key]: hex }));
}
