import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { compilePack, extractPack } from "@foundryvtt/foundryvtt-cli";
import type { PackRecord } from "./records.ts";
import { inScratchFolder } from "./scratch-folder.ts";

/** The top-level records of a pack. Opening a pack rewrites its files, so this reads a copy. */
export function readPack(pack: string): Promise<PackRecord[]> {
  return inScratchFolder(async (scratch) => {
    const records: PackRecord[] = [];
    cpSync(pack, join(scratch, "pack"), { recursive: true });
    await extractPack(join(scratch, "pack"), join(scratch, "unused"), {
      transformEntry(record) {
        records.push(record as PackRecord);
        return false;
      },
    });
    return records;
  });
}

/** Writes a pack, then reads it back to prove that it holds these records and no others. */
export async function writePack(pack: string, records: readonly PackRecord[]): Promise<void> {
  await inScratchFolder(async (scratch) => {
    records.forEach((record, index) => writeFileSync(join(scratch, `${index}.json`), JSON.stringify(record)));
    await compilePack(scratch, pack);
  });
  const stored = new Map((await readPack(pack)).map((record) => [record._key, record]));
  if (stored.size !== records.length) throw new Error(`${pack} holds ${stored.size} of ${records.length} records.`);
  const changed = records.find((each) => !isDeepStrictEqual(stored.get(each._key), JSON.parse(JSON.stringify(each))));
  if (changed) throw new Error(`${pack} does not hold "${changed.name}" as it was written.`);
}
