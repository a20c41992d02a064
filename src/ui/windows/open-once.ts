import { openWindow } from "../../platform/generation.ts";
import { KeyedQueue } from "../../platform/queue.ts";
import type { HandlebarsWindow, Opener } from "./form-window.ts";

const opening = new KeyedQueue();

/** Foundry lists a window only once it is drawn, so a second press waits for the first before it looks for one. */
export const openOnce = (id: string, make: () => HandlebarsWindow, from?: Opener): Promise<void> =>
  opening.run(id, () => openWindow(foundry.applications.instances.get(id) ?? make(), from));
