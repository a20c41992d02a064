/** Works out what a file holds, and parses it within the limits. */
import { composeYaml, FILE_LIMITS, isTooLarge, OverLimit, tidied, valueOf, withPlainIndents } from "../limited-yaml.ts";
import { decodeText } from "../text.ts";
import { Refused } from "./report.ts";
import { fieldsOf, lineOf } from "./values.ts";

export type Contents = { values: unknown[] } | { notation: string } | { refused: Refused };

/** One file, or one database. */
export type Input = Contents & {
  file: string;
  /** It was found in a folder, where files that are not documents are to be expected. */
  wasFound?: boolean;
};

export interface FileToRead {
  name: string;
  size: number;
  bytes(): Promise<Uint8Array>;
}

function parseJson(text: string): unknown {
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
  const parsed = composeYaml(withPlainIndents(text));
  const [error] = parsed.flatMap(({ errors }) => errors);
  if (error)
    throw new Refused("badYaml", { line: text.slice(0, error.pos[0]).split("\n").length, reason: error.message });
  const values = parsed.map(valueOf).filter((value) => value !== null);
  if (values.some(lacksItsEnd)) throw new Refused("cutShort");
  return values;
}

function contentsOf(name: string, text: string): Contents {
  if (text.trim() === "") throw new Refused("empty");
  if (text.includes("\0")) throw new Refused("notText");
  const isYaml = /\.ya?ml$/i.test(name) || (/^name: /m.test(text) && /^(system|results):/m.test(text));
  if (isYaml) return { values: parseYaml(text) };
  if (/\.json$/i.test(name) || /^\s*(\{|\[\s*\{)/.test(text)) return { values: [tidied(parseJson(text))] };
  return { notation: text.normalize() };
}

export function refusalOf(error: unknown): Refused {
  if (error instanceof Refused) return error;
  if (error instanceof OverLimit) return new Refused(error.code, FILE_LIMITS);
  return new Refused("unreadable", { reason: error instanceof Error ? error.message : String(error) });
}

/** Never rejects: a file that cannot be read gives its refusal. */
export async function readFile(source: FileToRead): Promise<Input> {
  try {
    if (isTooLarge(source.size)) throw new Refused("tooLarge", FILE_LIMITS);
    return { file: source.name, ...contentsOf(source.name, decodeText(await source.bytes())) };
  } catch (error) {
    return { file: source.name, refused: refusalOf(error) };
  }
}
