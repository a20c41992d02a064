import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, afterEach, beforeEach, describe } from "vitest";
import { startPracticeTable, userIdOf } from "../../../tools/practice-table/server/index.ts";
import { flipped } from "../../../tools/practice-table/shared/assumptions.ts";
import { IS_RELEASE } from "../../extent.ts";
import { IS_BENCH, sharedBrowser } from "./browser.ts";
import { takeUnrolledDice } from "./dice.ts";
import { joinFoundry, joinPracticeTable, seedFoundry, waitUntilReady } from "./join.ts";
import { Problems } from "./problems.ts";

const BUILT_SYSTEM = fileURLToPath(new URL("../../../dist/system", import.meta.url));
const FOUNDRY_URL = process.env.FOUNDRY_URL?.replace(/\/$/, "");
const ONLY_GENERATION = process.env.FOUNDRY_GENERATION && Number(process.env.FOUNDRY_GENERATION);
const FLIPPED = flipped(process.env.FLIP_ASSUMPTIONS ?? "");

export const USUAL_CONTEXT = {
  viewport: { width: 1366, height: 768 },
  reducedMotion: IS_BENCH ? "no-preference" : "reduce",
};

/** Runs in the page. A player who has been here before is not led to their character. */
function rememberVisit(userId) {
  if (location.protocol.startsWith("http"))
    localStorage.setItem("grimwild-community.ledToCharacter", JSON.stringify(userId));
}

const openTables = new Set();
let inTest = false;

class Table {
  /** Every write that has been stored, as `{ user, action, documentName, parentUuid, records }`. */
  writes = [];
  openedInTest = inTest;
  #options;
  #server;
  #contexts = [];
  #problems = new Problems();
  #scratch = mkdtempSync(join(tmpdir(), "practice-world-"));

  constructor(options) {
    const onWrite = (write, user) => this.writes.push({ user, ...write });
    this.#options = {
      systemDir: BUILT_SYSTEM,
      dataDir: this.#scratch,
      port: 0,
      routePrefix: "vtt",
      onWrite,
      ...options,
      // The table's own tests bring a system of their own, and say what they assume.
      assumptions: { ...(!options.systemDir && FLIPPED), ...options.assumptions },
    };
    this.generation = options.generation;
    this.dataDir = this.#options.dataDir;
    this.isFoundry = Boolean(FOUNDRY_URL) && !options.systemDir;
  }

  get url() {
    return this.isFoundry ? FOUNDRY_URL : this.#server.url;
  }

  get #practiceTable() {
    if (this.isFoundry) throw new Error("This test reaches inside the server, so it needs the practice table.");
    return this.#server;
  }

  get #pages() {
    return this.#contexts.flatMap((context) => context.pages());
  }

  async start() {
    if (!this.isFoundry) return void (this.#server = await startPracticeTable(this.#options));
    const gamemaster = await this.join("Gamemaster");
    await seedFoundry(gamemaster, this.#options.seed ?? {});
    await gamemaster.close();
  }

  /** A page for the user, in a browser context of its own, once the game is ready. `page.close()` leaves the game. */
  async join(userName, { isFirstVisit = false, ...contextOptions } = {}) {
    const browser = await sharedBrowser();
    const context = await browser.newContext({ ...USUAL_CONTEXT, ...contextOptions });
    this.#contexts.push(context);
    this.#problems.watch(context, userName, new URL(this.url).origin);
    if (!isFirstVisit) await context.addInitScript(rememberVisit, userIdOf(userName));
    const page = await context.newPage();
    try {
      await (this.isFoundry ? joinFoundry : joinPracticeTable)(page, this.url, userName);
    } catch (error) {
      throw new Error([`${userName} could not join.`, ...this.#problems.unexpected].join("\n"), { cause: error });
    }
    return page;
  }

  /** Lets errors that contain the text, or match the pattern, pass in this test. At least one must then come. */
  expectError(pattern) {
    this.#problems.expect(pattern);
  }

  /** The records of one kind of document as the server has them. */
  stored(documentName) {
    return this.#practiceTable.stored()[documentName];
  }

  /** Holds back a user's messages, "toServer" or "toClient". Gives `{ waiting, release(), drop() }`. */
  hold(userName, direction) {
    return this.#practiceTable.hold(userName, direction);
  }

  /** Closes every page, and starts the server again on the same world, with any changed options. */
  async restart(options = {}) {
    await this.#closePages();
    await this.#practiceTable.close();
    Object.assign(this.#options, options);
    await this.start();
  }

  /** What has gone wrong since this was last asked. Every test ends by requiring that it is nothing. */
  async takeProblems() {
    // Asking each page also lets its last console messages arrive.
    const unrolled = await Promise.all(this.#pages.map((page) => takeUnrolledDice(page).catch(() => [])));
    const leftOver = unrolled.filter((faces) => faces.length > 0);
    return [...this.#problems.take(), ...leftOver.map((faces) => `scripted dice were never rolled: ${faces}`)];
  }

  async close() {
    if (!openTables.delete(this)) return;
    const problems = await this.takeProblems();
    await this.#closePages();
    await this.#server?.close();
    rmSync(this.#scratch, { recursive: true, force: true });
    failOn(problems);
  }

  async #closePages() {
    await Promise.all(this.#contexts.splice(0).map((context) => context.close()));
  }
}

function failOn(problems) {
  if (problems.length > 0) throw new Error(`The browser met problems:\n${problems.join("\n")}`);
}

async function forEachTable(step) {
  const results = await Promise.allSettled([...openTables].map(step));
  const failure = results.find(({ status }) => status === "rejected");
  if (failure) throw failure.reason;
}

/** Call it for each test file. */
export function closeTablesAfterUse() {
  beforeEach(() => void (inTest = true));
  afterEach(() => {
    inTest = false;
    return forEachTable(async (table) => (table.openedInTest ? table.close() : failOn(await table.takeProblems())));
  });
  afterAll(() => forEachTable((table) => table.close()));
}

/**
 * Starts a practice table on a new world, with the built system unless `systemDir` is given. It takes the options of
 * `startPracticeTable`. A table opened in a test closes with that test, and one opened in `beforeAll` with the file.
 * With FOUNDRY_URL and FOUNDRY_GENERATION set, it stands for that server's running world instead.
 */
export async function openTable(options) {
  if (![13, 14].includes(options?.generation)) throw new Error("openTable needs a generation: 13 or 14.");
  const table = new Table(options);
  openTables.add(table);
  await table.start();
  return table;
}

/**
 * Declares the same tests for each generation of Foundry, or for the one in FOUNDRY_GENERATION. The gate leaves v13 to the
 * release run, but for tests that are `alwaysBoth` because they are about what the system does differently.
 */
export function forEachGeneration(declareTests, alwaysBoth = false) {
  const generations = ONLY_GENERATION ? [ONLY_GENERATION] : IS_RELEASE || alwaysBoth ? [13, 14] : [14];
  for (const generation of generations) describe(`v${generation}`, () => declareTests(generation));
}

export const forBothGenerations = (declareTests) => forEachGeneration(declareTests, true);

export async function reload(page) {
  const unrolled = await takeUnrolledDice(page);
  if (unrolled.length > 0) throw new Error(`Scripted dice were never rolled: ${unrolled}`);
  await page.reload({ waitUntil: "commit" });
  await waitUntilReady(page);
}
