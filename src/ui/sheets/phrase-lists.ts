/** The traits and moves of a challenge or a role, for `widgets/phrases`. */
import { t } from "../../platform/i18n.ts";
import { templatePath } from "../../platform/system.ts";
import { inOrder } from "../../rules/keyed-list.ts";
import type { Phrases } from "../../rules/opposition.ts";
import { sheetPart } from "./widgets.ts";

type Part = ReturnType<typeof sheetPart>;

/** A window's part that draws some more templates than the shared controls. */
export function partWith(name: string, ...others: string[]): Part {
  const part = sheetPart(name);
  return { ...part, templates: [...(part.templates ?? []), ...others.map(templatePath)] };
}

export const withPhrases = (name: string): Part => partWith(name, "widgets/phrases");

export const phraseLists = (system: Record<"traits" | "moves", Phrases>): object[] =>
  (["traits", "moves"] as const).map((key) => ({
    key,
    isMoves: key === "moves",
    label: t(`Challenge.${key}.name`),
    add: t(`Challenge.${key}.add`),
    entries: inOrder(system[key]),
  }));
