import { expect, it } from "vitest";
import {
  eveningFootprint,
  MOST_BYTES_FOR_A_ROLL,
  MOST_CODE_FOR_AN_EVENING,
  writeFootprint,
} from "./support/footprint.ts";
import { sitDown } from "./support/game.ts";
import { forEachGeneration } from "./support/index.ts";

forEachGeneration((generation) => {
  it("an evening needs one small download, no other host and no compendium entry", async () => {
    const { codeBytes, firstRollBytes, ...counts } = await eveningFootprint(await sitDown(generation, ["gm"]));
    expect(codeBytes).toBeGreaterThan(0);
    expect(codeBytes).toBeLessThanOrEqual(MOST_CODE_FOR_AN_EVENING);
    expect(firstRollBytes).toBeLessThanOrEqual(MOST_BYTES_FOR_A_ROLL);
    expect(counts).toEqual({ laterScripts: [], unopenedFeatures: [], outsiders: [], packDocuments: 0 });
  });

  it("a roll or a reset is one message, and one write to each character and to their items", async () => {
    const once = { messages: 1, actorUpdates: 1, itemBatches: 1 };
    expect(await writeFootprint(await sitDown(generation, ["gm", "fighter"]))).toEqual({ roll: once, reset: once });
  });
});
