/** What a user has ticked on a call, for one character. Nothing is stored or spent until they roll or assist. */
import type { CharacterActor } from "../../../data/actors/character.ts";
import type { Card } from "../../../data/messages/cards.ts";
import { bearerOf } from "../../../data/talents.ts";
import { t } from "../../../platform/i18n.ts";
import type { AnsweredOffer, OfferOption } from "../../../rules/talents/index.ts";
import { offerId } from "../../talents/offer-fields.ts";
import { labelWithCost } from "../../talents/offer-words.ts";
import { asksSomething, rememberedTicks } from "../../talents/remembered-ticks.ts";
import type { Button } from "../view.ts";

export interface Choices {
  spark: number;
  offers: Map<string, boolean>;
}

const chosen = new WeakMap<Card, Map<string, Choices>>();

export function choicesFor(call: Card, { uuid }: CharacterActor, purpose: "roll" | "assist"): Choices {
  const all = chosen.get(call) ?? new Map<string, Choices>();
  const choices = all.get(purpose + uuid) ?? { spark: 0, offers: new Map<string, boolean>() };
  chosen.set(call, all.set(purpose + uuid, choices));
  return choices;
}

interface TalentTicks {
  boxes: Button[];
  isTicked: (option: OfferOption) => boolean;
  /** Those of `options` that are ticked, and the automatic ones that are not. */
  answers: (options: OfferOption[]) => AnsweredOffer[];
  /** Whether one that is ticked has a question, which only a dialog can ask. */
  needsDialog: (options: OfferOption[]) => boolean;
}

export function talentTicks(actor: CharacterActor, offered: OfferOption[], { offers }: Choices): TalentTicks {
  const remembered = rememberedTicks(actor, offered).map(({ ref }) => offerId(ref));
  const isTicked = ({ ref, isAutomatic }: OfferOption): boolean =>
    offers.get(offerId(ref)) ?? isAutomatic ?? remembered.includes(offerId(ref));
  return {
    isTicked,
    boxes: offered.map((option) => ({
      label: t("Talents.pair", { first: option.name, second: labelWithCost(bearerOf(actor), option) }),
      subject: option.name,
      isTicked: isTicked(option),
      press: () => offers.set(offerId(option.ref), !isTicked(option)),
    })),
    answers: (options) =>
      options.flatMap((option): AnsweredOffer[] => {
        if (option.isAutomatic) return isTicked(option) ? [] : [{ ...option.ref, declined: true }];
        return isTicked(option) ? [option.ref] : [];
      }),
    needsDialog: (options) => options.some((one) => !one.isAutomatic && isTicked(one) && asksSomething(one)),
  };
}
