/** Any press, refused or interrupted at any point, leaves the world as before it or as after it, and one undo restores it. */
import fc from "fast-check";
import { expect, it } from "vitest";
import { IS_RELEASE } from "../extent.ts";
import { idOf } from "../table/support/party.ts";
import { sitInMemory } from "./support/table.ts";
import { challenge, giveTalents, offerOf, stateSeenBy, uuidOf, worldWith } from "./support/world.ts";

const RUNS = Number(process.env.JOB_RUNS ?? (IS_RELEASE ? 700 : 50));
const A_LONG_WHILE = 60_000;

const WORLD = worldWith({
  changes: {
    Cleric: {
      items: [{ _id: idOf("Lantern"), name: "Lantern", type: "arcana", system: { key: "lantern" } }],
      system: {
        spark: { value: 1 },
        stats: { wits: { value: 1, marked: true } },
        setups: { high: { label: "High ground", sort: 1 } },
        bonds: { one: { actor: uuidOf("Fighter"), name: "Fighter", text: "Old friends", sort: 1 } },
        conditions: { curse: { name: "Cursed", duration: "long", pool: { value: 3, max: 3 }, sort: 1 } },
      },
    },
    Fighter: { system: { stats: { brawn: { value: 3, marked: true } } } },
  },
  Actor: [
    {
      _id: idOf("Ambush"),
      name: "Ambush",
      type: "encounter",
      items: ["Bows", "Blades"].map((name) => challenge(name, 4, { inPlay: false })),
    },
    {
      _id: idOf("Guild"),
      name: "Guild",
      type: "faction",
      items: [challenge("Seize the docks", 4, { kind: "campaign" })],
    },
    { _id: idOf("Party"), name: "Party", type: "party", ownership: { default: 3 }, system: { arc: "Find the ford" } },
  ],
  Item: [challenge("Fire", 4, { kind: "timer" }), challenge("Gate", 4, { inPlay: false })],
  Setting: [{ key: "grimwild-community.suspense", value: JSON.stringify({ value: 2, ledger: {} }) }],
});

const blow = (actor, defends) => ({ actor, consequences: [{ type: "mark", stat: "brawn" }], defends });

/** Who presses, and what. Between them they change several stores, create, move and delete documents, and change a setting. */
const PRESSES = {
  "a roll that uses spark, a mark and a setup": [
    "cleric",
    (op, tab) => op.roll(tab.actor("Cleric"), { kind: "action", stat: "wits", spark: 1 }),
  ],
  "an offer to an ally": [
    "cleric",
    (op, tab) => {
      const offer = offerOf(tab.actor("Cleric"), "inspiration", "clearMark", { characters: [uuidOf("Fighter")] });
      return op.takeOffer(tab.actor("Cleric"), { when: "use" }, offer);
    },
  ],
  "an offer that makes a potion": [
    "cleric",
    (op, tab) => op.takeOffer(tab.actor("Cleric"), { when: "use" }, offerOf(tab.actor("Cleric"), "alchemist", "minor")),
  ],
  "a changed bond": ["cleric", (op, tab) => op.changeBond(tab.actor("Cleric"), "one", "Bitter rivals")],
  "handing an item over": [
    "cleric",
    (op, tab) => op.handOver(tab.actor("Cleric").items.getName("Lantern"), tab.actor("Party")),
  ],
  "a group arc": [
    "cleric",
    (op, tab) =>
      op.resolveGroupArc(
        tab.actor("Party"),
        ["Cleric", "Fighter"].map((name) => tab.actor(name)),
      ),
  ],
  "Hit Hard": [
    "gm",
    (op, tab) =>
      op.hitHard({
        blows: [blow(tab.actor("Cleric"), false), blow(tab.actor("Fighter"), false), blow(tab.actor("Rogue"), true)],
        pools: [uuidOf("Fire", "Item"), `${uuidOf("Cleric")}#condition.curse`],
        isUnprompted: true,
      }),
  ],
  "Build Up": ["gm", (op, tab) => op.buildUp(tab.actor("Ambush"))],
  "a call against a prepared challenge": ["gm", (op) => op.callForRoll([], { pool: uuidOf("Gate", "Item") })],
  "starting and rolling pools": [
    "gm",
    (op) =>
      op.startPools(
        [
          { name: "Smoke", dice: 3 },
          { name: "Flames", dice: 6 },
        ],
        { throwsFirst: true },
      ),
  ],
  "a session with absentees": [
    "gm",
    (op, tab) => op.api.startSession({ actors: [tab.actor("Cleric"), tab.actor("Fighter")] }),
  ],
  "a session's end with the factions": ["gm", (op) => op.passTime("sessionEnd", { rollsFactions: true })],
};

