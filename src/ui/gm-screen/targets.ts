/** Each control says which document it is for in a `data-uuid`, on itself or on something round it. */
import { isOpposition } from "../../data/actors/opposition.ts";
import { type ChallengeItem, isChallenge } from "../../data/items/challenge.ts";
import { type GameDocument, worldDocument } from "../../platform/documents.ts";
import { closestTo } from "../../platform/html.ts";
import { Refusal } from "../../rules/refusal.ts";
import { type Action, onFirstClick } from "../windows/actions.ts";
import type { Opener } from "../windows/form-window.ts";

export async function targetOf(event: Event): Promise<GameDocument> {
  const uuid = closestTo(event, "[data-uuid]")?.dataset.uuid ?? "";
  const target: unknown = worldDocument(uuid) ?? (await fromUuid(uuid));
  if (!isChallenge(target) && !isOpposition(target)) throw new Refusal("Deleted");
  return target;
}

export type Aimed<Target> = (target: Target, data: DOMStringMap, from: Opener, event: MouseEvent) => unknown;

export const onTarget = (action: Aimed<GameDocument>): Action<Opener> =>
  onFirstClick(async (from, data, event) => action(await targetOf(event), data, from, event));

export const onPart = (action: Aimed<ChallengeItem>): Action<Opener> =>
  onTarget((target, ...rest) => isChallenge(target) && action(target, ...rest));

export async function openSheet(target: GameDocument, isEditing: boolean): Promise<void> {
  const sheet = target.sheet as foundry.applications.api.ApplicationV2 | null;
  if (sheet && isEditing) Object.assign(sheet, { isEditing });
  await sheet?.render({ force: true });
}
