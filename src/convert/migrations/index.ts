import { MIGRATIONS } from "./list.ts";
import type { StoredData } from "./migration.ts";

export type { Fields, StoredData } from "./migration.ts";

export const FIRST_FORMAT = 1;

/** The format that this version reads and writes. A document carries its own in the system's flag `format`. */
export const FORMAT = FIRST_FORMAT + MIGRATIONS.length;

/** A copy of the data in today's format, stamped with it. */
export function migrate(data: StoredData, from: number): StoredData {
  const copy = JSON.parse(JSON.stringify(data)) as StoredData;
  const migrated = MIGRATIONS.slice(from - FIRST_FORMAT).reduce((older, step) => step(older), copy);
  return { ...migrated, flags: { ...migrated.flags, format: FORMAT } };
}
