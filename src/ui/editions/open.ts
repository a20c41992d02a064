/** The ways into the edition's dialogs, which are fetched on first use. */
import type { Opener } from "../windows/form-window.ts";

export const openEditionSwitch = async (from?: Opener): Promise<void> =>
  (await import("./switch-dialog.ts")).showSwitch(from);

export const openPathsOnOffer = async (from?: Opener): Promise<void> =>
  (await import("./paths-dialog.ts")).askWhichPaths(from);
