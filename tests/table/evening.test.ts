import { it } from "vitest";
import { playEvening } from "./support/evening.ts";
import { sitDown } from "./support/game.ts";
import { forBothGenerations } from "./support/index.ts";

forBothGenerations((generation) => {
  it("a player rolls, assists, takes an offer, is harmed, and both are undone", async () => {
    await playEvening(await sitDown(generation, ["gm", "wizard"]));
  });
});
