/** The fields of each kind's entry, from a document that Foundry exported. This is the compiler run backwards. */
import { type GmSource, textToHtml, toDescriptions } from "../../../src/convert/documents/index.ts";
import {
  type Fields,
  fieldsOf,
  lineOf,
  linesOf,
  listOf,
  rowsOf,
  textOf,
} from "../../../src/convert/importing/values.ts";
import { writeNotation } from "../../../src/convert/notation/index.ts";
import { GRID_SIZE } from "../../../src/rules/content.ts";
import { tableRows } from "../../../src/rules/monster-table.ts";
import { keyFromName } from "../keys.ts";
import { SYSTEM_ID } from "../package.ts";
import { detailsOf, partsOf, phrasesIn, sorted } from "./parts.ts";

export interface Reader {
  markdown(html: unknown): string;
  /** The key in the module of an entry that had this key in the world. */
  key(kind: string, old: unknown): string;
  /** The `kind:key` of the entry that a uuid stands for. */
  reference(uuid: string): string | undefined;
  warn(message: string): void;
}

/** `text` is more Markdown for the end of the description. */
export type ToFields = (source: Fields, reader: Reader) => Fields & { text?: string };

const NAMED_ICON = /^(?:systems|modules)\/[\w-]+\/icons\/([a-z0-9-]+)\.svg$/;
const OWN_PICTURE = /^modules\/[\w-]+\/icons\/own\/(.+)$/;

export function iconOf(img: string): string {
  const own = OWN_PICTURE.exec(img)?.[1];
  return own ? decodeURIComponent(own) : (NAMED_ICON.exec(img)?.[1] ?? img);
}

export const flagsOf = ({ flags }: Fields): Fields => fieldsOf(fieldsOf(flags)[SYSTEM_ID]);

/** An entry has one description, so those of a document's parts join it. */
const textOfParts = (parts: Fields[], reader: Reader): string[] =>
  parts.flatMap(({ name, type, system }) => {
    const text = reader.markdown(fieldsOf(system).description);
    if (type !== "challenge")
      reader.warn(
        `"${lineOf(name)}" has the type "${textOf(type)}", and is no challenge. Only its name and text are kept.`,
      );
    return text || type !== "challenge" ? `### ${lineOf(name)}\n\n${text}`.trim() : [];
  });

/** A pool's sizes may have been saved as strings. */
const withNumbers = (source: Fields): unknown =>
  JSON.parse(JSON.stringify(source), (field, value: unknown) =>
    typeof value === "string" && ["value", "max"].includes(field) ? Number(value) : value,
  );

function notationOf(source: Fields): string {
  const bare = (each: Fields): Fields => ({
    ...each,
    system: { ...fieldsOf(each.system), description: "", group: { name: "" } },
  });
  const whole = { ...bare(source), items: rowsOf(source.items).map(bare) };
  return writeNotation(toDescriptions([withNumbers(whole) as GmSource]));
}

const inNotation: ToFields = (source, reader) => {
  const { name, description } = fieldsOf(fieldsOf(source.system).group);
  return {
    notation: notationOf(source),
    ...(textOf(name) && { group: { name, ...(textOf(description) && { text: description }) } }),
    text: textOfParts(sorted(source.items), reader).join("\n\n"),
  };
};

const monster: ToFields = (source, reader) => {
  const { tier, role, family, wants, avoids, senses, tables } = fieldsOf(source.system);
  const items = sorted(source.items);
  const parts = items.filter(({ type }) => type === "challenge");
  const hasSeveral = parts.length > 1;
  return {
    ...{ tier, role, family, wants, avoids, ...fieldsOf(senses) },
    ...(hasSeveral ? { parts: partsOf(parts, (html) => reader.markdown(html)) } : detailsOf(parts[0])),
    tables: sorted(tables).map(({ name, results, times }) => ({
      name,
      ...(Number(times) > 1 && { times }),
      results: tableRows(textOf(results)).map((row) => (row.length > 1 ? row : row[0])),
    })),
    text: textOfParts(hasSeveral ? items.filter(({ type }) => type !== "challenge") : items, reader).join("\n\n"),
  };
};

const linesIn = (text: unknown): string[] => linesOf(textOf(text).split("\n"));

