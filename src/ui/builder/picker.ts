/** A picker is one question with a few answers: buttons for the usual ones, a list of the rest, and a player's own words. */
import { t } from "../../platform/i18n.ts";
import { splitDetail, withDetail } from "../../rules/talents/index.ts";
import type { Rolled } from "../talents/rolled-entry.ts";
import { detailOptions } from "../talents/offer-words.ts";

export interface Picker extends Rolled {
  id: string;
  hint?: string;
  count: number;
  /** The fewest entries that complete it, if that is less than `count`. */
  least?: number;
  entries: string[];
  options?: string[];
  more?: string[];
  /** It takes none of the player's own words. */
  isClosed?: boolean;
  /** The key of the talent that asks it, and its label within that talent. */
  talent?: { key: string; label: string };
  /** The entries that cannot be put back. */
  fixed?: string[] | undefined;
  nameOf?(entry: string): string;
  /** Changes the blueprint that the picker was made from. */
  set(entries: string[]): unknown;
}

export const isMissing = ({ entries, count, least = count }: Picker): boolean => entries.length < least;

/** In a full picker, a new entry takes the place of the latest. */
export function addEntry(picker: Picker, entry: string): void {
  const { entries, count } = picker;
  if (!entries.includes(entry)) picker.set([...(entries.length < count ? entries : entries.slice(0, -1)), entry]);
}

export function toggleEntry(picker: Picker, entry: string): void {
  if (picker.entries.includes(entry)) picker.set(picker.entries.filter((other) => other !== entry));
  else addEntry(picker, entry);
}

export function setDetail(picker: Picker, entry: string, detail: string): void {
  const changed = withDetail(splitDetail(entry, picker).words, detail);
  picker.set(picker.entries.map((other) => (other === entry ? changed : other)));
}

/** A control's id lets the keyboard keep its place when the window is drawn again. */
export const controlId = (...parts: string[]): string =>
  parts.join("-").replace(/[^\w-]/g, (sign) => `_${sign.charCodeAt(0)}`);

export function pickerView(picker: Picker, rootId: string): object {
  const { id, label, hint, count, entries, options = [], more = [], fixed = [], crucible, isClosed } = picker;
  const optionOf = (value: string) => ({ value, label: picker.nameOf?.(value) ?? value });
  const shown = new Set([...options, ...entries]);
  return {
    id,
    controlId: controlId(rootId, id),
    label,
    hint,
    crucible,
    isClosed,
    isMissing: isMissing(picker),
    tally: count > 1 && t("Builder.tally", { has: entries.length, count }),
    buttons: [...shown].map((value) => ({
      ...optionOf(value),
      controlId: controlId(rootId, id, value),
      isPicked: entries.includes(value),
      isFixed: entries.includes(value) && fixed.includes(value),
    })),
    details: (picker.detail ? entries : []).flatMap((value, place) => {
      const { words, detail } = splitDetail(value, picker);
      const question = t("Builder.within", { group: words, part: picker.detail?.label ?? "" });
      const control = { value, detail, question, controlId: controlId(rootId, id, "detail", String(place)) };
      return fixed.includes(value) ? [] : { ...control, options: detailOptions(picker) };
    }),
    more: [...new Set(more)]
      .filter((value) => !shown.has(value))
      .map(optionOf)
      .sort((a, b) => a.label.localeCompare(b.label)),
  };
}
