import type english from "../../lang/en.json";

export type Strings = (typeof english)["GWC"];

/** A string that says a count has a form for each of its language's plural categories. English has these two. */
type Counted = Record<"one" | "other", string>;

type PathsIn<Tree> = {
  [Key in keyof Tree & string]: Tree[Key] extends string | Counted ? Key : `${Key}.${PathsIn<Tree[Key]>}`;
}[keyof Tree & string];

/** A key of `lang/en.json`, so that a missing string is a compile error. */
export type StringKey = PathsIn<Strings>;

export type StringValues = Record<string, string | number>;

/** For the places where Foundry does the translating. */
export const fullKey = (key: StringKey): string => `GWC.${key}`;

const pluralRules: Record<string, Intl.PluralRules> = {};

export const pluralOf = (count: number): Intl.LDMLPluralRule =>
  (pluralRules[game.i18n.lang] ??= new Intl.PluralRules(game.i18n.lang)).select(count);

/** A translation may have forms where English has none, or the reverse, so its own come before any in English. */
function formOf(key: string, count: number): string {
  const forms = [`${key}.${pluralOf(count)}`, `${key}.other`, key];
  return forms.find((form) => game.i18n.has(form, false)) ?? forms.find((form) => game.i18n.has(form)) ?? key;
}

/** Translates to plain text, which whoever shows it must escape. The value called `count` picks a plural form. */
export function t(key: StringKey, values: StringValues = {}): string {
  const form = typeof values.count === "number" ? formOf(fullKey(key), values.count) : fullKey(key);
  return game.i18n.localize(form).replace(/{(\w+)}/g, (whole, name: string) => String(values[name] ?? whole));
}

export const listOf = (items: readonly string[]): string => game.i18n.getListFormatter().format(items);
