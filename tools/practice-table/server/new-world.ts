import { EMBEDDED_FIELDS, WORLD_DOCUMENTS } from "../shared/constants.ts";
import { asRecords, type Data, duplicate, randomID } from "../shared/objects.ts";
import { PRACTICE_USERS, userIdOf } from "./users.ts";
import type { WorldData } from "./world-store.ts";

/** Documents in Foundry's export shape, by document name. A `User` is matched by name, and adds to that user. */
export type Seed = Partial<Record<(typeof WORLD_DOCUMENTS)[number], readonly object[]>>;

function withIds(documentName: string, record: Data): Data {
  record._id ??= randomID();
  for (const [name, field] of Object.entries(EMBEDDED_FIELDS[documentName] ?? {})) {
    record[field] = asRecords(record[field]).map((child) => withIds(name, child));
  }
  return record;
}

export function newWorld(seed: Seed): WorldData {
  const world: WorldData = {};
  for (const [name, records] of Object.entries(duplicate(seed))) {
    if (!WORLD_DOCUMENTS.some((known) => known === name)) throw new Error(`A world cannot be seeded with "${name}".`);
    world[name] = asRecords(records).map((record) => withIds(name, record));
  }
  const seededUsers = world.User ?? [];
  const stranger = seededUsers.find(({ name }) => !userIdOf(String(name)));
  if (stranger) throw new Error(`The practice table has no user called "${String(stranger.name)}".`);
  world.User = PRACTICE_USERS.map((user) => ({
    ...user,
    ...seededUsers.find(({ name }) => name === user.name),
    _id: user._id,
  }));
  return world;
}
