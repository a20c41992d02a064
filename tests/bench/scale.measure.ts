import { Session } from "node:inspector/promises";
import { expect, it, vi } from "vitest";
import { build } from "../../tools/cli/pack/build.ts";
import { goToStep, openBuilder } from "../table/support/builder.ts";
import { closeWindows, sitDown } from "../table/support/game.ts";
import { GENERATION, inspectorOf, inTurns, megabytesOf, millisecondsOf, reportRatio } from "./figures.ts";
import { LARGE, moduleOf, oldFilesOf, USUAL, worldOf } from "./sizes.ts";

const SYSTEMS_TALENTS = 105;

/** `prepare(size)` gives `{ send, work, reset }`. Memory is measured in rounds of its own, as that slows the work. */
async function compare(what, prepare, rounds) {
  const sides = [await prepare(LARGE), await prepare(USUAL)];
  const measuring = (measure) => sides.map((side) => async () => (await side.reset?.(), measure(side)));
  const time = await inTurns(
    measuring(({ work }) => millisecondsOf(work)),
    { rounds, warmUp: 1 },
  );
  const memory = await inTurns(
    measuring(({ send, work }) => megabytesOf(send, work)),
    { rounds: 1, warmUp: 0 },
  );
  reportRatio(`${what} at ten times the size, time`, time, "ms", { atMost: 10 });
  reportRatio(`${what} at ten times the size, memory`, memory, "MB", { atMost: 10 });
}

/** A GM's page, with `once(test)`, which waits for the page to pass a test and to be laid out. */
async function gmOf(options) {
  const { gm } = await sitDown(GENERATION, ["gm"], options);
  await gm.evaluate(() => {
    globalThis.once = (test) =>
      new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          if (!test()) return;
          observer.disconnect();
          resolve(document.body.offsetHeight);
        });
        observer.observe(document.body, { childList: true, subtree: true });
      });
  });
  return { gm, send: await inspectorOf(gm) };
}

async function quietly(work) {
  const log = vi.spyOn(console, "log").mockImplementation(() => undefined);
  return work().finally(() => log.mockRestore());
}

it("the GM screen", () =>
  compare(
    "GM screen",
    async (size) => {
      const { gm, send } = await gmOf({ seed: worldOf(size) });
      const open = (pools) => {
        document.querySelector('.gw-bar [data-action="screen"]').click();
        return globalThis.once(() => document.querySelectorAll(".gw-screen article").length >= pools);
      };
      return { send, work: () => gm.evaluate(open, size.pools), reset: () => closeWindows(gm) };
    },
    9,
  ));

it("the builder", () =>
  compare(
    "Builder",
    async (size) => {
      const extra = size.talents - SYSTEMS_TALENTS;
      const moduleDirs = extra > 0 ? [await quietly(() => build(moduleOf(extra)))] : [];
      const { gm, send } = await gmOf({ seed: worldOf(size), moduleDirs });
      await goToStep(await openBuilder(gm, "Hero 0"), "Path");
      const openAndSearch = async () => {
        const find = (selector) => document.querySelector(`.gw-builder ${selector}`);
        game.actors.getName("Hero 0").sheet.element.querySelector('[data-action="build"]').click();
        await globalThis.once(() => find('nav [data-step="path"]'));
        find('nav [data-step="path"]').click();
        await globalThis.once(() => find("[data-search]") && find('[data-step="path"][aria-current]'));
        const before = find(".gw-tiles");
        Object.assign(find("[data-search]"), { value: "e" }).dispatchEvent(new Event("input", { bubbles: true }));
        await globalThis.once(() => !before.isConnected);
      };
      const reset = () => gm.locator('.gw-builder .window-header [data-action="close"]').click();
      return { send, work: () => gm.evaluate(openAndSearch), reset };
    },
    7,
  ));

it("the importer", () =>
  compare(
    "Importer",
    async (size) => {
      const { gm, send } = await gmOf({ seed: {} });
      await gm.evaluate((texts) => void (globalThis.texts = texts), oldFilesOf(size));
      const importAll = async () => {
        const find = (selector) => document.querySelector(`.gw-importer ${selector}`);
        await new (game.settings.menus.get("grimwild-community.import").type)().render({ force: true });
        const chosen = new DataTransfer();
        globalThis.texts.forEach((text, place) => chosen.items.add(new File([text], `${place}.json`)));
        Object.assign(find("[type=file]"), { files: chosen.files }).dispatchEvent(
          new Event("change", { bubbles: true }),
        );
        await globalThis.once(() => find("[type=checkbox]"));
        find("[type=submit]").click();
        await globalThis.once(() => !document.querySelector(".gw-importer"));
        return game.actors.size + game.items.size;
      };
      const reset = () =>
        gm.evaluate(async () => {
          await Actor.deleteDocuments(game.actors.map(({ id }) => id));
          await Item.deleteDocuments(game.items.map(({ id }) => id));
        });
      const work = async () => expect(await gm.evaluate(importAll)).toBe(size.characters + size.talents);
      return { send, work, reset };
    },
    3,
  ));

it("a pack build", () =>
  compare(
    "Pack build",
    ({ talents }) => {
      const [folder, session] = [moduleOf(talents), new Session()];
      session.connect();
      return { send: (...args) => session.post(...args), work: () => quietly(() => build(folder)) };
    },
    3,
  ));
