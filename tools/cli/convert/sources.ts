/** Finds and reads what `convert` is given. Nothing here writes to it: a database is read from a copy. */
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { readFile as readBytes } from "node:fs/promises";
import { basename, join } from "node:path";
import { decodeText } from "../../../src/convert/decode.ts";
import { assertOurGame } from "../../../src/convert/importing/envelope.ts";
import { type Input, readFile, refusalOf } from "../../../src/convert/importing/index.ts";
import { Refused } from "../../../src/convert/importing/report.ts";
import { fieldsOf, textOf } from "../../../src/convert/importing/values.ts";
import { tidied } from "../../../src/convert/limits.ts";
import { readPack } from "../../packs/index.ts";

export interface Reader {
  file: string;
  read: () => Promise<Input>;
  /** A text file in a folder may be anything, so it is only named. */
  isSkipped?: boolean;
}

const DATA_FILE = /\.(json|ya?ml)$/i;
const TEXT_FILE = /^(?!(readme|licen[cs]e|changelog|credits|notice)\.).*\.(txt|md|rtf)$/i;
const NEVER_DOCUMENTS = /^(\.|node_modules$|lang$|package(-lock)?\.json$)/;
/** A world's databases that hold nothing to import. Its users' passwords are among them. */
const OTHER_DATABASES = ["users", "messages", "fog", "combats", "folders", "cards", "effects"];

const refusing = (file: string, error: unknown): Reader => ({
  file,
  read: () => Promise.resolve({ file, refused: refusalOf(error) }),
});

const skipping = (file: string): Reader => ({
  file,
  read: () => Promise.resolve({ file, values: [], wasFound: true, note: { code: "textSkipped", values: {} } }),
  isSkipped: true,
});

const isDatabase = (folder: string): boolean => existsSync(join(folder, "CURRENT"));

const fileReader = (file: string, size: number, wasFound: boolean): Reader => ({
  file,
  read: async () => ({ ...(await readFile({ name: file, size, bytes: () => readBytes(file) })), wasFound }),
});

const databaseReader = (file: string): Reader => ({
  file,
  read: () =>
    readPack(file)
      .then((records): Input => ({ file, values: records.map((record) => tidied(record)), wasFound: true }))
      .catch((error: unknown) => refusing(file, error).read()),
});

function readersWithin(folder: string, skipped: string[] = []): Reader[] {
  if (isDatabase(folder)) return [databaseReader(folder)];
  const worldFile = join(folder, "world.json");
  const isWorld = existsSync(worldFile);
  if (isWorld) assertOurGame(textOf(fieldsOf(JSON.parse(decodeText(readFileSync(worldFile)).text)).system));
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !NEVER_DOCUMENTS.test(name) && !skipped.includes(name))
    .sort((a, b) => a.name.localeCompare(b.name, "en"))
    .flatMap((child) => {
      const path = join(folder, child.name);
      try {
        if (child.isDirectory()) return readersWithin(path, isWorld && child.name === "data" ? OTHER_DATABASES : []);
        if (TEXT_FILE.test(child.name)) return skipping(path);
        return DATA_FILE.test(child.name) ? fileReader(path, statSync(path).size, true) : [];
      } catch (error) {
        return refusing(path, error);
      }
    });
}

/** One reader for each file and database at a path. */
export function readersFor(path: string): Reader[] {
  try {
    const stats = statSync(path);
    if (!stats.isDirectory()) return [fileReader(path, stats.size, false)];
    const readers = readersWithin(path);
    if (readers.some(({ isSkipped }) => !isSkipped)) return readers;
    const [text] = readers;
    return [refusing(path, text ? new Refused("onlyTextFound", { name: text.file }) : new Refused("nothingFound"))];
  } catch (error) {
    return [refusing(path, error)];
  }
}

export const isSettings = (input: Input): boolean => basename(input.file) === "settings" && "values" in input;

/** The value of one of the old system's world settings, which Foundry stores as JSON. */
export function oldSetting(input: Input, key: string): string {
  const records = "values" in input ? input.values.map(fieldsOf) : [];
  return textOf(records.find((record) => record.key === `grimwild.${key}`)?.value).replaceAll('"', "");
}
