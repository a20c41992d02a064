import { listContent } from "../../data/content.ts";
import { t } from "../../platform/i18n.ts";
import { type ChoiceView, mayLend, splitDetail, withDetail } from "../../rules/talents/index.ts";
import type { Field } from "../windows/ask.ts";
import type { FormValues } from "../windows/form-values.ts";
import type { Opener } from "../windows/form-window.ts";
import type { Option } from "../wording.ts";
import { detailOptions } from "./offer-words.ts";

export const CRUCIBLE_BUTTON = "crucible";

const numbered = (label: string, place: number, count: number): string =>
  count > 1 ? t("Sheet.pip", { name: label, count: place + 1 }) : label;

/** For each place, one list of the talents that may be lent, with these keys chosen. */
export async function talentFields(
  name: string,
  choice: Pick<ChoiceView, "label" | "among" | "from">,
  count: number,
  keys: string[] = [],
): Promise<Field[]> {
  const listed = (count > 0 ? await listContent("talent") : []).filter(
    ({ key, path, isCore }) => keys.includes(key) || mayLend(choice, { key, path, core: isCore }),
  );
  const options = [
    { value: "", label: t("Call.noPool") },
    ...listed.map(({ key, name }) => ({ value: key, label: name })),
    ...keys.filter((key) => !listed.some((talent) => talent.key === key)).map((key) => ({ value: key, label: key })),
  ];
  return Array.from({ length: count }, (_, place) => ({
    type: "select",
    name,
    label: numbered(choice.label, place, count),
    value: keys[place] ?? "",
    options,
  }));
}

/** Ticks for a choice's suggestions, and boxes for a player's own words. `entriesIn` reads them back. */
export async function choiceFields(
  name: string,
  choice: ChoiceView,
  entries: string[],
  count: number,
): Promise<Field[]> {
  const { label, from = [] } = choice;
  if (choice.as === "talent") return talentFields(name, choice, Math.max(count, entries.length), entries);
  const own = entries.filter((entry) => !from.includes(entry));
  const boxes = from.length > 0 ? own.length + 1 : Math.max(count, own.length);
  const options = from.map((value) => ({ value, label: value, ticked: entries.includes(value) }));
  const box = (place: number): Field[] => {
    const { words, detail } = splitDetail(own[place] ?? "", choice);
    const title = from.length > 0 ? t("Talents.ask.ownWords") : numbered(label, place, boxes);
    const typed: Field = { type: "text", name, label: title, value: words };
    if (!choice.detail) return [typed];
    const asked = numbered(choice.detail.label, place, boxes);
    return [
      typed,
      { type: "select", name: `${name}-detail`, label: asked, value: detail, options: detailOptions(choice) },
    ];
  };
  return [
    ...(from.length > 0 ? [{ type: "ticks" as const, name, label, options }] : []),
    ...Array.from({ length: boxes }, (_, place) => box(place)).flat(),
  ];
}

export function entriesIn(values: FormValues, name: string, choice: ChoiceView): string[] {
  const [given, details] = [values.list(name), values.list(`${name}-detail`)];
  // The ticks come first, and have no details.
  const ticked = given.length - details.length;
  return given.flatMap((entry, place) => {
    const typed = splitDetail(entry, choice);
    return entry ? withDetail(typed.words, typed.detail || (details[place - ticked] ?? "")) : [];
  });
}

export const crucibleButton = (choice: ChoiceView | undefined): Option[] =>
  choice?.crucible ? [{ value: CRUCIBLE_BUTTON, label: t("Talents.ask.crucible") }] : [];

/** The entries, with one more from the choice's crucible unless the player closes it. */
export async function withCrucibleEntry(choice: ChoiceView, entries: string[], from?: Opener): Promise<string[]> {
  const entry = await (await import("./rolled-entry.ts")).rollEntry(choice, from);
  return entry ? [...entries, entry] : entries;
}
