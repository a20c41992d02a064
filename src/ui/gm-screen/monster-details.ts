/** What a monster's sheet shows besides its parts. */
import type { OppositionActor } from "../../data/actors/opposition.ts";
import { needsTier } from "../../operations/gm/tiers.ts";
import { t } from "../../platform/i18n.ts";
import { inOrder } from "../../rules/keyed-list.ts";
import { tableRows } from "../../rules/monster-table.ts";
import { MOST_TABLE_ROLLS, TIERS } from "../../rules/opposition.ts";
import { type Color, hueOfShade, readPalette } from "../../rules/palette.ts";
import { optionsOf } from "../wording.ts";

const SENSES = ["sights", "sounds", "smells"] as const;

/** Without a shade of its own, a color has that of the last word in its name that a browser knows. */
const shadeOf = ({ name, shade }: Color): string =>
  shade || (name.split(/[^a-z]+/i).findLast((word) => word && CSS.supports("color", word)) ?? "");

/** Its sheet takes the first of its colors that is not a grey. A canvas turns a color's name into numbers. */
export function monsterHue({ system }: OppositionActor<"monster">): number | undefined {
  const brush = document.createElement("canvas").getContext("2d");
  const hues = readPalette(system.senses.colors).map((color) => {
    if (!brush || !shadeOf(color)) return undefined;
    brush.fillStyle = shadeOf(color);
    return brush.fillStyle.startsWith("#") ? hueOfShade(brush.fillStyle) : undefined;
  });
  return hues.find((hue) => hue !== undefined);
}

export function monsterDetails(monster: OppositionActor<"monster">): object {
  const { system } = monster;
  const fact = (key: "wants" | "avoids" | (typeof SENSES)[number], path: string, text: string) => ({
    label: t(`Monster.${key}`),
    path,
    text,
  });
  return {
    tiers: optionsOf(TIERS, (tier) => `Tier.${tier}`),
    needsTier: needsTier(monster),
    palette: readPalette(system.senses.colors).map((color) => ({ name: color.name, shade: shadeOf(color) })),
    facts: [
      ...(["wants", "avoids"] as const).map((key) => fact(key, `system.${key}`, system[key])),
      ...SENSES.map((key) => fact(key, `system.senses.${key}`, system.senses[key])),
    ],
    mostRolls: MOST_TABLE_ROLLS,
    tables: inOrder(system.tables).map((table) => ({
      ...table,
      timesTag: table.times > 1 && t("Monster.timesTag", { count: table.times }),
      rows: tableRows(table.results),
    })),
  };
}
