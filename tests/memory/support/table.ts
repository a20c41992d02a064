/**
 * The practice table with no browser, no network and no disk: its real server and documents, and the system's source.
 * A whole game runs in milliseconds, in an order that a seed decides. Whatever needs a page belongs in `tests/table`.
 */
import { EventEmitter } from "node:events";
import { expect, onTestFinished } from "vitest";
import { Chance } from "../../../src/rules/creation/chance.ts";
import { acceptConnections } from "../../../tools/practice-table/server/connections.ts";
import { newWorld } from "../../../tools/practice-table/server/new-world.ts";
import { readPackage } from "../../../tools/practice-table/server/packages.ts";
import { readPacks } from "../../../tools/practice-table/server/packs.ts";
import { Traffic } from "../../../tools/practice-table/server/traffic.ts";
import { userIdOf } from "../../../tools/practice-table/server/users.ts";
import { DEFAULT_ASSUMPTIONS } from "../../../tools/practice-table/shared/assumptions.ts";
import { partySeed, USER_OF } from "../../table/support/party.ts";
import { bundles } from "./bundles.ts";
import { Clock } from "./clock.ts";
import { Tab } from "./tab.ts";

const VERSIONS = { 13: "13.351", 14: "14.363" };
const MOST_STEPS = 20_000;

class MemoryStore {
  #records;

  constructor(world) {
    this.#records = new Map(
      Object.entries(world).map(([name, all]) => [name, new Map(all.map((one) => [one._id, one]))]),
    );
  }

  get(documentName, id) {
    return this.#records.get(documentName)?.get(id);
  }

  all() {
    return Object.fromEntries([...this.#records].map(([name, records]) => [name, [...records.values()]]));
  }

  commit(changes) {
    for (const [name, id, record] of changes) {
      if (!this.#records.has(name)) this.#records.set(name, new Map());
      if (record) this.#records.get(name).set(id, record);
      else this.#records.get(name).delete(id);
    }
  }
}

let reading;
/** The packs are the built ones. */
function builtSystem() {
  const system = readPackage("system", "dist/system", VERSIONS[13]);
  return readPacks([system], VERSIONS[13]).then((packs) => ({ system, packs }));
}

class MemoryTable {
  writes = [];
  errors = [];
  #io = new EventEmitter();
  #store;
  #session;

  constructor({ system, packs }, { generation = 14, world = partySeed(), seed = 1, shuffles = false }) {
    this.chance = new Chance(seed);
    this.clock = new Clock(shuffles ? (count) => this.chance.below(count) : undefined);
    this.#store = new MemoryStore(newWorld(world));
    const basics = { version: VERSIONS[generation], assumptions: DEFAULT_ASSUMPTIONS };
    this.#session = { ...basics, generation, routePrefix: "", system: system.manifest, modules: [] };
    const onWrite = (write, user) => this.writes.push({ user, ...write });
    acceptConnections(this.#io, {
      ...basics,
      packages: [system],
      packs,
      store: this.#store,
      traffic: new Traffic(),
      onWrite,
    });
  }

  stored(documentName) {
    const world = structuredClone(this.#store.all());
    return documentName ? (world[documentName] ?? []) : world;
  }

  /** A new tab for `gm`, `assistant`, `cleric`, `fighter`, `rogue` or `wizard`. */
  async join(seat) {
    const tab = new Tab(this, { ...this.#session, userId: userIdOf(USER_OF[seat]) });
    this.#io.emit("connection", tab.connect());
    await this.until(tab.start());
    return tab;
  }

  /** Lets time pass until a promise settles, and then delivers whatever is still in flight. */
  async until(promise) {
    let isSettled = false;
    const settled = promise.finally(() => (isSettled = true));
    settled.catch(() => undefined);
    for (let steps = 0; !isSettled; steps++) {
      if (steps > MOST_STEPS || (!(await this.clock.step(0)) && !isSettled && !(await this.clock.step()) && !isSettled))
        throw new Error("The table has come to rest, or goes round in circles, and this has not finished.");
    }
    await this.wait(0);
    return settled;
  }

  /** Lets everything happen that would in so long. */
  async wait(milliseconds) {
    const end = this.clock.now + milliseconds;
    for (let steps = 0; await this.clock.step(Math.max(0, end - this.clock.now)); steps++)
      if (steps > MOST_STEPS) throw new Error("The table never comes to rest.");
  }
}

/** A table with the party on it, and a tab for each seat. With `shuffles`, different connections overtake one another. */
export async function sitInMemory(seats, options = {}) {
  const [built] = await Promise.all([(reading ??= builtSystem()), bundles()]);
  const table = new MemoryTable(built, options);
  onTestFinished(() => expect(table.errors).toEqual([]));
  const tabs = {};
  for (const seat of seats) tabs[seat] = await table.join(seat);
  return { table, ...tabs };
}
