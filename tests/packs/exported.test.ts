import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { exportsIn, sourceFiles } from "../../tools/packs/exported/entries.ts";
import { readBase } from "../../tools/packs/index.ts";
import { examplesIn } from "../../tools/packs/module/starter.ts";
import { commandsIn } from "../cli/guide.ts";
import { runCli, scratch } from "../cli/scratch.ts";
import { BUILT_SYSTEM, buildOf, recordsIn } from "./module.ts";

const isDocument = ({ _key }) => !_key.startsWith("!folders");
const withoutFolders = (records) =>
  Object.fromEntries(records.filter(isDocument).map((record) => [record._key, { ...record, folder: null }]));

const handMade = (id, type, name, system) => ({
  name,
  type,
  img: "icons/svg/item-bag.svg",
  system: { key: `id-${id}`, ...system },
  _stats: { exportSource: { uuid: `Item.${id}`, systemId: "grimwild-community" } },
});

it("an example of each kind, built and then exported, builds to the same documents again", () => {
  const { packs, targets } = buildOf(examplesIn(readFileSync("docs/creating.md", "utf8")));
  const records = packs.flatMap((pack) => pack.records).filter(isDocument);
  const files = sourceFiles(exportsIn(records), [...readBase(BUILT_SYSTEM).targets, ...targets]);
  expect(files.flatMap(({ warnings }) => warnings)).toEqual([]);
  const again = recordsIn(Object.fromEntries(files.map(({ path, text }) => [path, text])));
  expect(withoutFolders(again)).toEqual(withoutFolders(records));
});

it("pack add turns hand-made documents into entries that refer to each other by key", () => {
  const [pathId, talentId] = ["Path000000000000", "Talent0000000000"];
  const description = `<p>Start with @UUID[Item.${talentId}]{Breeze}: <strong>1 &lt;b&gt; 2 * 3</strong> @UUID[Actor.Far0000000000000]{Mo}</p>`;
  const home = scratch({
    "exports/path.json": JSON.stringify(
      handMade(pathId, "path", "Kite Flyer", { description, core: `id-${talentId}`, talents: [], growth: "None." }),
    ),
    "exports/talent.json": JSON.stringify(
      handMade(talentId, "talent", "Bréeze", {
        description: "<p>Fly.</p>",
        path: `id-${pathId}`,
        core: true,
        rules: {},
        state: { freePushUsed: true },
      }),
    ),
  });
  const run = (verb) =>
    runCli(
      commandsIn("creating.md").find((args) => args[1] === verb),
      { home },
    );
  run("init");
  const added = run("add");
  expect(added.stderr).toBe(
    "packs/paths/kite-flyer.yaml: The link to Actor.Far0000000000000 works only in the world that it came from.\n",
  );
  expect(added.status).toBe(0);
  const entry = (path) => parse(readFileSync(join(home, "my-module/packs", path), "utf8"));
  expect(entry("talents/breeze.yaml")).toEqual({
    name: "Bréeze",
    icon: "icons/svg/item-bag.svg",
    text: "Fly.",
    path: "kite-flyer",
    core: true,
  });
  expect(entry("paths/kite-flyer.yaml")).toMatchObject({
    core: "breeze",
    text: expect.stringContaining("Start with [Breeze](talent:breeze): **1 \\<b> 2 \\* 3**"),
  });
  expect(run("add")).toMatchObject({ status: 1, stderr: expect.stringContaining("It exists already") });
});

it("reads pools whose sizes are strings, and warns of an item that an entry cannot hold", () => {
  const sizes = (dice) => ({ value: String(dice), max: String(dice) });
  const system = {
    pool: sizes(4),
    heads: sizes(0),
    suspense: sizes(2),
    fail: { text: "", pool: sizes(0) },
    traits: {},
    moves: {},
  };
  const items = [
    { name: "Troll", type: "challenge", system },
    { name: "Club", type: "arcana", system: {} },
  ];
  const troll = { ...handMade("Troll00000000000", "encounter", "Troll", { features: {} }), items };
  const [{ text, warnings }] = sourceFiles(exportsIn([troll]), []);
  expect(parse(text)).toMatchObject({ notation: expect.stringMatching(/^4d \| Troll\s*$/), text: "### Club" });
  expect(warnings).toEqual([expect.stringContaining('"Club" has the type "arcana"')]);
});
