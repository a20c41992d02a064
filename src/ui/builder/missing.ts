/** What a window still asks for, which its footer names because much of it may be scrolled out of sight. */
import { listOf, t } from "../../platform/i18n.ts";
import type { Blueprint, Catalogue } from "../../rules/creation/blueprint.ts";
import { bearerFor } from "../../rules/creation/talents.ts";
import { talentsAllowed } from "../../rules/talents/index.ts";
import { isMissing, type Picker } from "./picker.ts";

export const missingLine = (names: string[]): string =>
  names.length > 0 ? t("Builder.missing.line", { list: listOf(names) }) : "";

export function missingTalents(blueprint: Blueprint, catalogue: Catalogue, choices: Picker[]): string[] {
  const count = talentsAllowed(bearerFor(blueprint, catalogue)) - blueprint.talents.length;
  const talents = count > 0 ? [t("Builder.missing.talents", { count })] : [];
  return [...choices.filter(isMissing).map(({ talent, label }) => talent?.label ?? label), ...talents];
}

/** Scrolls to the first thing that is missing, and puts the keyboard there. */
export function showMissing(window: HTMLElement): void {
  const missing = window.querySelector<HTMLElement>(".missing");
  missing?.scrollIntoView({ block: "start" });
  (missing?.querySelector<HTMLElement>(":is(button, input, select):enabled") ?? missing)?.focus({
    preventScroll: true,
  });
}
