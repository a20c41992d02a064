/** The two ways out of a stale scene that also set the stakes. Each is one job. */
import type { Card } from "../../../data/messages/cards.ts";
import { buildUp } from "../../../operations/gm/moves.ts";
import { perform } from "../../../operations/jobs/job.ts";
import { settingStep } from "../../../operations/jobs/world-requests.ts";
import { callOf } from "../../../operations/rolls/call.ts";
import { assertGm } from "../../../platform/documents.ts";
import { mainCharacters } from "../data/quests.ts";

export async function montageToLowStakes(): Promise<Card> {
  assertGm();
  const { steps, draft } = callOf(mainCharacters(), { kind: "montage", stakes: "low" });
  return perform([...steps, settingStep("stakes", "low")], draft);
}

export const buildUpToHighStakes = (): Promise<Card<"note">> => buildUp(undefined, "", [settingStep("stakes", "high")]);
