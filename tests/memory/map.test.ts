import { describe, expect, it } from "vitest";
import { userIdOf } from "../../tools/practice-table/server/users.ts";
import { REGION } from "../table/support/maps.ts";
import { USER_OF } from "../table/support/party.ts";
import { sitInMemory } from "./support/table.ts";
import { worldWith } from "./support/world.ts";

const mapOf = (tab) => tab.actor("Map");
const purse = (tab, seat) => mapOf(tab).system.tokens[userIdOf(USER_OF[seat])];
const labels = (tab) => Object.values(mapOf(tab).system.points).map(({ label }) => label);
const add = (tab, options) => tab.do(() => tab.game.system.api.addPoint(mapOf(tab), { kind: "site", ...options }));
const expand = (gm) => gm.do(() => gm.game.system.api.expandMap(mapOf(gm)));
const on = (tab, name, ...args) => tab.do((op) => op[name](mapOf(tab), ...args));

async function atMap(seats, { scale = "region", ...options } = {}) {
  const all = await sitInMemory(["gm", ...seats], options);
  await all.gm.do(() =>
    all.gm.window.CONFIG.Actor.documentClass.create({ name: "Map", type: "map", system: { scale } }),
  );
  await expand(all.gm);
  return all;
}

describe("tokens", () => {
  it("go to everyone who is connected, and none carry over", async () => {
    const { table, gm, cleric, rogue } = await atMap(["cleric", "rogue"]);
    expect(["gm", "cleric", "rogue", "wizard"].map((seat) => purse(gm, seat))).toEqual([3, 3, 3, undefined]);
    await add(cleric, {});
    rogue.close();
    await table.wait(0);
    await expand(gm);
    expect(["gm", "cleric", "rogue"].map((seat) => purse(gm, seat))).toEqual([3, 3, 0]);
    await expect(expand(cleric)).rejects.toMatchObject({ code: "GmOnly" });
  });

  const LINE = {
    spots: [
      [0, 0],
      [90, 90],
    ],
  };
  const SHAPE = {
    spots: [
      [0, 0],
      [90, 90],
      [0, 90],
    ],
  };
  it.each([
    [
      "region",
      [
        ["settlement", {}, 1, 1],
        ["danger", { size: "major" }, 2, 2],
        ["curiosity", {}, 3, 0],
      ],
    ],
    [
      "region",
      [
        ["majorPath", LINE, 2, 2],
        ["minorPath", LINE, 1, 1],
        ["roughPath", LINE, 0, 0],
        ["barrier", LINE, 3, 0],
        ["area", SHAPE, 3, 0],
      ],
    ],
    [
      "settlement",
      [
        ["road", LINE, 1, 1],
        ["building", {}, 2, 2],
        ["building", { size: "major" }, 3, 3],
      ],
    ],
    [
      "site",
      [
        ["nature", {}, 1, 1],
        ["hazard", { size: "major" }, 2, 2],
        ["structure", { room: "reward" }, 1, 0],
      ],
    ],
  ])("pay the book's prices on a %s's map, and come back with an erasure", async (scale, prices) => {
    const seats = await atMap(["cleric"], { scale });
    for (const [kind, details, ...costs] of prices)
      for (const [place, seat] of ["cleric", "gm"].entries()) {
        const id = await on(seats[seat], "drawMark", kind, details);
        expect([kind, seat, 3 - purse(seats.gm, seat)]).toEqual([kind, seat, costs[place]]);
        await on(seats.gm, "eraseMark", id);
        expect(purse(seats.gm, seat)).toBe(3);
      }
  });

  it("are bought with a story, which an undo gives back, and awarded for a discovery", async () => {
    const { gm, cleric } = await atMap(["cleric"]);
    const story = () => cleric.actor("Cleric").system.story.value;
    const card = await on(cleric, "buyToken", cleric.actor("Cleric"));
    expect([purse(gm, "cleric"), story()]).toEqual([4, 1]);
    await cleric.press(card, "Undo");
    expect([purse(gm, "cleric"), story()]).toEqual([3, 2]);
    await on(gm, "awardTokens", [cleric.game.user.id], 2);
    expect((await cleric.view()).lines).toEqual(["Player 1 gains 2 tokens, and has 5."]);
    await expect(on(gm, "awardTokens", [cleric.game.user.id], 4)).rejects.toMatchObject({ code: "BadCount" });
  });

  it.each([1, 2, 3])(
    "are never spent twice, nor a point lost, when everyone places at once (seed %i)",
    async (seed) => {
      const { table, gm, cleric, rogue } = await atMap(["cleric", "rogue"], { seed, shuffles: true });
      const tabs = [gm, cleric, rogue, await table.join("rogue")];
      const tries = tabs.flatMap((tab, at) =>
        [0, 1, 2, 3].map((each) =>
          tab.game.system.api
            .addPoint(mapOf(tab), { kind: "site", label: `${at}.${each}` })
            .then(() => `${at}.${each}`),
        ),
      );
      const results = await table.until(Promise.allSettled(tries));
      const placed = results.flatMap(({ value }) => value ?? []);
      expect(placed).toHaveLength(9);
      expect(new Set(results.flatMap(({ reason }) => reason?.code ?? []))).toEqual(new Set(["TooFewTokens"]));
      for (const tab of tabs) expect(labels(tab).sort()).toEqual(placed.sort());
      expect(Object.values(mapOf(gm).system.tokens)).toEqual([0, 0, 0]);
      expect(new Set(Object.values(mapOf(gm).system.points).map(({ spots }) => String(spots))).size).toBe(9);
    },
  );
});

