/** The pictures of foes and talents on a card. Foundry's placeholders say nothing, and are left out. */
import { characterAt } from "../../data/actors/character.ts";
import { isKnown } from "../../data/secrets.ts";
import type { GameDocument } from "../../platform/documents.ts";
import type { Taken } from "../../rules/talents/index.ts";

/** A pool goes by the picture of the foe whose part it is. */
export function foePicture(foe: GameDocument | undefined): string | undefined {
  const pictures = foe && isKnown(foe) ? [foe.parent?.documentName === "Actor" ? foe.parent.img : null, foe.img] : [];
  return pictures.find((img) => img && !img.startsWith("icons/svg/")) ?? undefined;
}

export const talentPicture = (taken: Taken | undefined): string | undefined =>
  (taken && characterAt(taken.owner)?.items.get(taken.talent)?.img) ?? undefined;
