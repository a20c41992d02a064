import { pluralOf, t } from "../../platform/i18n.ts";
import { counterName } from "../../platform/notices.ts";
import { type Bearer, type ChoiceView, counterFor, findOffer, type OfferOption } from "../../rules/talents/index.ts";
import type { Option } from "../wording.ts";

export const buttonLabel = ({ label, isWithoutRoll }: OfferOption): string =>
  isWithoutRoll ? t("Talents.withoutRoll", { label }) : label;

const offerLabel = (option: OfferOption): string =>
  option.picked ? t("Talents.pair", { first: buttonLabel(option), second: option.picked }) : buttonLabel(option);

/** What an offer costs, in a few words, or nothing if it is free. */
export function costLabel(bearer: Bearer, { ref, cost, needs }: OfferOption): string {
  const { spend, n = 1, roll, push, burn, entries = 1 } = cost;
  const counter = (key: string) => (key === "picked" ? undefined : counterFor(findOffer(bearer, ref), key));
  const nameOf = (key: string): string => counterName(counter(key)?.label ?? t("Talents.cost.pool"));
  const spentName = (key: string): string =>
    (pluralOf(n) === "one" ? counter(key)?.singular : undefined) ?? nameOf(key);
  const spendsDice = spend === "thatPool" || (spend && (spend === roll || counter(spend)?.kind === "pool"));
  return [
    ...(spend
      ? [t(spendsDice ? "Talents.cost.drop" : "Talents.cost.spend", { count: n, name: spentName(spend) })]
      : []),
    ...(burn ? [t("Talents.cost.burn", { count: entries })] : []),
    ...(roll ? [t("Talents.cost.roll", { name: nameOf(roll) })] : []),
    ...(push ? [t(needs.push ? "Talents.cost.push" : "Talents.cost.freePush")] : []),
  ].join(", ");
}

export function labelWithCost(bearer: Bearer, option: OfferOption): string {
  const cost = costLabel(bearer, option);
  return cost ? t("Talents.withCost", { label: offerLabel(option), cost }) : offerLabel(option);
}

export const detailOptions = ({ detail }: Pick<ChoiceView, "detail">): Option[] => [
  { value: "", label: t("Talents.choose") },
  ...(detail?.words ?? []).map((word) => ({ value: word, label: word })),
];
