/** Finds and reads what `convert` is given. Nothing here writes to it: a database is read from a copy. */
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { readFile as readBytes } from "node:fs/promises";
import { basename, join } from "node:path";
import { assertOurGame } from "../../../src/convert/importing/envelope.ts";
import { type Input, readFile, refusalOf } from "../../../src/convert/importing/index.ts";
import { Refused } from "../../../src/convert/importing/report.ts";
import { fieldsOf, textOf } from "../../../src/convert/importing/values.ts";
import { tidied } from "../../../src/convert/limited-yaml.ts";
import { decodeText } from "../../../src/convert/text.ts";
import { readPack } from "../../packs/index.ts";

export type Reader = () => Promise<Input>;

const DATA_FILE = /\.(json|ya?ml)$/i;
const NEVER_DOCUMENTS = /^(\.|node_modules$|lang$|package(-lock)?\.json$)/;
/** A world's databases that hold nothing to import. Its users' passwords are among them. */
const OTHER_DATABASES = ["users", "messages", "fog", "combats", "folders", "cards", "effects"];

const refusing =
  (file: string, error: unknown): Reader =>
  () =>
    Promise.resolve({ file, refused: refusalOf(error) });

const isDatabase = (folder: string): boolean => existsSync(join(folder, "CURRENT"));

const fileReader =
  (name: string, size: number, wasFound: boolean): Reader =>
  async () => ({ ...(await readFile({ name, size, bytes: () => readBytes(name) })), wasFound });

const databaseReader =
  (file: string): Reader =>
  () =>
    readPack(file)
      .then((records): Input => ({ file, values: records.map((record) => tidied(record)), wasFound: true }))
      .catch((error: unknown) => refusing(file, error)());

function readersWithin(folder: string, skipped: string[] = []): Reader[] {
  if (isDatabase(folder)) return [databaseReader(folder)];
  const worldFile = join(folder, "world.json");
  const isWorld = existsSync(worldFile);
  if (isWorld) assertOurGame(textOf(fieldsOf(JSON.parse(decodeText(readFileSync(worldFile)))).system));
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !NEVER_DOCUMENTS.test(name) && !skipped.includes(name))
    .sort((a, b) => a.name.localeCompare(b.name, "en"))
    .flatMap((child) => {
      const path = join(folder, child.name);
      try {
        if (child.isDirectory()) return readersWithin(path, isWorld && child.name === "data" ? OTHER_DATABASES : []);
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
    return readers.length > 0 ? readers : [refusing(path, new Refused("nothingFound"))];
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
