import { it } from "vitest";
import { firstRollFootprint, MOST_BYTES_FOR_A_ROLL, writeFootprint } from "../table/support/footprint.ts";
import { sitDown } from "../table/support/game.ts";
import { GENERATION, report } from "./figures.ts";

it("downloads", async () => {
  const found = await firstRollFootprint(await sitDown(GENERATION, ["gm"]));
  const from = `${found.bytesWithCall} after answering a call too`;
  report("Gzipped bytes up to a first roll", found.bytes, { atMost: MOST_BYTES_FOR_A_ROLL, from });
  report("Requests to outside hosts", found.outsiders.length, { atMost: 0 });
  report("Compendium documents loaded at start", found.packDocuments, { atMost: 0 });
});

it("writes", async () => {
  for (const [what, writes] of Object.entries(await writeFootprint(await sitDown(GENERATION, ["gm", "fighter"])))) {
    report(`Messages for a ${what}`, writes.messages, { atMost: 1 });
    report(`Updates of one character for a ${what}`, writes.actorUpdates, { atMost: 1 });
    report(`Batches of one character's items for a ${what}`, writes.itemBatches, { atMost: 1 });
  }
});
