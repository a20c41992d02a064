/** The list on an item's sheet that says which edition it is for. */
import type { GameDocument } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { EDITIONS } from "../../rules/editions.ts";

export const EDITIONS_FIELD = "system.editions";

/** A character's copy is listed nowhere, so its sheet does not ask. */
export function editionField(document: GameDocument): object | undefined {
  const stored = foundry.utils.getProperty(document, EDITIONS_FIELD) as string[] | undefined;
  if (!stored || document.parent) return undefined;
  const options = Object.values(EDITIONS).map(({ id, word }) => ({ value: id, label: t(`Edition.name.${word}`) }));
  return { options, chosen: stored.length === 1 ? stored[0] : "" };
}
