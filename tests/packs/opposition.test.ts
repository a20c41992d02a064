import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { toDescriptions } from "../../src/convert/documents/index.ts";
import { readsBackUnchanged } from "../../src/convert/notation/index.ts";
import { readPack } from "../../tools/packs/index.ts";
import { BUILT_SYSTEM, faultsIn } from "./module.ts";

/** All but those from the finished book, which `bestiary.test.ts` holds. */
async function documentsIn(pack) {
  const records = await readPack(join(BUILT_SYSTEM, "packs", pack));
  const book = records.find(({ name }) => name === "From the Book")?._id;
  return records.filter(({ _key, folder }) => !_key.startsWith("!folders!") && (!book || folder !== book));
}

const ROLES = "blaster lurker marauder marksman predator protector skirmisher swarmer tactician trickster".split(" ");

describe("the GM's packs", () => {
  it.each([
    ["preview", "Marauder"],
    ["5.3", "Brute"],
  ])("hold the ten roles of %s, each with three traits, three moves and its reactions", async (edition, name) => {
    const roles = (await documentsIn("roles")).filter(({ system }) => system.editions?.includes(edition) ?? true);
    const summary = roles.map(({ system: { key, traits, moves, reactions } }) =>
      [key, Object.keys(traits).length, Object.keys(moves).length, reactions].join(" "),
    );
    expect(summary.sort()).toEqual(ROLES.map((role) => `${role} 3 3 ${role}-reactions`));
    expect(roles.find(({ system }) => system.key === "marauder").name).toBe(name);
  });

  it("hold one foe for each role and tier, and make challenges of the elites and bosses", async () => {
    const foes = (await documentsIn("monsters")).map(
      ({ system, items: [part] }) => `${system.role} ${system.tier} ${part.system.suspense.max}`,
    );
    const ranks = ["boss 2", "elite 2", "mook 0", "tough 0"];
    expect(foes.sort()).toEqual(ROLES.flatMap((role) => ranks.map((rank) => `${role} ${rank}`)));
  });

  it.each([
    ["challenges", 7],
    ["encounters", 6],
    ["kits", 2],
    ["factions", 6],
    ["monsters", 40],
  ])("hold %s that copy out as text that reads back", async (pack, count) => {
    const descriptions = toDescriptions(await documentsIn(pack));
    expect(descriptions).toHaveLength(count);
    expect(descriptions.filter((each) => !readsBackUnchanged(each))).toEqual([]);
  });

  it("report a line of notation that cannot be read, at its line", () => {
    const entry = "name: Thief\nicon: robber\ntext: Quick.\nnotation: |\n  6d | Thief\n  ✗ gets away\n  ✗ hides\n";
    expect(faultsIn({ "packs/challenges/thief.yaml": entry })).toEqual([
      expect.stringMatching(/thief.yaml:7: .*hides/),
    ]);
  });
});
