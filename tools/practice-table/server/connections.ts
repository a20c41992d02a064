/** The pages that are connected: their requests, their presence, and the packages' socket channels. */
import type { Server, Socket } from "socket.io";
import { z } from "zod";
import { asData } from "../shared/objects.ts";
import type { Query, Reply, Requests, Write } from "../shared/protocol.ts";
import { reasonOf } from "./packages.ts";
import { indexOf, type Pack } from "./packs.ts";
import type { Traffic } from "./traffic.ts";
import { Withholding } from "./withholding.ts";
import { performWrite, type World } from "./writes.ts";

export interface Table extends World {
  packs: Pack[];
  traffic: Traffic;
  onWrite(write: Write, userName: string): void;
}

const dataSchema = z.record(z.string(), z.unknown());
const writeSchema = z.object({
  action: z.enum(["create", "update", "delete"]),
  documentName: z.string(),
  parentUuid: z.string().nullable(),
  pack: z.string().nullable(),
  records: z.array(dataSchema),
  options: dataSchema,
});

export function acceptConnections(io: Server, table: Table): void {
  /** The connections that have been sent the world, each with its user's id. */
  const joined = new Map<Socket, string>();
  const withholdings = new WeakMap<Socket, Withholding>();
  const activeUsers = () => [...new Set(joined.values())];
  const channels = table.packages
    .filter(({ manifest }) => manifest.socket)
    .map(({ type, manifest }) => `${type}.${manifest.id}`);

  function send(to: (socket: Socket, userId: string) => boolean, event: string, ...args: unknown[]): void {
    for (const [socket, userId] of joined) {
      if (to(socket, userId)) table.traffic.pass(userId, "toClient", () => socket.emit(event, ...args));
    }
  }

  /** The connection that asked for a write hears of it in its reply. */
  function announce(write: Write, asker: Socket, userId: string): void {
    for (const socket of joined.keys()) {
      const writes = withholdings.get(socket)?.writesFor(write) ?? [write];
      if (socket !== asker) for (const each of writes) send((other) => other === socket, "written", each, userId);
    }
  }

  function packOf(id: string): Pack {
    const pack = table.packs.find(({ metadata }) => metadata.id === id);
    if (!pack) throw new Error(`There is no pack "${id}".`);
    return pack;
  }

  /** Every tab of the user runs it, and the first answer wins. Without a timeout, no answer means waiting for ever. */
  function query(asked: Query, senderId: string): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const answer = (reply: Reply<unknown>) =>
        "error" in reply ? reject(new Error(reply.error)) : resolve(reply.result);
      const respond = (reply: unknown) =>
        table.traffic.pass(asked.userId, "toServer", () => answer(asData(reply) as Reply<unknown>));
      if (asked.timeout) setTimeout(() => reject(new Error("The query timed out")), asked.timeout).unref();
      send((_, userId) => userId === asked.userId, "queried", asked, senderId, respond);
    });
  }

  function serve(socket: Socket, userId: string): void {
    const others = (other: Socket) => other !== socket;
    const handlers: { [Name in keyof Requests]: (argument: Requests[Name][0]) => Requests[Name][1] } = {
      join() {
        if (!socket.connected) throw new Error("The connection has closed.");
        if (!activeUsers().includes(userId)) send(others, "presence", userId, true);
        joined.set(socket, userId);
        const packs = table.packs.map((pack) => ({
          metadata: pack.metadata,
          index: indexOf(pack),
          folders: pack.folders,
        }));
        const user = { id: userId, role: Number(table.store.get("User", userId)?.role) };
        if (!table.assumptions.hiddenDocumentsAreSent) withholdings.set(socket, new Withholding(user, table.store));
        return { documents: withholdings.get(socket)?.world() ?? table.store.all(), packs, activeUsers: activeUsers() };
      },
      write(asked) {
        const write = writeSchema.parse(asked);
        const { name, role } = asData(table.store.get("User", userId));
        performWrite(table, { id: userId, name: String(name), role: Number(role) }, write);
        table.onWrite(write, String(name));
        announce(write, socket, userId);
        return write;
      },
      packIndex: ({ pack, fields }) => indexOf(packOf(pack), fields),
      packDocuments: ({ pack, ids }) => packOf(pack).documents.filter(({ _id }) => ids?.includes(String(_id)) ?? true),
      query: (asked) => query(asked, userId),
    };

    function receive(event: string, args: unknown[]): void {
      const acknowledge = typeof args.at(-1) === "function" ? (args.pop() as (reply?: unknown) => void) : undefined;
      const respond = (reply?: Reply<unknown>) => table.traffic.pass(userId, "toClient", () => acknowledge?.(reply));
      const fail = (error: unknown) => respond({ error: reasonOf(error) });
      if (!Object.hasOwn(handlers, event)) {
        const { recipients } = asData(args[1]);
        const chosen = (_: Socket, id: string) => Array.isArray(recipients) && recipients.includes(id);
        if (channels.includes(event)) send(recipients ? chosen : others, event, args[0], userId);
        if (acknowledge) respond();
        return;
      }
      try {
        const result = handlers[event as keyof Requests](args[0] as never);
        if (result instanceof Promise) result.then((answer: unknown) => respond({ result: answer }), fail);
        else respond({ result });
      } catch (error) {
        fail(error);
      }
    }

    socket.onAny((event: string, ...args: unknown[]) =>
      table.traffic.pass(userId, "toServer", () => receive(event, args)),
    );
    socket.on("disconnect", () => {
      if (joined.delete(socket) && !activeUsers().includes(userId)) send(others, "presence", userId, false);
    });
  }

  io.on("connection", (socket) => {
    const userId = String(socket.handshake.auth.userId);
    if (table.store.get("User", userId)) serve(socket, userId);
    else socket.disconnect(true);
  });
}
