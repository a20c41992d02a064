import type english from "../../lang/en.json";

export type Strings = (typeof english)["GWC"];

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
