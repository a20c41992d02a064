import { expect, it } from "vitest";
import { convertFiles } from "./converting.ts";

const OLD = "Compendium.grimwild.talents.Item";
const MODULE = "Compendium.grimwild-ce.gwce-talents.Item";

async function imported(edition, name, compendiumSource, path = "rogue") {
  const talent = {
    _id: "a".repeat(16),
    name,
    type: "talent",
    system: { description: "<p>Old</p>" },
    _stats: { compendiumSource },
  };
  const old = {
    name: "Ash",
    type: "character",
    system: { path, xp: { value: 0 } },
    items: [talent],
    _stats: { systemId: "grimwild" },
  };
  const { documents } = await convertFiles({ "ash.json": JSON.stringify(old) }, { edition });
  return Object.fromEntries(documents[0].items.map((item) => [item.type, item]));
}

it.each([
  ["According to Plan", `${OLD}.O8nCb3Ei313BzXky`, "according-to-plan", "mastermind"],
  ["Bardsong", `${OLD}.U4YkySSJw0RvhzsN`, "inspiration", "bardsong"],
  ["Grenades", `${OLD}.zAO8ZU038dxyXy8g`, "imported-grenades", "grenades"],
  ["Awakened Mind", `${OLD}.Me7VMy86RNScK7bI`, "imported-awakened-mind", "legacy-awakened-mind"],
  ["Eldritch Weaponry", `${OLD}.dbtxNkl7qxicGhj3`, "eldritch-weaponry", "imported-eldritch-weaponry"],
  ["Mastermind", `${MODULE}.${"b".repeat(16)}`, "according-to-plan", "mastermind"],
  ["Awakened Mind", `${MODULE}.${"b".repeat(16)}`, "imported-awakened-mind", "awakened-mind"],
  ["My Swagger", `${MODULE}.uPQrfhqRE34zc6Nx`, "imported-my-swagger", "panache"],
])("%s from %s is %s in the preview, and %s in 5.3", async (name, source, ...keys) => {
  const talents = await Promise.all(
    ["preview", "5.3"].map(async (edition) => (await imported(edition, name, source)).talent),
  );
  expect(talents.map(({ system }) => system.key)).toEqual(keys);
});

it("gives a 5.3 world that edition's version of a talent, and its further paths", async () => {
  const { talent, path } = await imported("5.3", "Frenzy", `${OLD}.YGuWIQtQ1yPHIAsm`, "Witch");
  expect([talent.system.editions, path.system.core]).toEqual([["5.3"], "hidden-magic"]);
});
