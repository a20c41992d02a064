/** What goes wrong with a connection while its user is playing. */
import { setTimeout as pause } from "node:timers/promises";
import { joinPracticeTable } from "../support/join.ts";

export const MISHAPS = {
  async delay({ table, name, chance }) {
    const held = table.hold(name, chance.one(["toServer", "toClient"]));
    await pause(50 + chance.below(400));
    held.release();
  },

  async reload({ table, name, page, chance }) {
    await pause(chance.below(60));
    await joinPracticeTable(page, table.url, name);
  },

  /** Traffic is lost in one direction or both, before either end notices. Then the user comes back. */
  async drop({ table, name, page, chance }) {
    await pause(chance.below(40));
    const held = chance.some(["toServer", "toClient"], 1 + chance.below(2)).map((way) => table.hold(name, way));
    await pause(50 + chance.below(200));
    await page.goto("about:blank");
    for (const each of held) each.drop();
    await joinPracticeTable(page, table.url, name);
  },
};
