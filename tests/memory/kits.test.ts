import { describe, expect, it } from "vitest";
import { readPaste } from "../../src/convert/notation/index.ts";
import { FENCED_KIT } from "../convert/notation/pastes.ts";
import { sitInMemory } from "./support/table.ts";

async function tableWith(text, inPlay = true) {
  const { gm, rogue } = await sitInMemory(["gm", "rogue"]);
  const [holder] = await gm.do((op) => op.createDescribed(readPaste(text).descriptions, { inPlay }));
  const part = (name) => holder.items.getName(name);
  return {
    ...{ gm, rogue, holder, part },
    seen: () =>
      rogue.exported
        .challengesInPlay()
        .filter(rogue.exported.isKnown)
        .map(({ name }) => name),
    offered: async (card) =>
      ((await gm.view(card)).prompts ?? []).flatMap(({ rows }) =>
        rows.flatMap(({ buttons }) => buttons.map(({ label }) => label)),
      ),
    empty(name) {
      gm.faces.push(...Array(part(name).system.pool.value).fill(1));
      return gm.do((op) => op.rollPool(part(name).uuid));
    },
  };
}

describe("a kit's pools", () => {
  it("lock, repeat, trigger and end, and the players see each only once it is live", async () => {
    const { gm, rogue, holder, part, seen, offered, empty } = await tableWith(FENCED_KIT);
    expect(seen()).toEqual(["Tide Turns"]);
    await expect(gm.do((op) => op.rollPool(part("Wells Fail").uuid))).rejects.toThrow("locked until Tide Turns");

    const tide = await empty("Tide Turns");
    expect([part("Tide Turns").system.pool.value, seen()]).toEqual([4, ["Tide Turns", "Wells Fail"]]);
    expect(await offered(tide)).toEqual(["Boats strand."]);
    expect(JSON.stringify(await rogue.view(tide))).not.toMatch(/Boats|Sea Returns/);
    await gm.press(tide, "Boats strand.");
    expect([(await rogue.view()).label, gm.exported.currentSuspense(), await offered(tide)]).toEqual([
      "Boats strand.",
      0,
      [],
    ]);

    const wells = await empty("Wells Fail");
    gm.faces.push(1, 1, 1, 6);
    await gm.press(wells, "Roll Sea Returns");
    expect([part("Sea Returns").system.pool.value, await offered(wells)]).toEqual([1, ["Thirst."]]);
    expect(seen()).toContain("Sea Returns");

    await gm.press(await empty("Sea Returns"), "End the story");
    expect([holder.system.state, seen(), (await rogue.view()).title]).toEqual(["putAway", [], "The story ends"]);
  });

  it("are locked again by an undo", async () => {
    const { gm, seen, empty } = await tableWith(FENCED_KIT);
    const card = await empty("Tide Turns");
    await gm.do((op) => op.undo(card));
    expect(seen()).toEqual(["Tide Turns"]);
  });
});

describe("a kit", () => {
  it("is put away as it stands, and carried on", async () => {
    const { gm, holder, part, seen, empty } = await tableWith(FENCED_KIT);
    await empty("Tide Turns");
    await gm.do((op) => op.setInPlay(part("Cross the Flats"), true));
    const before = seen();
    await gm.do((op) => op.putKitAway(holder));
    expect(seen()).toEqual([]);
    await gm.do((op) => op.startKit(holder));
    expect([seen(), before.length]).toEqual([before, 3]);
    await expect(gm.do((op) => op.startKit(holder))).rejects.toThrow("done already");
  });

  it("is reset for another table, which one undo takes back", async () => {
    const { gm, holder, seen, empty } = await tableWith(FENCED_KIT, false);
    const stored = () => [holder, ...holder.items].map((each) => each.toObject().system);
    const fresh = stored();
    await gm.do((op) => op.startKit(holder));
    await empty("Tide Turns");
    await gm.do((op) => op.tickOption(holder, "entry1", "a vow"));
    const played = stored();
    const card = await gm.do((op) => op.resetKit(holder));
    expect([stored(), seen()]).toEqual([fresh, []]);
    await gm.do((op) => op.undo(card));
    expect(stored()).toEqual(played);
  });

  it("gives fast presses on a list the ticks that its rule asks for", async () => {
    const { gm, holder } = await tableWith(FENCED_KIT, false);
    const tick = (...options) =>
      gm.do((op) => Promise.all(options.map((option) => op.tickOption(holder, "entry1", option))));
    await tick("a vow", "a pearl", "the moon");
    expect(holder.system.setups.entry1).toMatchObject({ picked: "a vow\na pearl", otherPicked: "the moon" });
    await tick("the moon", "a vow");
    expect(holder.system.setups.entry1).toMatchObject({ picked: "a pearl", otherPicked: "a vow" });
  });

  it("is the GM's alone to start", async () => {
    const { rogue, holder } = await tableWith(FENCED_KIT, false);
    await expect(rogue.do((op) => op.startKit(rogue.actor(holder.name)))).rejects.toThrow("Only a GM");
  });
});

describe("linked parts", () => {
  const LAIR = [
    "# Lair",
    "4d | Gate\n✗ 2d Alarm\nUnlocks: Hall\nUnlocks: Well",
    "4d | Hall\nFails with: Gate\nUnlocks: Vault",
    "4d | Well\nProtects: Hall\nUnlocks: Vault",
    "4d | Vault",
  ].join("\n");

  it("branch, and meet again only when every branch is beaten", async () => {
    const { seen, empty } = await tableWith(LAIR);
    await empty("Gate");
    await empty("Hall");
    expect(seen()).toEqual(["Gate", "Hall", "Well"]);
    await empty("Well");
    expect(seen()).toContain("Vault");
  });

  it("offer a guard as a thorn while it stands", async () => {
    const { gm, part, empty } = await tableWith(LAIR);
    await empty("Gate");
    expect(gm.exported.traitsAgainst(part("Hall"))).toEqual(["Guarded by Well"]);
    await empty("Well");
    expect(gm.exported.traitsAgainst(part("Hall"))).toEqual([]);
  });

  it("fail together when their shared pool runs out", async () => {
    const { gm, part, empty } = await tableWith(LAIR);
    await empty("Gate");
    gm.faces.push(1, 1);
    await gm.do((op) => op.rollPool(op.failPoolRef(part("Hall"))));
    expect(["Gate", "Hall", "Well"].map((name) => gm.exported.hasFailed(part(name)))).toEqual([true, true, false]);
  });
});
