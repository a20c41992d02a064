import { counterName } from "../../operations/talents/engine.ts";
import { t } from "../../platform/i18n.ts";
import { counterFor, findOffer, type OfferOption, type Owner } from "../../rules/talents/index.ts";

const offerLabel = ({ label, picked }: OfferOption): string =>
  picked ? t("Talents.pair", { first: label, second: picked }) : label;

/** What an offer costs, in a few words, or nothing if it is free. */
export function costLabel(owner: Owner, { ref, cost, needs }: OfferOption): string {
  const { spend, n = 1, roll, push } = cost;
  const counter = (key: string) => (key === "picked" ? undefined : counterFor(findOffer(owner, ref), key));
  const nameOf = (key: string): string => counterName(counter(key)?.label ?? t("Talents.cost.pool"));
  const spendsDice = spend === "thatPool" || (spend && (spend === roll || counter(spend)?.kind === "pool"));
  return [
    ...(spend ? [t(spendsDice ? "Talents.cost.drop" : "Talents.cost.spend", { count: n, name: nameOf(spend) })] : []),
    ...(roll ? [t("Talents.cost.roll", { name: nameOf(roll) })] : []),
    ...(push ? [t(needs.push ? "Talents.cost.push" : "Talents.cost.freePush")] : []),
  ].join(", ");
}

export function labelWithCost(owner: Owner, option: OfferOption): string {
  const cost = costLabel(owner, option);
  return cost ? t("Talents.withCost", { label: offerLabel(option), cost }) : offerLabel(option);
}
