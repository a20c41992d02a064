import { expect, it } from "vitest";
import { Chance } from "../../../src/rules/creation/chance.ts";
import { idOf, partySeed } from "../support/game.ts";
import { openTable, userIdOf } from "../support/index.ts";
import { IS_RELEASE } from "../../extent.ts";
import { switchedOn } from "../support/maps.ts";
import { exploringFaults, HOME, MAP } from "./exploring.ts";
import { MISHAPS } from "./mishaps.ts";
import { act, GMS_DO, PLAYERS_DO } from "./operations.ts";
import { totalOf } from "./totals.ts";

const GENERATION = Number(process.env.FOUNDRY_GENERATION ?? 14);
const SEED = Number(process.env.SOAK_SEED ?? 1);
const OPERATIONS = Number(process.env.SOAK_OPERATIONS ?? (IS_RELEASE ? 1000 : 80));
const EDITIONS = IS_RELEASE ? ["preview", "5.3"] : ["5.3"];
const ROUNDS_BETWEEN_AUDITS = 50;
const POOL_SIZE = 40;
const USERS = ["Gamemaster", ...(IS_RELEASE ? [1, 2, 3, 4, 5] : [1, 2]).map((number) => `Player ${number}`)];

function world(edition) {
  const { Actor, User } = partySeed();
  const bard = { ...Actor[0], _id: idOf("Bard"), name: "Bard", ownership: { default: 2, [userIdOf("Player 5")]: 3 } };
  const Item = ["Siege", "Storm", "Horde"].map((name) => ({
    _id: idOf(name),
    name,
    type: "challenge",
    ownership: { default: 3 },
    system: { inPlay: true, pool: { value: POOL_SIZE, max: POOL_SIZE } },
  }));
  const Setting = [
    ...switchedOn("calendar", "expandedDowntime", "hexFlowers", "community", "solo", "vigor", "supplies", "randomVex"),
    { key: "grimwild-community.edition", value: JSON.stringify(edition) },
  ];
  return {
    Actor: [...Actor, bard, MAP, HOME],
    User: [...User, { name: "Player 5", character: bard._id }],
    Item,
    Setting,
  };
}

/** The labels of the points that have been added to the map. */
const drawn = [];

const isCutShort = (error) => /Execution context was destroyed/.test(error.message);

/** Everybody acts at once, and one of them may meet a mishap in the middle of it. */
async function playRound(table, seats, chance, unmet) {
  const acting = seats.map(({ name, page }) => {
    const what = chance.one(name === "Gamemaster" ? GMS_DO : PLAYERS_DO);
    const seed = 1 + chance.below(1e9);
    return page
      .evaluate(act, { what, seed })
      .then((result) => (what === "draw" && result === "done" && drawn.push(String(seed)), result))
      .catch((error) => (isCutShort(error) ? "cutShort" : Promise.reject(error)));
  });
  const mishap = unmet ?? ["reload", "drop", "delay", "delay", "delay"][chance.below(IS_RELEASE ? 25 : 12)];
  const unlucky = { table, ...chance.one(seats), chance: new Chance(chance.below(1e9)) };
  const [results] = await Promise.all([Promise.all(acting), mishap && MISHAPS[mishap](unlucky)]);
  return { results, mishap };
}

const unfinishedJobs = (page) => page.evaluate(() => Object.keys(game.user.flags["grimwild-community"]?.jobs ?? {}));

const seenBy = (page) =>
  page.evaluate(() => {
    const byId = (documents) => Object.fromEntries(documents.map((each) => [each.id, each.toObject()]));
    const suspense = game.settings.get("grimwild-community", "suspense");
    return JSON.stringify([...[game.actors, game.items, game.messages].map(byId), suspense]);
  });

function storedSuspense(table) {
  const setting = table.stored("Setting").find(({ key }) => key === "grimwild-community.suspense");
  return setting ? JSON.parse(setting.value).value : 0;
}

async function expectTotalsToAddUp(table, seats) {
  for (const { page } of seats) await expect.poll(() => unfinishedJobs(page)).toEqual([]);
  const faults = () => {
    const messages = table.stored("ChatMessage");
    const counters = [
      ["suspense", "system.suspense", storedSuspense(table)],
      ...table.stored("Actor").flatMap(({ _id, system }) => [
        [`Actor.${_id}`, "system.spark.value", system.spark?.value ?? 0],
        [`Actor.${_id}`, "system.xp", system.xp ?? 0],
      ]),
      ...table
        .stored("Item")
        .map(({ _id, system }) => [`Item.${_id}`, "system.pool.value", system.pool.value - POOL_SIZE]),
    ];
    return counters
      .map(([address, counter, stored]) => ({ address, counter, stored, told: totalOf(messages, address, counter) }))
      .filter(({ stored, told }) => stored !== told);
  };
  await expect.poll(faults).toEqual([]);
  await expect.poll(() => exploringFaults(table, drawn)).toEqual([]);
}

it.each(EDITIONS)(
  "a GM and the players lose nothing to reloads, dropped connections and delays, in %s",
  { timeout: 2_400_000 },
  async (edition) => {
    drawn.length = 0;
    const table = await openTable({ generation: GENERATION, seed: world(edition) });
    const seats = [];
    for (const name of USERS)
      seats.push({ name, page: await table.join(name, { viewport: { width: 1024, height: 400 } }) });
    for (const what of ["expand", "importKit", "kit", "call"])
      expect(await seats[0].page.evaluate(act, { what, seed: 1 })).toBe("done");
    const chance = new Chance(SEED);
    const tally = {};
    const count = (name) => (tally[name] = (tally[name] ?? 0) + 1);

    // However short it is, it meets every mishap, and an operation is cut short.
    const unmet = () => Object.keys(MISHAPS).find((name) => !tally[name]) ?? (tally.cutShort ? undefined : "reload");
    for (let round = 1; (tally.done ?? 0) < OPERATIONS || unmet(); round++) {
      const { results, mishap } = await playRound(table, seats, chance, round % 3 === 0 ? unmet() : undefined);
      [...results, mishap ?? "calm"].forEach(count);
      if (round % ROUNDS_BETWEEN_AUDITS === 0) await expectTotalsToAddUp(table, seats);
    }

    await expectTotalsToAddUp(table, seats);
    expect(drawn.length).toBeGreaterThan(0);
    expect(table.stored("ChatMessage").length).toBeGreaterThan(OPERATIONS / 2);
    const fromServer = JSON.parse(await seenBy(await table.join("Assistant")));
    for (const { page } of seats) expect(JSON.parse(await seenBy(page))).toEqual(fromServer);
  },
);
