import { expect, it } from "vitest";
import { raiseWizard } from "../table/support/footprint.ts";
import { sitDown } from "../table/support/game.ts";
import { GENERATION, inTurns, reportRatio } from "./figures.ts";

/** Runs in the page. Each time runs from the call of `render` until the result has been laid out. */
function timeEveryRender() {
  const { sheet } = game.actors.getName("Wizard");
  // With some text unfolded, the list of talents is long enough to scroll.
  for (const { id } of sheet.document.items.filter(({ type }) => type === "talent").slice(0, 2)) sheet.unfolded.add(id);
  const render = sheet.render.bind(sheet);
  sheet.render = async (...args) => {
    const start = performance.now();
    await render(...args);
    sheet.element.getBoundingClientRect();
    globalThis.onTimed?.(performance.now() - start);
    return sheet;
  };
  // As with a person at the keyboard, the browser has painted and gone idle before each action.
  globalThis.rest = () => new Promise((resolve) => setTimeout(resolve, 100));
  globalThis.timeRenderAfter = (action) =>
    new Promise((resolve) => {
      globalThis.onTimed = resolve;
      action(sheet);
    });
}

async function open() {
  await game.actors.getName("Wizard").sheet.close({ animate: false });
  await globalThis.rest();
  return globalThis.timeRenderAfter((sheet) => sheet.render({ force: true }));
}

async function tick() {
  const { element } = game.actors.getName("Wizard").sheet;
  const box = () => element.querySelector('[name="system.stats.wits.marked"]');
  const list = () => element.querySelector('[data-application-part="talents"]');
  list().scrollTop = 5;
  box().focus();
  await globalThis.rest();
  const time = await globalThis.timeRenderAfter(() => box().click());
  return { time, keptFocus: document.activeElement === box(), scroll: list().scrollTop };
}

it("a sheet's redraw", async () => {
  const { gm, join } = await sitDown(GENERATION, ["gm"]);
  await raiseWizard(gm);
  await gm.close();
  const page = await join("wizard");
  await page.evaluate(timeEveryRender);
  const redraw = async () => {
    const { time, ...kept } = await page.evaluate(tick);
    expect(kept).toEqual({ keptFocus: true, scroll: 5 });
    return time;
  };
  const [opening, redrawing] = await inTurns([() => page.evaluate(open), redraw], { rounds: 31, warmUp: 4 });
  reportRatio("Redrawing a level-7 sheet against opening it", [redrawing, opening], "ms", { atMost: 1 / 3 });
});
