import type builder from "../../lang/parts/builder.json";
import type campaign from "../../lang/parts/campaign.json";
import type upkeep from "../../lang/parts/upkeep.json";
import type english from "../../lang/en.json";
import type talents from "../../lang/parts/talents.json";
import type items from "../../lang/parts/items.json";
import type gm from "../../lang/parts/gm.json";
import type importer from "../../lang/parts/importer.json";
import type moves from "../../lang/parts/moves.json";

export type Strings = (typeof english & typeof talents & typeof items & typeof gm & typeof importer)["GWC"] & Later;

type Later = (typeof builder & typeof campaign & typeof upkeep & typeof moves)["GWC"];

type PathsIn<Tree> = {
  [Key in keyof Tree & string]: Tree[Key] extends string ? Key : `${Key}.${PathsIn<Tree[Key]>}`;
}[keyof Tree & string];

/** A key of `lang/en.json`, so that a missing string is a compile error. */
export type StringKey = PathsIn<Strings>;

export type StringValues = Record<string, string | number>;

/** For the places where Foundry does the translating. */
export const fullKey = (key: StringKey): string => `GWC.${key}`;

/** Translates to plain text, which whoever shows it must escape. */
export function t(key: StringKey, values: StringValues = {}): string {
  return game.i18n.localize(fullKey(key)).replace(/{(\w+)}/g, (whole, name: string) => String(values[name] ?? whole));
}

export const listOf = (items: readonly string[]): string => game.i18n.getListFormatter().format(items);
