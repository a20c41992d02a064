import { it } from "vitest";
import { sitDown } from "../table/support/game.ts";
import { GENERATION, inTurns, reportRatio } from "./figures.ts";

/** Three marks in five are points, on a grid. The others are the paths between them, and a few woods. */
function mapOf(marks) {
  const count = (marks * 3) / 5;
  const across = Math.ceil(Math.sqrt(count));
  const spotOf = (at) => [200 + (at % across) * 190, 200 + Math.floor(at / across) * 170];
  const point = (at) => ({ kind: ["settlement", "site", "danger"][at % 3], label: `Place ${at}`, spots: [spotOf(at)] });
  function line(at) {
    const [x, y] = spotOf(at);
    if (at % 20 === 19)
      return {
        kind: "area",
        label: "Wood",
        spots: [
          [x, y],
          [x + 170, y + 30],
          [x + 60, y + 150],
        ],
      };
    const next = at % across === across - 1 ? at - 1 : at + 1;
    return { kind: "minorPath", label: "Trail", from: `p${at}`, to: `p${next}`, spots: [spotOf(at), spotOf(next)] };
  }
  const keyed = (length, letter, make) =>
    Object.fromEntries(Array.from({ length }, (_, at) => [letter + at, make(at)]));
  const system = { points: keyed(count, "p", point), lines: keyed(marks - count, "l", line) };
  return { _id: "Map0000000000000", name: "Map", type: "map", system };
}

/** Runs in the page. From the call until the point is inked and laid out in the open window. */
async function addOne() {
  const map = game.actors.getName("Map");
  await map.update({ [`system.tokens.${game.user.id}`]: 3 });
  await new Promise((resolve) => setTimeout(resolve, 400));
  const start = performance.now();
  const id = await game.system.api.addPoint(map, { kind: "site", label: "New Place", x: 295, y: 285 });
  while (!map.sheet.element.querySelector(".gw-map-ink").shadowRoot.querySelector(`[data-mark="${id}"]`))
    await new Promise((resolve) => setTimeout(resolve));
  void document.body.offsetHeight;
  const taken = performance.now() - start;
  await map.update(
    game.release.generation >= 14 ? { [`system.points.${id}`]: globalThis._del } : { [`system.points.-=${id}`]: null },
  );
  return taken;
}

it("adding a point to a map", async () => {
  const measures = [];
  for (const marks of [500, 50]) {
    const { gm } = await sitDown(GENERATION, ["gm"], { seed: { Actor: [mapOf(marks)] } });
    await gm.evaluate(() => game.actors.getName("Map").sheet.render({ force: true }).then(Boolean));
    await gm.locator('[data-mark="p0"]').first().waitFor({ state: "attached" });
    measures.push(() => gm.evaluate(addOne).finally(() => gm.waitForTimeout(300)));
  }
  reportRatio("A new point among 500 marks against 50", await inTurns(measures, { rounds: 11 }), "ms", { atMost: 2 });
});