const VETOED = ["preUpdateActor", "preUpdateItem", "preCreateItem", "preDeleteItem", "preCreateChatMessage"];

/** Each starts the press, spoils it at some point, and leaves every seat taken. */
const MISHAPS = {
  async "the sender reloads"(seats, seat, point) {
    await closeAt(seats, seat, point);
    seats[seat] = await seats.table.join(seat);
  },
  async "the sender leaves, and a GM joins before they are back"(seats, seat, point) {
    await closeAt(seats, seat, point);
    const assistant = await seats.table.join("assistant");
    await seats.table.wait(A_LONG_WHILE);
    expect(assistant.exported.openJobs()).toEqual([]);
    assistant.close();
    seats[seat] = await seats.table.join(seat);
  },
  async "a writer reloads"(seats, seat, point) {
    const writer = seat === "gm" ? "cleric" : "fighter";
    await closeAt(seats, writer, point);
    seats[writer] = await seats.table.join(writer);
  },
  async "a module vetoes a write"(seats, _, { messages }) {
    let writes = 0;
    const veto = () => writes++ !== messages % 6;
    const hooks = ["gm", "cleric", "fighter"].map((seat) => seats[seat].window.Hooks);
    for (const each of hooks) for (const name of VETOED) each.on(name, veto);
    await seats.table.wait(A_LONG_WHILE);
    for (const each of hooks) for (const name of VETOED) each.off(name, veto);
  },
};

async function closeAt({ table, ...seats }, seat, { messages, lost }) {
  for (let count = 0; count < messages; count++) await table.clock.step(0);
  seats[seat].close({ lost });
}

const isRefusal = (error) => (error.code ? undefined : Promise.reject(error));

it.each(IS_RELEASE ? [13, 14] : [14])(
  "a press is whole or nothing, and so is its undo, in v%i",
  { timeout: 900_000 },
  async (generation) => {
    const seats = await sitInMemory(["gm", "cleric", "fighter"], {
      world: WORLD,
      generation,
      seed: generation,
      shuffles: true,
    });
    const { table } = seats;
    await giveTalents(seats.gm, "Cleric", "inspiration", "alchemist");
    const before = stateSeenBy(seats.gm);
    const endings = new Set();

    const pressed = (name) => {
      const [seat, press] = PRESSES[name];
      seats[seat].faces.splice(0, Infinity, ...Array(12).fill([2, 5]).flat());
      return Promise.resolve().then(() => press(seats[seat].exported, seats[seat]));
    };
    const undo = (card) => seats.gm.do((op) => op.undo(seats.gm.card(card)));
    const clearLog = () =>
      seats.gm.do(() => seats.gm.window.ChatMessage.deleteDocuments([...seats.gm.game.messages.keys()]));

    // What each press does when nothing goes wrong.
    const afters = {};
    for (const name of Object.keys(PRESSES)) {
      const card = await table.until(pressed(name));
      afters[name] = stateSeenBy(seats.gm);
      expect(afters[name], name).not.toEqual(before);
      await undo(card);
      expect(stateSeenBy(seats.gm), name).toEqual(before);
      await clearLog();
    }

    const point = fc.record({ messages: fc.integer({ min: 0, max: 45 }), lost: fc.boolean() });
    const [presses, mishaps] = [PRESSES, MISHAPS].map((all) => fc.constantFrom(...Object.keys(all)));
    const property = fc.asyncProperty(presses, mishaps, point, fc.boolean(), async (name, mishap, at, spoilsUndo) => {
      const [seat] = PRESSES[name];
      const whole = spoilsUndo ? await table.until(pressed(name)) : undefined;
      const spoiled = (
        whole ? Promise.resolve().then(() => seats[seat].exported.undo(seats[seat].card(whole))) : pressed(name)
      ).catch(isRefusal);
      let failure;
      spoiled.catch((error) => (failure = error));
      await MISHAPS[mishap](seats, seat, at);
      await table.wait(A_LONG_WHILE);
      expect(failure).toBeUndefined();
      expect(seats.gm.exported.openJobs()).toEqual([]);

      const [card] = seats.gm.game.messages.contents;
      const stands = card !== undefined && !seats.gm.exported.isUndone(card);
      endings.add(`${spoilsUndo} ${stands}`);
      for (const tab of [seats.gm, seats.cleric]) expect(stateSeenBy(tab)).toEqual(stands ? afters[name] : before);
      if (stands) await undo(card);
      expect(stateSeenBy(seats.gm)).toEqual(before);
      await clearLog();
    });
    await fc.assert(property, { seed: generation, numRuns: RUNS, endOnFailure: true, unbiased: true });
    expect(endings.size).toBe(4);
  },
);
