import type { CharacterActor } from "../../data/actors/character.ts";
import type { Card } from "../../data/messages/cards.ts";
import { bearerOf } from "../../data/talents.ts";
import { assist, assistRequest } from "../../operations/rolls/assist.ts";
import { t } from "../../platform/i18n.ts";
import type { OfferOption } from "../../rules/talents/index.ts";
import { answeredOffer, offerFields, offerId } from "../talents/offer-fields.ts";
import { labelWithCost } from "../talents/offer-words.ts";
import { rememberedTicks, ticksOn } from "../talents/remembered-ticks.ts";
import { ask, confirmWith, type Field } from "../windows/ask.ts";

export async function askHowToAssist(
  card: Card<"roll" | "call">,
  actor: CharacterActor,
  leader?: string,
  isTickedOnCard?: (option: OfferOption) => boolean,
): Promise<void> {
  const options = ticksOn(actor, assistRequest(card));
  const remembered = rememberedTicks(actor, options);
  const ticks = options.map(async (option): Promise<Field[]> => [
    {
      type: "checkbox",
      name: offerId(option.ref),
      value: isTickedOnCard?.(option) ?? option.isAutomatic ?? remembered.includes(option),
      label: t("Talents.pair", { first: option.name, second: labelWithCost(bearerOf(actor), option) }),
    },
    ...(await offerFields(actor, option)),
  ]);
  return ask({
    title: t("Assist.as", { name: actor.name }),
    fields: [
      { type: "number", name: "spark", label: t("Roll.spark"), value: 0, max: actor.system.spark.value },
      { type: "number", name: "extraDice", label: t("Roll.extraDice"), value: 0 },
      { type: "checkbox", name: "sharesRisk", label: t("Assist.sharesRisk"), value: true },
      ...(await Promise.all(ticks)).flat(),
    ],
    buttons: confirmWith(t("Assist.name")),
    answer: (values) =>
      assist(card, actor, {
        leader,
        spark: values.number("spark"),
        extraDice: values.number("extraDice"),
        sharesRisk: values.isTicked("sharesRisk"),
        ticks: options.map((option) => ({
          ...answeredOffer(option, values),
          declined: !values.isTicked(offerId(option.ref)),
        })),
      }),
  });
}
