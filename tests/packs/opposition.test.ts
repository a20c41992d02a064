import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { toDescriptions } from "../../src/convert/documents/index.ts";
import { readsBackUnchanged } from "../../src/convert/notation/index.ts";
import { readPack } from "../../tools/packs/index.ts";
import { BUILT_SYSTEM, faultsIn } from "./module.ts";

const documentsIn = async (pack) =>
  (await readPack(join(BUILT_SYSTEM, "packs", pack))).filter(({ _key }) => !_key.startsWith("!folders!"));

const ROLES = "blaster lurker marauder marksman predator protector skirmisher swarmer tactician trickster".split(" ");

describe("the GM's packs", () => {
  it("hold the ten roles, each with three traits, three moves and its reactions", async () => {
    const roles = (await documentsIn("roles")).map(({ system: { key, traits, moves, reactions } }) =>
      [key, Object.keys(traits).length, Object.keys(moves).length, reactions].join(" "),
    );
    expect(roles.sort()).toEqual(ROLES.map((role) => `${role} 3 3 ${role}-reactions`));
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
