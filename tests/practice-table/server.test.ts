import { appendFileSync, cpSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { io } from "socket.io-client";
import { describe, expect, onTestFinished, test } from "vitest";
import { PRACTICE_USERS, startPracticeTable, userIdOf } from "../../tools/practice-table/server/index.ts";
import { FIXTURE_SYSTEM, fixtureWith, scratchDir } from "./fixture.ts";

async function start(options) {
  const defaults = { systemDir: FIXTURE_SYSTEM, dataDir: scratchDir(), port: 0, generation: 13 };
  const table = await startPracticeTable({ ...defaults, ...options });
  onTestFinished(() => table.close());
  return table;
}

/** Unlike `fetch`, this sends the path and headers exactly as they are given. */
function statusOf(table, path, headers = {}) {
  const { hostname, port } = new URL(table.url);
  return new Promise((resolve, reject) => {
    get({ hostname, port, path, headers }, (response) => resolve(response.resume().statusCode)).on("error", reject);
  });
}

function connect(table, extraHeaders = {}) {
  const auth = { userId: userIdOf("Gamemaster") };
  const socket = io(table.url, { transports: ["websocket"], reconnection: false, auth, extraHeaders });
  onTestFinished(() => void socket.close());
  return new Promise((resolve, reject) => socket.on("connect", () => resolve(socket)).on("connect_error", reject));
}

function create(socket, documentName, ...records) {
  return socket.emitWithAck("write", {
    action: "create",
    documentName,
    parentUuid: null,
    pack: null,
    records,
    options: {},
  });
}

describe.each([13, 14])("v%i", (generation) => {
  test("only the system's own files are served, and only under the route prefix", async () => {
    const systemDir = fixtureWith({});
    writeFileSync(join(systemDir, "..", "beside.txt"), "Not part of the system");
    writeFileSync(join(systemDir, ".hidden"), "Not part of a release");
    symlinkSync(join(systemDir, ".."), join(systemDir, "link"), "junction");
    const table = await start({ generation, systemDir, routePrefix: "vtt" });
    expect(table.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/vtt$/);
    const found = [
      "/vtt",
      "/vtt/",
      "/vtt/game?user=Player%201",
      "/vtt/systems/fixture/en.json",
      "/vtt/icons/svg/item-bag.svg",
    ];
    for (const path of found) expect([path, await statusOf(table, path)]).toEqual([path, 200]);
    const inSystem = ["../beside.txt", "..%2Fbeside.txt", "link/beside.txt", ".hidden", "", "%", "%00"];
    const absent = [
      "/systems/fixture/en.json",
      "/vttx",
      "/vtt/game?user=Nobody",
      ...inSystem.map((path) => `/vtt/systems/fixture/${path}`),
    ];
    for (const path of absent) expect([path, await statusOf(table, path)]).toEqual([path, 404]);
  });

  test("the server itself refuses an undeclared subtype, and stores none of that write", async () => {
    const table = await start({ generation });
    const reply = await create(
      await connect(table),
      "Actor",
      { name: "A", type: "hero" },
      { name: "B", type: "undeclared" },
    );
    expect([reply.error, table.stored().Actor]).toEqual([
      expect.stringContaining('"undeclared" is not a valid type'),
      [],
    ]);
  });
});

test("the first page offers every user", async () => {
  const page = await (await fetch((await start()).url)).text();
  for (const { name } of PRACTICE_USERS) expect(page).toContain(`href="/game?user=${encodeURIComponent(name)}"`);
});

test("other origins and host names are refused", async () => {
  const table = await start();
  expect(await statusOf(table, "/", { Host: "elsewhere.invalid" })).toBe(403);
  expect(await statusOf(table, "/", { Origin: "http://elsewhere.invalid" })).toBe(403);
  await expect(connect(table, { Origin: "http://elsewhere.invalid" })).rejects.toThrow("websocket error");
  expect((await connect(table, { Origin: table.url })).connected).toBe(true);
});

test("a malformed request gets an error, and the server goes on", async () => {
  const socket = await connect(await start());
  for (const name of ["write", "packIndex", "query"])
    expect(await socket.emitWithAck(name, null)).toHaveProperty("error");
  expect(await create(socket, "Item", { name: "Axe", type: "tool" })).toHaveProperty("result");
});

test("a manifest's compatibility is a hard limit", async () => {
  const systemDir = fixtureWith({ compatibility: { minimum: "13", maximum: "13" } });
  await start({ systemDir, generation: 13 });
  await expect(start({ systemDir, generation: 14 })).rejects.toThrow("rules out version 14");
});

describe("the world on disk", () => {
  const seed = { Item: [{ name: "Seeded", type: "tool" }] };
  const itemNames = (table) => table.stored().Item.map(({ name }) => name);

  test("survives a restart, and is seeded only once", async () => {
    const dataDir = scratchDir();
    const first = await start({ dataDir, seed });
    await create(await connect(first), "Item", { name: "Made", type: "tool" });
    await expect(start({ dataDir })).rejects.toThrow("Another practice table is using");
    await first.close();
    expect(itemNames(await start({ dataDir, seed }))).toEqual(["Seeded", "Made"]);
  });

  test("keeps every acknowledged write when the table stops in the middle of the next", async () => {
    const [dataDir, leftBehind] = [scratchDir(), scratchDir()];
    await create(await connect(await start({ dataDir, seed })), "Item", { name: "Made", type: "tool" });
    cpSync(dataDir, leftBehind, { recursive: true });
    appendFileSync(join(leftBehind, "changes.jsonl"), '[["Item","Unfinished000000",{"na');
    expect(itemNames(await start({ dataDir: leftBehind }))).toEqual(["Seeded", "Made"]);
  });

  test("does not write 5,000 messages again to add one", async () => {
    const dataDir = scratchDir();
    const table = await start({ dataDir, seed: { ChatMessage: Array(5000).fill({ content: "Earlier" }) } });
    const world = readFileSync(join(dataDir, "world.json"), "utf8");
    await create(await connect(table), "ChatMessage", { type: "base", content: "One more" });
    expect(table.stored().ChatMessage).toHaveLength(5001);
    expect(readFileSync(join(dataDir, "world.json"), "utf8") === world).toBe(true);
    expect(statSync(join(dataDir, "changes.jsonl")).size).toBeLessThan(1000);
  });

  test.each([
    ["world.json", '{"Actor": [{"_id"'],
    ["world.json", '{"name": "some other file"}'],
    ["world.json", ""],
    ["changes.jsonl", "nonsense\n[]\n"],
  ])("is refused and left alone when %s holds %j", async (file, text) => {
    const dataDir = scratchDir();
    await (await start({ dataDir, seed })).close();
    writeFileSync(join(dataDir, file), text);
    const contents = () => readdirSync(dataDir).map((name) => [name, readFileSync(join(dataDir, name), "utf8")]);
    const before = contents();
    await expect(start({ dataDir, seed })).rejects.toThrow(`Cannot read the world in ${join(dataDir, file)}`);
    expect(contents()).toEqual(before);
  });
});
