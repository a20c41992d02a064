/** Builds the world that the server sent, and keeps it in step with the server from then on. */
import { WORLD_DOCUMENTS } from "../../shared/constants.ts";
import type { Query, Respond, Snapshot, Write } from "../../shared/protocol.ts";
import { CompendiumCollection } from "../documents/compendium-collection.ts";
import { loadRecord } from "../documents/document-collection.ts";
import { withoutPreparing } from "../documents/preparation.ts";
import { Actors, Items, Users, WorldCollection } from "../documents/world-collections.ts";
import { applyWrite } from "../documents/write-results.ts";
import { Hooks } from "../hooks.ts";
import { presentation } from "../presentation.ts";
import { session } from "../session.ts";
import { CONFIG } from "./config.ts";
import { socket } from "./connection.ts";
import { game } from "./game.ts";

export function buildWorld({ documents, packs, activeUsers }: Snapshot): void {
  const collections = {
    users: new Users(),
    actors: new Actors(),
    items: new Items(),
    folders: new WorldCollection("Folder"),
    journal: new WorldCollection("JournalEntry"),
    tables: new WorldCollection("RollTable"),
    macros: new WorldCollection("Macro"),
    scenes: new WorldCollection("Scene"),
    combats: new WorldCollection("Combat"),
    messages: new WorldCollection("ChatMessage"),
  };
  for (const collection of [new WorldCollection("Setting"), ...Object.values(collections)]) {
    game.collections.set(collection.documentName, collection);
  }
  Object.assign(game, collections);
  withoutPreparing(() => {
    for (const pack of packs) game.packs.set(pack.metadata.id, new CompendiumCollection(pack));
    for (const name of WORLD_DOCUMENTS) {
      const collection = game.collections.get(name);
      if (collection) for (const record of documents[name] ?? []) loadRecord(collection, record);
    }
  });
  for (const user of game.users) user.active = activeUsers.includes(user.id);
  Object.assign(game, { user: game.users.get(session.userId) });
  for (const collection of game.collections) for (const document of collection) document._safePrepareData();
}

async function answerQuery({ name, data, timeout }: Query, senderId: string, respond: Respond<unknown>): Promise<void> {
  try {
    const handler = CONFIG.queries[name];
    if (!handler) throw new Error(`User query "${name}" is not registered`);
    const sender = session.generation >= 14 ? { user: game.users.get(senderId) } : {};
    respond({ result: await handler(data, { timeout, ...sender }) });
  } catch (error) {
    respond({ error: error instanceof Error ? error.message : String(error) });
  }
}

export function followServer(): void {
  socket.on("written", (write: Write, userId: string) => applyWrite(write, userId));
  socket.on("queried", answerQuery);
  socket.on("presence", (userId: string, active: boolean) => {
    const user = game.users.get(userId);
    if (!user) return;
    user.active = active;
    Hooks.callAll("userConnected", user, active);
  });
  socket.on("disconnect", () => presentation.notifyError("The practice table has stopped. Start it again to go on."));
  socket.io.on("reconnect", () => location.reload());
}
