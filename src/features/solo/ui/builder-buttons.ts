import type { CharacterActor } from "../../../data/actors/character.ts";
import { t } from "../../../platform/i18n.ts";
import type { Button } from "../../../ui/cards/view.ts";
import { mayBecomeSide } from "../data/quests.ts";

export function builderButtons(actor: CharacterActor): Button[] {
  const press = async (): Promise<void> => (await import("./dialogs.ts")).askToFinishAsSide(actor);
  return game.user.isGM && mayBecomeSide(actor) ? [{ label: t("Solo.finishAsSide"), press }] : [];
}
