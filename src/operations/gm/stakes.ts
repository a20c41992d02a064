import { assertGm } from "../../platform/documents.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import type { Stakes } from "../../rules/character/stakes.ts";

export async function setStakes(stakes: Stakes): Promise<void> {
  assertGm();
  await game.settings.set(SYSTEM_ID, "stakes", stakes);
}
