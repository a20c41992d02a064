import { join } from "node:path";
import { type Source, unpackAdventure } from "../../src/convert/adventure.ts";
import { idFor } from "../packs/keys.ts";
import { readPack } from "../packs/output/leveldb.ts";
import { SYSTEM_ID } from "../packs/package.ts";
import { type Seed, userIdOf } from "../practice-table/server/index.ts";

const OWNER = 3;
const STARTER_ADVENTURE = `Compendium.${SYSTEM_ID}.adventures.JournalEntry.${idFor("adventure", "the-last-lamp")}`;

/** Reads documents from the system's compiled packs, less the keys that only a pack has. */
function loaderFor(systemDir: string): (uuid: string) => Promise<Source> {
  const packs = new Map<string, Promise<Source[]>>();
  return async (uuid) => {
    const [, , name = "", , id] = uuid.split(".");
    const records = packs.get(name) ?? readPack(join(systemDir, "packs", name));
    packs.set(name, records);
    const record = (await records).find(({ _id }) => _id === id);
    if (!record) throw new Error(`The built system lacks ${uuid}. Build it again.`);
    return JSON.parse(JSON.stringify(record, (key, value: unknown) => (key === "_key" ? undefined : value))) as Source;
  };
}

/** The world that a new practice table starts with: the starter adventure, with a character for each player. */
export async function demoWorld(systemDir: string): Promise<Seed> {
  const world = await unpackAdventure(STARTER_ADVENTURE, loaderFor(systemDir));
  const User = world.Actor.filter(({ type }) => type === "character").map((actor, index) => {
    const name = `Player ${index + 1}`;
    Object.assign(actor.ownership as object, { [userIdOf(name) ?? ""]: OWNER });
    return { name, character: actor._id };
  });
  const gm = userIdOf("Gamemaster");
  const greeting = { type: "note", system: { topic: "welcome" }, author: gm, whisper: [gm], timestamp: Date.now() };
  return { ...world, User, ChatMessage: [greeting] };
}
