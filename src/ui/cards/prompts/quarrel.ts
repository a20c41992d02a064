import type { Card } from "../../../data/messages/cards.ts";
import { leadersOf } from "../../../data/messages/results.ts";
import { keepQuarrelling, mayEndQuarrel, settleQuarrel } from "../../../operations/rolls/quarrel.ts";
import { t } from "../../../platform/i18n.ts";
import { type Prompt, promptOf } from "../view.ts";

export function quarrelPrompt(quarrel: Card<"call">): Prompt[] {
  if (!mayEndQuarrel(game.user, quarrel)) return [];
  const settle = (): Promise<unknown> => settleQuarrel(quarrel);
  if (leadersOf(quarrel).length === 1)
    return promptOf([{ label: t("Quarrel.settle"), isSuggested: true, press: settle }]);
  return promptOf([
    { label: t("Note.compromise.title"), press: settle },
    { label: t("Quarrel.again"), press: () => keepQuarrelling(quarrel) },
  ]);
}
