import { it } from "vitest";
import { sitDown } from "../table/support/game.ts";
import { openScreen } from "../table/support/gm-screen.ts";
import { partySeed } from "../table/support/party.ts";
import { GENERATION, inTurns, millisecondsOf, report, reportRatio } from "./figures.ts";

function worldWithFoes(count) {
  const party = partySeed();
  const foes = Array.from({ length: count }, (_, at) => ({
    _id: `foe${String(at).padStart(13, "0")}`,
    name: `Foe ${at}`,
    type: "encounter",
    items: [{ _id: "part000000000000", name: `Foe ${at}`, type: "challenge" }],
  }));
  return { ...party, Actor: [...party.Actor, ...foes] };
}

/** Gives the work of one search and one redrawing of the board, with the layout that follows. */
async function searchingAmong(count) {
  const { gm } = await sitDown(GENERATION, ["gm"], { seed: worldWithFoes(count) });
  await (await openScreen(gm)).getByRole("searchbox").fill("foe");
  const redraw = async () => {
    await foundry.applications.instances.get("grimwild-community-screen").render({ parts: ["board", "prepared"] });
    return document.body.offsetHeight;
  };
  return () => millisecondsOf(() => gm.evaluate(redraw));
}

it("the Prepared list", async () => {
  const times = await inTurns([await searchingAmong(500), await searchingAmong(50)], { rounds: 9 });
  reportRatio("Prepared list with 500 things against 50, time", times, "ms", { atMost: 4 });
  report("Prepared list with 500 things, milliseconds to redraw", times[0], { atMost: 200 });
});
