import { characterAt } from "../../../data/actors/character.ts";
import type { Card } from "../../../data/messages/cards.ts";
import { inSlot, isUndone } from "../../../data/messages/links.ts";
import { t } from "../../../platform/i18n.ts";
import { type CardView, promptOf } from "../../../ui/cards/view.ts";
import { describeConsequences } from "../../../ui/wording.ts";
import { effectsOn, pickConsequence, pickLink } from "../operations/consequences.ts";
import { type ResultKey, rowFor } from "../rules/consequences.ts";

function priceOf(card: Card<"consequence">, key: ResultKey): string {
  const { damage = [], pressure, raisesStakes } = effectsOn(card, key);
  const [first] = damage;
  if (pressure) return t("Solo.pressure", { dice: pressure });
  if (raisesStakes) return t("Solo.raisesStakes");
  if (!first || !characterAt(card.system.actor)) return "";
  if (first.type === "condition") return t("Solo.condition", { duration: t(`Duration.${first.duration}`) });
  return describeConsequences(damage);
}

export function consequenceView(card: Card<"consequence">): CardView {
  const { stakes, face } = card.system;
  const link = pickLink(card);
  const isOpen = game.user.isGM && !inSlot(link.card, link.slot) && !isUndone(link.card);
  const results = rowFor(stakes, face).map((key) => ({
    key,
    name: t(`Consequence.${key}.name`),
    text: [t(`Consequence.${key}.text`), priceOf(card, key) && `(${priceOf(card, key)})`].join(" ").trim(),
  }));
  return {
    title: t("Solo.consequence"),
    tags: [t("Solo.rolled", { stakes: t(`Stakes.${stakes}.name`), face })],
    lines: isOpen ? [] : [results.map(({ name }) => name).join(" · ")],
    prompts: (isOpen ? results : []).flatMap(({ key, name, text }) =>
      promptOf([{ label: name, isSuggested: true, press: () => pickConsequence(card, key) }], { hint: text }),
    ),
  };
}
