import { expect, it } from "vitest";
import { firstRollFootprint, MOST_BYTES_FOR_A_ROLL, writeFootprint } from "./support/footprint.ts";
import { sitDown } from "./support/game.ts";
import { forEachGeneration } from "./support/index.ts";

forEachGeneration((generation) => {
  it("a first roll needs a small download, no other host and no compendium entry", async () => {
    const { bytes, outsiders, packDocuments } = await firstRollFootprint(await sitDown(generation, ["gm"]));
    expect(bytes).toBeGreaterThan(0);
    expect(bytes).toBeLessThanOrEqual(MOST_BYTES_FOR_A_ROLL);
    expect({ outsiders, packDocuments }).toEqual({ outsiders: [], packDocuments: 0 });
  });

  it("a roll or a reset is one message, and one write to each character and to their items", async () => {
    const once = { messages: 1, actorUpdates: 1, itemBatches: 1 };
    expect(await writeFootprint(await sitDown(generation, ["gm", "fighter"]))).toEqual({ roll: once, reset: once });
  });
});
