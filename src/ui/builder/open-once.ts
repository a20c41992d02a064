import { openWindow } from "../../platform/generation.ts";
import { KeyedQueue } from "../../platform/queue.ts";
import type { ChoosingWindow } from "./choosing-window.ts";

const opening = new KeyedQueue();

/** Foundry lists a window only once it is drawn, so a second press waits for the first before it looks for one. */
export const openOnce = (id: string, make: () => ChoosingWindow): Promise<void> =>
  opening.run(id, () => openWindow(foundry.applications.instances.get(id) ?? make()));
