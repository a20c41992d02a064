// `npm run record`: saves this version's world and public API, which every later version is tested against.
import { spawnSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FORMAT } from "../../../src/convert/migrations/index.ts";
import { WORLD_DOCUMENTS } from "../../../tools/practice-table/shared/constants.ts";
import { reload } from "../../table/support/index.ts";
import { sitDownForMoves } from "../../table/support/moves.ts";
import { observe } from "../observe.ts";
import { publicApi, readJson, RECORD_FILE } from "../public-api.ts";
import { playEvening } from "./evening.ts";

const { version, documentTypes } = readJson("system.json");

const writeJson = (file, value) => writeFileSync(file, `${JSON.stringify(value, null, 1)}\n`);

function typesWithoutSample(world) {
  const stored = { ...world, Item: [...world.Item, ...world.Actor.flatMap(({ items }) => items)] };
  return Object.entries(documentTypes).flatMap(([name, types]) =>
    Object.keys(types)
      .filter((type) => !stored[name]?.some((record) => record.type === type))
      .map((type) => `${name}.${type}`),
  );
}

/** A name that was once recorded stays recorded. */
function withEarlierNames(api) {
  const earlier = existsSync(RECORD_FILE) ? readJson(RECORD_FILE) : {};
  const namesOf = (group) => [...new Set([...(earlier[group] ?? []), ...(api[group] ?? [])])].sort();
  return Object.fromEntries(Object.keys({ ...earlier, ...api }).map((group) => [group, namesOf(group)]));
}

test(`the record of version ${version}`, async () => {
  const tag = spawnSync("git", ["tag", "--list", `v${version}`], { encoding: "utf8" }).stdout?.trim();
  expect(tag, "A released version's record must not change. Raise the version first").toBeFalsy();

  const seats = await sitDownForMoves(13, ["gm", "cleric", "fighter"]);
  const { table, gm } = seats;
  await playEvening(seats);
  await reload(gm);
  const world = Object.fromEntries(WORLD_DOCUMENTS.map((name) => [name, table.stored(name)]));
  expect(typesWithoutSample(world), "These types have no sample. Make one in evening.ts").toEqual([]);
  const [observed, api] = [await observe(gm), await publicApi(gm)];
  expect(await table.takeProblems()).toEqual([]);

  writeJson(`tests/compatibility/worlds/${version}.json`, { format: FORMAT, observed, world });
  writeJson(RECORD_FILE, withEarlierNames(api));
});
