/** A monster's tables: a name over numbered lines, or over a Markdown table. */
import { MOST_TABLE_ROLLS } from "../../rules/opposition.ts";
import { tableRows } from "../../rules/monster-table.ts";
import type { MonsterTable } from "../notation/descriptions.ts";
import { readLabel } from "../notation/labels.ts";
import { isBlank, type Line, markdownOf } from "./lines.ts";
import { factIn, rowIn } from "./monster-lines.ts";
import { outlineOf } from "./outline.ts";

const TIMES = / \(roll (\d)\)$/i;

interface Found {
  end: number;
  rows: string[][];
  heading?: string;
}

function gridAt(lines: readonly Line[], start: number): Found | undefined {
  if (!lines[start]?.source.startsWith("|") || !/^\|[ :|-]+$/.test(lines[start + 1]?.source ?? "")) return undefined;
  let end = start;
  while (lines[end]?.source.startsWith("|")) end += 1;
  const [heads = [], ...body] = outlineOf(markdownOf(lines.slice(start, end))).map(({ cells }) => cells);
  const all = heads[0] === "1" ? [heads, ...body] : body;
  const isNumbered = heads.length > 1 && all.every(([first], index) => first === String(index + 1));
  const heading = heads[0] === "1" ? "" : heads.slice(Number(isNumbered)).filter(Boolean).join(", ");
  return all.length > 0 ? { end, rows: all.map((cells) => cells.slice(Number(isNumbered))), heading } : undefined;
}

function listAt(lines: readonly Line[], start: number, isLabelled: boolean): Found | undefined {
  const texts: string[] = [];
  let end = start;
  for (let at = start, line = lines[at]; line; line = lines[++at]) {
    if (isBlank(line) && texts.length > 0) continue;
    const row = rowIn(line);
    const isWrapped = texts.length > 0 && !row && !line.afterBlank && /^\p{Ll}/u.test(line.source) && !factIn(line);
    if (row?.number === texts.length + 1) texts.push(row.text);
    else if (isLabelled && line.marker === "bullet") texts.push(line.text);
    else if (isWrapped) texts.push(`${texts.pop() ?? ""} ${line.source}`);
    else break;
    end = at + 1;
  }
  return texts.length >= (isLabelled ? 1 : 2) ? { end, rows: tableRows(texts.join("\n")) } : undefined;
}

/** Takes the tables out of a block's lines. */
export function takeTables(lines: readonly Line[]): { tables: MonsterTable[]; others: Line[] } {
  const tables: MonsterTable[] = [];
  const others: Line[] = [];
  let above: Line | undefined;
  for (let at = 0, line = lines[at]; line; line = lines[at]) {
    const label = above && readLabel(above.text, ["table"]);
    const found = gridAt(lines, at) ?? listAt(lines, at, label !== undefined);
    at = found?.end ?? at + 1;
    if (!found) {
      others.push(line);
      if (!isBlank(line)) above = line;
      continue;
    }
    const title =
      above && ["none", "heading"].includes(above.marker) && !factIn(above) && (label ?? !/[^.]\.$/.test(above.text))
        ? above
        : undefined;
    if (title) others.length = others.lastIndexOf(title);
    const written = label?.rest ?? title?.text.replace(/:$/, "") ?? "";
    const times = Math.min(MOST_TABLE_ROLLS, Number(TIMES.exec(written)?.[1] ?? 1));
    const [name, heading = ""] = [written.replace(TIMES, ""), found.heading];
    const isHeadingNews = name !== "" && heading !== "" && heading.toLowerCase() !== name.toLowerCase();
    tables.push({
      name: isHeadingNews ? `${name} (${heading})` : name || heading,
      rows: found.rows,
      ...(times > 1 && { times }),
    });
    above = undefined;
  }
  return { tables, others };
}
