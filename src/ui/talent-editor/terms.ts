/** The vocabulary's fields and words, as a user reads them. */
import { fullKey, type StringKey, t } from "../../platform/i18n.ts";
import type { Place, Shape } from "./shape.ts";

/** The keys come from the schema, so the compiler cannot check them. A test does. */
export function firstOf(keys: string[], fallback: string): string {
  const key = (keys as StringKey[]).find((each) => game.i18n.has(fullKey(each)));
  return key ? t(key) : fallback;
}

export const fieldLabel = ({ within, name }: Place): string =>
  firstOf([`Vocabulary.field.${within}.${name}.label`], name);

export const fieldHint = ({ within, name }: Place): string => firstOf([`Vocabulary.field.${within}.${name}.hint`], "");

export const addLabel = ({ name }: Place): string => firstOf([`Vocabulary.add.${name}`], t("Editor.addAnother"));

export function wordLabel({ name }: Pick<Place, "name">, word: string): string {
  const groups = [`Vocabulary.word.${name}`, "Vocabulary.word.any", "Stat", "Harm", "Outcome", "PoolKind"];
  return firstOf(
    groups.map((group) => `${group}.${word}`),
    word,
  );
}

/** The name of one option of a union. */
export function optionLabel(option: Shape): string {
  if (option.kind === "fixed") return wordLabel(option, option.word);
  return firstOf([`Vocabulary.option.${option.kind === "group" ? option.name : option.kind}`], option.name);
}

const SUGGESTED_FOR: Record<string, string | undefined> = {
  crucible: "crucibles",
  draw: "crucibles",
  ...Object.fromEntries(
    ["choose", "fromChoice", "sharesCount", "burn", "restore", "touchstones", "rebuild", "salvage"].map((name) => [
      name,
      "choices",
    ]),
  ),
  ...Object.fromEntries(["tag", "tags", "with", "without", "six"].map((name) => [name, "tags"])),
};

export const suggestionsFor = ({ name }: Place): string => SUGGESTED_FOR[name] ?? "trackers";
