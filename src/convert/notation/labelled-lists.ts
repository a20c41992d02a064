/** Gives the items under a label, such as `Moves:`, the marker that the label stands for. */
import { splitList } from "../split-list.ts";
import type { Entry } from "./entries.ts";
import { readLabel } from "./labels.ts";
import { type Marker, readEntries } from "./markers.ts";
import { isInCapitals } from "./marks.ts";

const ITEM_MARKERS = { traits: "star", moves: "pips", fail: "cross", resources: "bullet", goals: undefined } as const;
type ListName = keyof typeof ITEM_MARKERS;

const LIST_NAMES = Object.keys(ITEM_MARKERS) as ListName[];

/** The items of a list on one line. Where it has semicolons or dots between them, a comma is part of its item. */
export function itemsOf(line: string): string[] {
  const list = line.replace(/(?<!\.)\.$/, "");
  return /[;；]| [·•] /.test(list) ? list.split(/[;；]| [·•] /).flatMap((item) => item.trim() || []) : splitList(list);
}

function asItem(entry: Entry, list: ListName): Entry {
  const marker: Marker | undefined = ITEM_MARKERS[list];
  return marker ? { ...entry, marker, ...(marker === "pips" && { pips: 1 }) } : entry;
}

function isItem({ marker, text, source, ruling, fault, afterBlank }: Entry, list: ListName, isFirst: boolean): boolean {
  if (ruling !== undefined || fault || (list === "fail" && !isFirst)) return false;
  if (/^\d+ ?d\b/i.test(text) && list !== "fail") return false;
  if (marker === "bullet" || (marker === "star" && source.startsWith("*"))) return true;
  const mayBeNextTitle = !isFirst && (afterBlank || (list === "traits" && isInCapitals(text)));
  return marker === "none" && !text.includes("|") && !mayBeNextTitle;
}

export function withLabelledLists(entries: readonly Entry[]): Entry[] {
  let list: ListName | undefined;
  let isFirst = false;
  return entries.flatMap((entry): Entry[] => {
    const mayBeLabel = ["none", "heading", "bullet"].includes(entry.marker) && !entry.ruling && !entry.fault;
    const label = mayBeLabel ? readLabel(entry.text, LIST_NAMES) : undefined;
    if (!label || label.remark) {
      if (list && !isItem(entry, list, isFirst)) list = undefined;
      isFirst = false;
      return [list ? asItem(entry, list) : entry];
    }
    const { name, rest } = label;
    [list, isFirst] = [rest === "" ? name : undefined, true];
    const texts = name === "fail" ? [rest].filter(Boolean) : itemsOf(rest);
    const items = texts
      .flatMap(readEntries)
      .map((item) => asItem({ ...item, line: entry.line, afterBlank: false }, name));
    return [{ ...entry, marker: name === "resources" || name === "goals" ? name : "detailLabel", text: "" }, ...items];
  });
}
