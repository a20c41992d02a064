/** Turns documents that Foundry exported into source files. */
import { isDeepStrictEqual } from "node:util";
import { stringify } from "yaml";
import { idIn } from "../../../src/convert/importing/documents.ts";
import { assertOurGame, documentsWithin } from "../../../src/convert/importing/envelope.ts";
import { type Fields, fieldsOf, lineOf, listOf, rowsOf, textOf } from "../../../src/convert/importing/values.ts";
import type { Target } from "../catalog.ts";
import { idFor, KEY_PATTERN, keyFromName } from "../keys.ts";
import { KINDS } from "../kinds/index.ts";
import type { Kind } from "../kinds/kind.ts";
import { SYSTEM_ID } from "../package.ts";
import { jsonSchemaOf } from "../source/fields.ts";
import { adventure } from "./adventure.ts";
import { asStored, FIELDS_OF, flagsOf, iconOf, type Reader } from "./fields.ts";
import { map } from "./map.ts";
import { toMarkdown } from "./markdown.ts";

export interface Exported {
  source: Fields;
  kind: Kind;
  key: string;
  /** Its key and id in the world that it came from. */
  old: { key: string; id: string | undefined };
}

export interface SourceFile {
  path: string;
  text: string;
  warnings: string[];
}

/** The system gives such a key to an item that is made by hand. */
const RANDOM_KEY = /^id-\w{16}$/;

function kindNameOf(source: Fields): string {
  if ("pages" in source) return flagsOf(source).adventure ? "adventure" : "journal";
  return "results" in source ? "table" : textOf(source.type);
}

function openExport(source: Fields): Exported {
  const stats = fieldsOf(source._stats);
  const exported = fieldsOf(stats.exportSource);
  const systemId = textOf(exported.systemId ?? stats.systemId);
  assertOurGame(systemId);
  const name = lineOf(source.name);
  const type = kindNameOf(source);
  if (systemId && systemId !== SYSTEM_ID && type !== "journal")
    throw new Error(`"${name}" is from the older system. Run "convert" on it first.`);
  const kind = KINDS.find((each) => each.name === type);
  if (!name || !kind) throw new Error(`This is not an export of one of: ${KINDS.map((each) => each.name).join(", ")}.`);

  const old = {
    key: textOf(fieldsOf(source.system).key ?? flagsOf(source).key),
    id: idIn(source._id) ?? idIn(exported.uuid),
  };
  const key = [RANDOM_KEY.test(old.key) ? "" : old.key, keyFromName(name)].find((each) => KEY_PATTERN.test(each));
  return { source, kind, old, key: key ?? `${type}-${idFor(type, name).toLowerCase()}` };
}

/** The documents in one file. It throws if any of them cannot be an entry. */
export const exportsIn = (values: unknown[]): Exported[] => rowsOf(values.flatMap(documentsWithin)).map(openExport);

/** Keeps the kind's own fields, in its order, less those that say no more than their absence would. */
function written(kind: Kind, fields: Fields): Fields {
  const { properties = {}, required = [] } = jsonSchemaOf(kind.schema);
  return Object.fromEntries(
    Object.entries(properties).flatMap(([name, property]) => {
      const isBlank = [undefined, "", {}, fieldsOf(property).default].some((blank) =>
        isDeepStrictEqual(blank, fields[name]),
      );
      return isBlank && !required.includes(name) ? [] : [[name, fields[name]]];
    }),
  );
}

/** Gives a reader that adds to a set of warnings. All of them share one index of the entries. */
function readersFor(all: readonly Exported[], known: readonly Target[]): (warnings: Set<string>) => Reader {
  const byUuid = new Map(known.map(({ uuid, kind, key }) => [uuid, `${kind}:${key}`]));
  const byId = new Map(all.flatMap(({ old, kind, key }) => (old.id ? [[old.id, `${kind.name}:${key}`]] : [])));
  const byOldKey = new Map(all.flatMap(({ old, kind, key }) => (old.key ? [[`${kind.name}:${old.key}`, key]] : [])));
  const reference = (uuid: string): string | undefined => byId.get(idIn(uuid) ?? "") ?? byUuid.get(uuid);
  return (warnings) => ({
    reference,
    markdown: (html) =>
      toMarkdown(textOf(html), (uuid) => {
        const found = reference(uuid);
        if (!found && !uuid.startsWith("Compendium."))
          warnings.add(`The link to ${uuid} works only in the world that it came from.`);
        return found;
      }),
    key: (kind, old) => byOldKey.get(`${kind}:${textOf(old)}`) ?? textOf(old),
    warn: (message) => void warnings.add(message),
  });
}

function fieldsFor({ source, kind }: Exported, reader: Reader): Fields {
  const toFields = { ...FIELDS_OF, adventure, map }[kind.name] ?? asStored;
  const { text: more, ...fields } = toFields(source, reader);
  const text = [reader.markdown(fieldsOf(source.system).description ?? source.description), more]
    .filter(Boolean)
    .join("\n\n");
  const editions = listOf(fieldsOf(source.system).editions ?? flagsOf(source).editions);
  return {
    ...fields,
    key: undefined,
    editions: editions.length > 0 ? editions : undefined,
    name: lineOf(source.name),
    icon: iconOf(textOf(source.img)),
    text,
  };
}

const crucibleOf = ({ source }: Exported): Fields => fieldsOf(flagsOf(source).crucible);

/** The tables of a crucible are one entry. */
function crucibleFields(parts: Exported[], reader: Reader): Fields {
  const inOrder = parts.toSorted((a, b) => Number(crucibleOf(a).order) - Number(crucibleOf(b).order));
  const all = inOrder.map((part) => ({ part, fields: fieldsFor(part, reader) }));
  const tables = all.map(({ part, fields: { results, grid, columns } }) => {
    const { key, label } = crucibleOf(part);
    return { key: part.key.replace(`${textOf(key)}-`, ""), name: label, results, grid, columns };
  });
  return {
    name: parts[0] && crucibleOf(parts[0]).name,
    icon: all[0]?.fields.icon,
    text: all[0]?.fields.text,
    editions: all[0]?.fields.editions,
    tables,
  };
}

/** Documents that refer to each other are converted together, so that they go on doing so by key. */
export function sourceFiles(all: readonly Exported[], known: readonly Target[]): SourceFile[] {
  const readerFor = readersFor(all, known);
  const tables = all.filter((each) => crucibleOf(each).key);
  return all.flatMap((exported) => {
    const warnings = new Set<string>();
    const reader = readerFor(warnings);
    const crucibleKey = textOf(crucibleOf(exported).key);
    const parts = KEY_PATTERN.test(crucibleKey) ? tables.filter((each) => crucibleOf(each).key === crucibleKey) : [];
    if (parts.length > 0 && parts[0] !== exported) return [];
    const { kind } = exported;
    const fields = parts.length > 0 ? crucibleFields(parts, reader) : fieldsFor(exported, reader);
    const text = stringify(written(kind, fields), {
      lineWidth: 120,
      blockQuote: "literal",
      aliasDuplicateObjects: false,
    });
    return {
      path: `packs/${kind.pack.name}/${parts.length > 0 ? crucibleKey : exported.key}.yaml`,
      text,
      warnings: [...warnings],
    };
  });
}