it("drawing needs no GM, and posts nothing", async () => {
  const { table, gm, cleric } = await atMap(["cleric"]);
  gm.close();
  await table.wait(0);
  await add(cleric, { label: "Well" });
  expect([labels(cleric), cleric.game.messages.size]).toEqual([["Well"], 1]);
});

it.each([
  [{ kind: "castle" }, "BadChoice"],
  [{ kind: "building" }, "BadChoice"],
  [{ size: "huge" }, "BadChoice"],
  [{ label: 7 }, "BadArgument"],
  [{ label: "x".repeat(81) }, "TextTooLong"],
  [{ x: 5 }, "OffThePaper"],
  [{ x: "5", y: 5 }, "OffThePaper"],
])("addPoint refuses %j, and charges nothing", async (options, code) => {
  const { gm } = await atMap([]);
  await expect(add(gm, options)).rejects.toMatchObject({ code });
  expect([labels(gm), purse(gm, "gm")]).toEqual([[], 3]);
});

describe("the map's undo", () => {
  it("takes back one's own changes in turn, with a refund however the purse has changed", async () => {
    const { gm, cleric } = await atMap(["cleric"]);
    const id = await add(cleric, { size: "major", label: "Keep" });
    await on(cleric, "changeMark", id, { label: "Fort" });
    await add(gm, { label: "Den" });
    await on(gm, "awardTokens", [cleric.game.user.id], 1);
    await on(cleric, "undoLastChange");
    expect(labels(gm)).toEqual(["Keep", "Den"]);
    await on(cleric, "undoLastChange");
    expect([labels(gm), purse(gm, "cleric")]).toEqual([["Den"], 4]);
    await expect(on(cleric, "undoLastChange")).rejects.toMatchObject({ code: "NothingToUndo" });
  });

  it("charges again for a mark that it brings back", async () => {
    const { gm, cleric } = await atMap(["cleric"]);
    await on(gm, "eraseMark", await add(cleric, { size: "major", label: "Keep" }));
    const other = await add(cleric, { size: "major" });
    await expect(on(gm, "undoLastChange")).rejects.toMatchObject({ code: "TooFewTokens" });
    await on(cleric, "eraseMark", other);
    await on(gm, "undoLastChange");
    expect([labels(gm), purse(gm, "cleric")]).toEqual([["Keep"], 1]);
  });

  it("leaves what somebody else has changed since, and nobody but a GM erases another's mark", async () => {
    const { cleric, rogue } = await atMap(["cleric", "rogue"]);
    const id = await add(cleric, {});
    await on(rogue, "changeMark", id, { note: "Ours now" });
    await expect(on(cleric, "undoLastChange")).rejects.toMatchObject({ code: "NothingToUndo" });
    await expect(on(rogue, "eraseMark", id)).rejects.toMatchObject({ code: "NotYourMark" });
  });
});

