/** The date, and where each hex flower stands. */
import { t } from "../../../platform/i18n.ts";
import { isRecord } from "../../../rules/json.ts";
import { dateOf, MONTHS_PER_YEAR, type Style, STYLES } from "../rules/calendar.ts";
import { almanac } from "./settings.ts";

/** A setting that is not JSON reads as empty. */
export function entriesOf(json: unknown): Record<string, unknown> {
  try {
    const parsed: unknown = JSON.parse(String(json));
    return isRecord(parsed) ? parsed : {};
  } catch {
    return {};
  }
}

export const calendarStyle = (): Style => STYLES.find((style) => style === almanac("calendarStyle")) ?? "months";

/** A month keeps its name from year to year. It is blank until the month first arrives. */
export function nameOfMonth(month: number): string {
  const name = entriesOf(almanac("monthNames"))[month % MONTHS_PER_YEAR];
  return typeof name === "string" ? name : "";
}

export const namesWith = (month: number, name: string): string =>
  JSON.stringify({ ...entriesOf(almanac("monthNames")), [month % MONTHS_PER_YEAR]: name });

export function dateInWords(month: number, name = nameOfMonth(month)): string {
  const [{ season, part }, style] = [dateOf(month), calendarStyle()];
  const words = t(`Seasons.season.${season}`);
  if (style === "timer") return words;
  return (style === "months" && name) || t(`Seasons.part.${part}`, { season: words.toLocaleLowerCase() });
}

/** Whether it matters that a month passes, or a season. */
export const hasSpans = (): boolean => almanac("calendar") && calendarStyle() !== "timer";
