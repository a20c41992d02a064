import { expect, it } from "vitest";
import { forEachGeneration, openTable } from "../table/support/index.ts";
import { FIXTURE_SYSTEM } from "./fixture.ts";

forEachGeneration((generation) => {
  it("a model can hold a range of colours, where a blank one is none", async () => {
    const gm = await (await openTable({ generation, systemDir: FIXTURE_SYSTEM })).join("Gamemaster");
    const seen = await gm.evaluate(() => {
      class Banner extends foundry.abstract.DataModel {
        static defineSchema() {
          const stripe = (number) => [`stripe${number}`, new foundry.data.fields.ColorField()];
          return Object.fromEntries(Array.fromRange(3, 1).map(stripe));
        }
      }
      const banner = new Banner({ stripe1: "#00ff10", stripe2: "" });
      const takesWords = banner.validate({ changes: { stripe3: "green" }, strict: false });
      return { stored: banner.toObject(), live: [Number(banner.stripe1), `${banner.stripe1}`], takesWords };
    });
    expect(seen).toEqual({
      stored: { stripe1: "#00ff10", stripe2: null, stripe3: null },
      live: [0xff10, "#00ff10"],
      takesWords: false,
    });
  });
});