describe("secrets", () => {
  const sit = () => sitInMemory(["gm", "cleric"], { world: worldWith({ Actor: [{ ...REGION, name: "Map" }] }) });
  const mark = (tab, id) => tab.exported.marksOn(mapOf(tab)).find((each) => each.id === id);

  it("a hidden point is unknown to the players, and so are its map and a journey there", async () => {
    const { gm, cleric } = await sit();
    await on(gm, "makeInnerMap", mark(gm, "port"));
    expect([gm.actor("Gullhaven").system.scale, cleric.actor("Gullhaven").isOwner]).toEqual(["settlement", true]);
    await on(gm, "hideMark", mark(gm, "port"), true);
    expect(cleric.exported.knownMarksOn(mapOf(cleric)).map(({ id }) => id)).not.toContain("port");
    expect(cleric.actor("Gullhaven").visible).toBe(false);
    await expect(on(cleric, "changeMark", "port", { label: "Mine" })).rejects.toMatchObject({ code: "MarkGone" });
    expect(cleric.card(await on(gm, "moveParty", "port")).isContentVisible).toBe(false);
    await on(gm, "hideMark", mark(gm, "port"), false);
    expect(cleric.actor("Gullhaven").isOwner).toBe(true);
  });

  it("a route takes the fewest known days", async () => {
    const { cleric } = await sit();
    const journeys = [];
    for (const id of ["port", "mill", "wyrm"]) journeys.push((await on(cleric, "moveParty", id)).system.label);
    expect(journeys).toEqual(["Gullhaven: 2 days", "Tansy Mill: 3 days", "Wyrm's Larder: at least 2 days"]);
  });

  it("a page that is kept from the players goes unnamed, though they may open its journal", async () => {
    const { gm, cleric } = await sitInMemory(["gm", "cleric"]);
    const pages = [{ name: "Rumours" }, { name: "The Truth", ownership: { default: 0 } }];
    const uuids = await gm.do(async () => {
      const journal = await gm.game.journal.documentClass.create({ name: "Lore", ownership: { default: 2 }, pages });
      return pages.map(({ name }) => journal.pages.getName(name).uuid);
    });
    const ask = (user, question) =>
      user.do((op) => Promise.all(uuids.map(async (uuid) => op[question](await op.holdingAt(uuid)))));
    expect(await ask(cleric, "isHoldingKnown")).toEqual([true, false]);
    expect(await ask(gm, "isHoldingSecret")).toEqual([false, true]);
  });

  it("the starter region leads to the world's own kit, which the players learn of from the board", async () => {
    const { gm, cleric } = await sitInMemory(["gm", "cleric"]);
    await gm.do(async (op) =>
      op.importAdventure(
        (await gm.game.packs.get("grimwild-community.adventures").getIndex()).find(
          ({ name }) => name === "The Last Lamp",
        ).uuid,
      ),
    );
    const [uuid] = cleric.actor("The Sallow Fens").system.points.stair.holds;
    const kit = await cleric.do((op) => op.holdingAt(uuid));
    expect([kit, cleric.actor("The Sallow Fens").isOwner]).toEqual([cleric.actor("The Toll at Crow's Stair"), true]);
    expect(cleric.exported.isHoldingKnown(kit)).toBe(false);
    await gm.do(() =>
      gm
        .actor(kit.name)
        .items.getName("The Storm Climbs")
        .update({ system: { inPlay: true, hidden: false } }),
    );
    expect(cleric.exported.isHoldingKnown(kit)).toBe(true);
  });
});
