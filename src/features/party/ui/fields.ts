import { t } from "../../../platform/i18n.ts";
import { TREASURE_TIERS } from "../../../rules/content.ts";
import type { Field } from "../../../ui/windows/ask.ts";
import { optionsOf } from "../../../ui/wording.ts";

export const capitalised = (text: string): string => text.replace(/^./u, (first) => first.toLocaleUpperCase());

export const tierField = (): Field => ({
  type: "select",
  name: "tier",
  label: t("Party.tier"),
  options: optionsOf(TREASURE_TIERS, (tier) => `Vocabulary.word.any.${tier}`),
});
