/** While a module is previewed, the practice world's copies of its items follow their source files. */
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { readPack } from "../../packs/index.ts";
import { newWorld } from "../../practice-table/server/new-world.ts";
import { type Change, WorldStore } from "../../practice-table/server/world-store.ts";
import { asData, asRecords, type Data } from "../../practice-table/shared/objects.ts";

/** A module's items, by type, key and editions. */
export type Originals = Map<string, Data>;

function identityOf({ type, system }: Data): string {
  const { key, editions = [] } = asData(system);
  return JSON.stringify([type, key, editions]);
}

export async function itemsIn(moduleDirs: readonly string[]): Promise<Originals> {
  const originals: Originals = new Map();
  for (const packs of moduleDirs.map((dir) => join(dir, "packs")).filter((dir) => existsSync(dir)))
    for (const pack of readdirSync(packs, { withFileTypes: true }).filter((entry) => entry.isDirectory()))
      for (const record of await readPack(join(packs, pack.name)))
        if (record._key.startsWith("!items!")) originals.set(identityOf({ ...record }), { ...record });
  return originals;
}

/** The fields that the save changed, wherever the copy still has what the file had. A hand edit stays. */
function followed(copy: Data, before: Data, after: Data, fields: string[]): Data {
  const changed = fields.filter((field) => !isDeepStrictEqual(before[field], after[field]));
  const untouched = changed.filter(
    (field) => before[field] === undefined || isDeepStrictEqual(copy[field], before[field]),
  );
  return { ...copy, ...Object.fromEntries(untouched.map((field) => [field, after[field]])) };
}

/** Brings the copies in a world that is not being served up to date, keeping their trackers, choices and notes. */
export function updateCopies(dataDir: string, before: Originals, after: Originals): void {
  const updated = (item: Data): Data => {
    const [old, saved] = [before.get(identityOf(item)), after.get(identityOf(item))];
    if (!old || !saved) return item;
    const fields = Object.keys({ ...asData(old.system), ...asData(saved.system) });
    const system = followed(asData(item.system), asData(old.system), asData(saved.system), fields);
    return { ...followed(item, old, saved, ["name", "img"]), system };
  };
  const store = new WorldStore(dataDir, () => newWorld({}));
  try {
    const { Actor: actors = [], Item: items = [] } = store.all();
    store.commit([
      ...items.map((item): Change => ["Item", String(item._id), updated(item)]),
      ...actors.map((actor): Change => [
        "Actor",
        String(actor._id),
        { ...actor, items: asRecords(actor.items).map(updated) },
      ]),
    ]);
  } finally {
    store.close();
  }
}
