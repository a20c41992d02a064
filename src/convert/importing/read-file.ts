/** Works out what a file holds, and parses it within the limits. */
import { decodeText } from "../decode.ts";
import { BadYaml, composeYaml, valueOf, withPlainIndents } from "../limited-yaml.ts";
import { assertFewJsonValues, assertSize, FILE_LIMITS, OverLimit, tidied } from "../limits.ts";
import { type NoteCode, Refused, type Values } from "./report.ts";
import { fieldsOf, lineOf } from "./values.ts";

export type Contents = { values: unknown[] } | { notation: string } | { refused: Refused };

/** One file, or one database. */
export type Input = Contents & {
  file: string;
  /** It was found in a folder, where files that are not documents are to be expected. */
  wasFound?: boolean;
  /** What is to be said of the file as a whole. */
  note?: { code: NoteCode; values: Values };
};

export interface FileToRead {
  name: string;
  size: number;
  bytes(): Promise<Uint8Array>;
}

function parseJson(text: string): unknown {
  assertFewJsonValues(text);
  try {
    return JSON.parse(withPlainIndents(text));
  } catch (error) {
    throw new Refused("badJson", { reason: lineOf((error as Error).message) });
  }
}

/** Half a YAML file is often valid YAML, but it lacks the bookkeeping that Foundry writes at the end. */
function lacksItsEnd(value: unknown): boolean {
  const { name, _id, _key, _stats } = fieldsOf(value);
  return name !== undefined && (_id ?? _key ?? _stats) === undefined;
}

function parseYaml(text: string): unknown[] {
  assertSize(text.length, FILE_LIMITS.yamlMegabytes);
  const values = composeYaml(withPlainIndents(text))
    .map(valueOf)
    .filter((value) => value !== null);
  if (values.some(lacksItsEnd)) throw new Refused("cutShort");
  return values;
}

const STARTS_AS_JSON = /^\s*(\[\s*)?\{\s*("|\}|$)/;

function contentsOf(name: string, text: string): Contents {
  if (text.trim() === "") throw new Refused("empty");
  if (text.includes("\0")) throw new Refused("notText");
  if (text.startsWith("{\\rtf")) throw new Refused("richText");
  const isYaml = /\.ya?ml$/i.test(name) || (/^name: /m.test(text) && /^(system|results):/m.test(text));
  if (isYaml) return { values: parseYaml(text) };
  if (/\.json$/i.test(name) || STARTS_AS_JSON.test(text)) return { values: [tidied(parseJson(text))] };
  return { notation: text.normalize() };
}

export function refusalOf(error: unknown): Refused {
  if (error instanceof Refused) return error;
  if (error instanceof OverLimit) return new Refused(error.code, { limit: error.limit });
  if (error instanceof BadYaml) return new Refused("badYaml", { line: error.line, reason: error.message });
  return new Refused("unreadable", { reason: error instanceof Error ? error.message : String(error) });
}

/** Never rejects: a file that cannot be read gives its refusal. */
export async function readFile(source: FileToRead): Promise<Input> {
  try {
    assertSize(source.size, FILE_LIMITS.megabytes);
    const { text, doubt } = decodeText(await source.bytes());
    const note = doubt && { code: doubt.code, values: { line: doubt.line } };
    return { file: source.name, ...contentsOf(source.name, text), ...(note && { note }) };
  } catch (error) {
    return { file: source.name, refused: refusalOf(error) };
  }
}
