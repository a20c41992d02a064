/** The ways in to the GM's windows, which are one download. */
import { assertGm } from "../../platform/documents.ts";
import { registerKey } from "../windows/keys.ts";

export const loadGmScreen = (): Promise<typeof import("./index.ts")> => import("./index.ts");

export async function toggleScreen(): Promise<void> {
  assertGm();
  await (await loadGmScreen()).GmScreen.toggle();
}

export function registerScreenKey(): void {
  registerKey("gmScreen", { name: "Screen.key", key: "KeyG", restricted: true, press: toggleScreen });
}
