/** The ticks on a kit's set-up lists. */
import { assertGm, updatePaths } from "../../platform/documents.ts";
import { KeyedQueue } from "../../platform/queue.ts";
import { withNextTick } from "../../rules/kit.ts";
import type { KitActor } from "./kits.ts";

const ticking = new KeyedQueue();

export function tickOption(kit: KitActor, id: string, option: string): Promise<unknown> {
  assertGm();
  return ticking.run(kit.uuid, async () => {
    const setup = kit.system.setups[id];
    return setup && updatePaths(kit, { [`system.setups.${id}`]: withNextTick(setup, option) });
  });
}
