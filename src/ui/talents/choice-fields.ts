import { listContent } from "../../data/content.ts";
import { t } from "../../platform/i18n.ts";
import type { ChoiceView } from "../../rules/talents/index.ts";
import { pickFromCrucible } from "../dialogs/crucible-picker.ts";
import type { Field } from "../windows/ask.ts";
import type { Opener } from "../windows/form-window.ts";
import type { Option } from "../wording.ts";

export const CRUCIBLE_BUTTON = "crucible";

const numbered = (label: string, place: number, count: number): string =>
  count > 1 ? t("Sheet.pip", { name: label, count: place + 1 }) : label;

/** One list of talents for each place, with these keys chosen. */
export async function talentFields(name: string, label: string, count: number, keys: string[] = []): Promise<Field[]> {
  const listed = count > 0 ? await listContent("talent") : [];
  const options = [
    { value: "", label: t("Call.noPool") },
    ...listed.map(({ key, name }) => ({ value: key, label: name })),
    ...keys.filter((key) => !listed.some((talent) => talent.key === key)).map((key) => ({ value: key, label: key })),
  ];
  return Array.from({ length: count }, (_, place) => ({
    type: "select",
    name,
    label: numbered(label, place, count),
    value: keys[place] ?? "",
    options,
  }));
}

/** Ticks for a choice's suggestions, and boxes for a player's own words. They all have one name. */
export async function choiceFields(
  name: string,
  choice: ChoiceView,
  entries: string[],
  count: number,
): Promise<Field[]> {
  const { label, from = [] } = choice;
  if (choice.as === "talent") return talentFields(name, label, Math.max(count, entries.length), entries);
  const own = entries.filter((entry) => !from.includes(entry));
  const boxes = from.length > 0 ? own.length + 1 : Math.max(count, own.length);
  const options = from.map((value) => ({ value, label: value, ticked: entries.includes(value) }));
  return [
    ...(from.length > 0 ? [{ type: "ticks" as const, name, label, options }] : []),
    ...Array.from({ length: boxes }, (_, place) => ({
      type: "text" as const,
      name,
      label: from.length > 0 ? t("Talents.ask.ownWords") : numbered(label, place, boxes),
      value: own[place],
    })),
  ];
}

export const crucibleButton = (choice: ChoiceView | undefined): Option[] =>
  choice?.crucible ? [{ value: CRUCIBLE_BUTTON, label: t("Talents.ask.crucible") }] : [];

/** The entries, with one more from the choice's crucible unless the player closes it. */
export async function withCrucibleEntry(choice: ChoiceView, entries: string[], from?: Opener): Promise<string[]> {
  const words = await pickFromCrucible(choice.crucible ?? "", from);
  return words?.length ? [...entries, words.join(" ")] : entries;
}