const kit: ToFields = (source, reader) => {
  const { hooks, pieces, setups, notes, twists } = fieldsOf(source.system);
  const items = sorted(source.items);
  const challenges = items.filter(({ type }) => type === "challenge");
  const parts = partsOf(challenges, (html) => reader.markdown(html));
  const listFor = ({ section, kind }: Fields): string =>
    section === "enemy" ? "foes" : kind === "pressure" ? "pools" : "challenges";
  const partsIn = (list: string): Fields[] => parts.filter((part) => listFor(part) === list);
  return {
    ...{ hooks: phrasesIn(hooks), twists: phrasesIn(twists), notes: reader.markdown(notes) },
    ...{ pools: partsIn("pools"), challenges: partsIn("challenges"), foes: partsIn("foes") },
    pieces: sorted(pieces).map(({ name, text, points }) => ({
      name,
      ...(textOf(text) && { text }),
      points: linesIn(points),
    })),
    setups: sorted(setups).map(({ name, rule, picks, otherPicks, options }) => ({
      name,
      rule,
      picks,
      otherPicks,
      options: linesIn(options),
    })),
    text: textOfParts(
      items.filter(({ type }) => type !== "challenge"),
      reader,
    ).join("\n\n"),
  };
};

const role: ToFields = ({ system }, reader) => {
  const { traits, moves, reactions, aliases } = fieldsOf(system);
  const words = linesOf(textOf(aliases).split(","));
  return {
    traits: phrasesIn(traits),
    moves: phrasesIn(moves),
    reactions: reader.key("table", reactions),
    aliases: words,
  };
};

const path: ToFields = ({ system }, reader) => {
  const { core, talents, tables, growth, magical, hue } = fieldsOf(system);
  const keys = (kind: string, list: unknown): string[] => listOf(list).map((key) => reader.key(kind, key));
  return {
    core: reader.key("talent", core),
    talents: keys("talent", talents),
    growth,
    magical,
    ...(hue ? { hue } : {}),
    tables: keys("table", tables),
  };
};

/** Most items store their fields as they are written. */
export const asStored: ToFields = ({ system }, reader) => {
  const stored = fieldsOf(system);
  return {
    ...stored,
    path: reader.key("path", stored.path),
    talents: listOf(stored.talents).map((key) => reader.key("talent", key)),
    text: reader.markdown(textToHtml(textOf(stored.notes))),
  };
};

/** Results are equally likely, so one that covers several numbers is listed that many times. */
const table: ToFields = (source, reader) => {
  const rangeOf = ({ range }: Fields): number[] => listOf(range).map(Number);
  const results = rowsOf(source.results)
    .sort((a, b) => (rangeOf(a)[0] ?? 0) - (rangeOf(b)[0] ?? 0))
    .flatMap((result) => {
      const [[low = 1, high = 1], name, text] = [
        rangeOf(result),
        lineOf(result.name),
        reader.markdown(result.description),
      ];
      return Array.from({ length: high - low + 1 }, () => (name && text ? { name, text } : name || text));
    });
  if (!new RegExp(`^1?d${results.length}$`).test(textOf(source.formula)))
    reader.warn(`It rolled "${textOf(source.formula)}", and now rolls 1d${results.length}.`);
  const { d66, columns, flower } = flagsOf(source);
  if (!d66 || results.length !== GRID_SIZE ** 2 || results.some((each) => typeof each !== "string"))
    return { results, flower };
  return {
    grid: Array.from({ length: GRID_SIZE }, (_, row) => results.filter((_, at) => at % GRID_SIZE === row)),
    columns,
  };
};

export const journal: ToFields = ({ pages }, reader) => ({
  pages: sorted(pages).flatMap((page) => {
    const [name, text] = [lineOf(page.name), reader.markdown(fieldsOf(page.text).content)];
    if (!text) reader.warn(`The page "${name}" has no text, and is left out.`);
    const [key, level] = [textOf(flagsOf(page).key), Number(fieldsOf(page.title).level)];
    return text ? { name, ...(key && key !== keyFromName(name) && { key }), ...(level > 1 && { level }), text } : [];
  }),
});

export const FIELDS_OF: Record<string, ToFields | undefined> = {
  ...{ path, role, monster, kit, table, journal },
  ...{ challenge: inNotation, encounter: inNotation, faction: inNotation },
};
