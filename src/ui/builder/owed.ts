/** What a window still asks for, which its footer names because much of it may be scrolled out of sight. */
import { listOf, t } from "../../platform/i18n.ts";
import type { Blueprint, Catalogue } from "../../rules/creation/blueprint.ts";
import { ownerFor, talentsAllowed } from "../../rules/creation/talents.ts";
import { isOwed, type Picker } from "./picker.ts";

export const owedLine = (names: string[]): string =>
  names.length > 0 ? t("Builder.owed.line", { list: listOf(names) }) : "";

export function owedTalents(blueprint: Blueprint, catalogue: Catalogue, choices: Picker[]): string[] {
  const count = talentsAllowed(ownerFor(blueprint, catalogue)) - blueprint.talents.length;
  const talents = count > 0 ? [t(count === 1 ? "Builder.owed.talent" : "Builder.owed.talents", { count })] : [];
  return [...choices.filter(isOwed).map(({ talent, label }) => talent?.label ?? label), ...talents];
}

/** Scrolls to the first thing that is owed, and puts the keyboard there. */
export function showOwed(window: HTMLElement): void {
  const owed = window.querySelector<HTMLElement>(".owed");
  owed?.scrollIntoView({ block: "start" });
  (owed?.querySelector<HTMLElement>(":is(button, input, select):enabled") ?? owed)?.focus({ preventScroll: true });
}
