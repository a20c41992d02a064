import { it } from "vitest";
import {
  eveningFootprint,
  MOST_BYTES_FOR_A_ROLL,
  MOST_CODE_FOR_AN_EVENING,
  writeFootprint,
} from "../table/support/footprint.ts";
import { sitDown } from "../table/support/game.ts";
import { GENERATION, report } from "./figures.ts";

it("downloads", async () => {
  const found = await eveningFootprint(await sitDown(GENERATION, ["gm"]));
  report("Gzipped bytes of JS and CSS for a player's evening", found.codeBytes, { atMost: MOST_CODE_FOR_AN_EVENING });
  report("Scripts fetched during it", found.laterScripts.length, { atMost: 0 });
  report("Scripts of features that are off or unopened", found.unopenedFeatures.length, { atMost: 0 });
  report("Gzipped bytes of everything up to a first roll", found.firstRollBytes, { atMost: MOST_BYTES_FOR_A_ROLL });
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
