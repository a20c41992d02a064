/** Puts the ruleset's data into plain words. */
import { t } from "../../../platform/i18n.ts";
import type { Figure } from "../rules/figure.ts";
import type { MoveRules } from "../rules/schema.ts";
import { type Modifier, signed, type Weapon } from "../rules/sheet.ts";
import type { MoveResult } from "../rules/words.ts";

export const RESULT_ICONS: Record<MoveResult, string> = {
  success: "fa-circle-check",
  tie: "fa-circle-half-stroke",
  failure: "fa-xmark",
};

export function describeWeapon({ name, harm, range, pastArmor }: Weapon, kind: Figure["kind"]): string {
  const values = { name: name || t(`Moves.plainWeapon.${kind}`), harm, range: t(`Moves.range.${range}`) };
  return t(pastArmor ? "Moves.weaponPastArmor" : "Moves.weapon", values);
}

export function describeModifier({ amount, lasts, on, label }: Modifier): string {
  const what = t("Moves.modifier", {
    amount: signed(amount),
    lasts: t(`Moves.lasts.${lasts}`),
    on: t(`Moves.on.${on}`),
  });
  return label ? t("Moves.labelled", { what, label }) : what;
}

export const describePicking = ({ questions }: MoveRules, count: number): string =>
  t(questions ? "Moves.card.ask" : "Moves.card.choose", { count });
