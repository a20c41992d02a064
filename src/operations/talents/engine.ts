/** The edge between the talent engine and the table. */
import { t } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import type { Refusable, Refusal as EngineRefusal } from "../../rules/talents/index.ts";

export const counterName = (label: string): string =>
  label === "spark" || label === "story" ? t(`Sheet.${label}`) : label;

export function refusalFor(refusal: EngineRefusal): Refusal {
  if (refusal.code === "cannotPay")
    return new Refusal("CannotPay", { ...refusal, tracker: counterName(refusal.tracker) });
  if (refusal.code !== "badInput") return new Refusal(refusal.code === "tooFewDice" ? "TooFewDice" : "NotOffered");
  if (refusal.input === "form.stats") return new Refusal("BadFormStats");
  return new Refusal(refusal.input === "dice" ? "OfferChanged" : "OfferUnanswered");
}

export function accepted<Result>(result: Refusable<Result>): Result {
  if (!result.ok) throw refusalFor(result.refusal);
  return result;
}
