import { once } from "node:events";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { dirname, join } from "node:path";
import { Server } from "socket.io";
import { type Assumptions, DEFAULT_ASSUMPTIONS } from "../shared/assumptions.ts";
import { deepClone } from "../shared/objects.ts";
import type { Generation, Write } from "../shared/protocol.ts";
import type { Host } from "./admission.ts";
import { acceptConnections } from "./connections.ts";
import { newWorld, type Seed } from "./new-world.ts";
import { readPackage } from "./packages.ts";
import { readPacks } from "./packs.ts";
import { isOwnRequest, serveSite } from "./routes.ts";
import { type Direction, type Hold, Traffic } from "./traffic.ts";
import { userIdOf } from "./users.ts";
import { type WorldData, WorldStore } from "./world-store.ts";

export type { Seed } from "./new-world.ts";
export { PRACTICE_USERS, userIdOf } from "./users.ts";

export interface PracticeTableOptions {
  /** The built system: the folder that holds `system.json`. */
  systemDir: string;
  /** Where the world is kept. */
  dataDir: string;
  /** 0 takes any free port. */
  port: number;
  generation: Generation;
  moduleDirs?: string[];
  /** Such as "vtt", to serve everything under `/vtt/`. */
  routePrefix?: string;
  /** Used only when `dataDir` holds no world yet. */
  seed?: Seed;
  assumptions?: Partial<Assumptions>;
  /** Hears of each write once it is stored. */
  onWrite?: (write: Write, userName: string) => void;
}

export interface PracticeTable {
  /** The page that offers the users, with no slash at its end. */
  url: string;
  /** A copy of everything that is stored. */
  stored(): WorldData;
  /** Holds back a user's messages in one direction, until the hold is released or dropped. */
  hold(userName: string, direction: Direction): Hold;
  close(): Promise<void>;
}

const VERSIONS = { 13: "13.351", 14: "14.363" };
const MAX_MESSAGE_BYTES = 1e8;
const PACKAGE_ROOT = dirname(createRequire(import.meta.url).resolve("grimwild-community/package.json"));

export async function startPracticeTable(options: PracticeTableOptions): Promise<PracticeTable> {
  const { generation, moduleDirs = [], seed = {}, onWrite = () => undefined } = options;
  const version = VERSIONS[generation];
  const routePrefix = (options.routePrefix ?? "").replace(/^\/*(.*?)\/*$/, (_, name: string) => name && `/${name}`);
  const assumptions = { ...DEFAULT_ASSUMPTIONS, ...options.assumptions };
  const system = readPackage("system", options.systemDir, version);
  const modules = moduleDirs.map((dir) => readPackage("module", dir, version));
  const packages: Host["packages"] = [system, ...modules];
  const packs = await readPacks(packages, version);

  const folders = new Map(packages.map(({ type, manifest, dir }) => [`${type}s/${manifest.id}/`, dir]));
  if (folders.size < packages.length) throw new Error("Two of the modules have the same id.");
  folders.set("practice-table/", join(PACKAGE_ROOT, "dist", "practice-table"));
  const manifests = { system: system.manifest, modules: modules.map(({ manifest }) => manifest) };
  const http = createServer(
    serveSite({ session: { generation, version, routePrefix, assumptions, ...manifests }, folders }),
  );
  const io = new Server(http, {
    path: `${routePrefix}/socket.io`,
    transports: ["websocket"],
    serveClient: false,
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    allowRequest: (request, decide) => decide(null, isOwnRequest(request)),
  });

  const store = new WorldStore(options.dataDir, () => newWorld(seed));
  const traffic = new Traffic();
  acceptConnections(io, { version, packages, packs, store, assumptions, traffic, onWrite });
  try {
    await once(http.listen(options.port, "127.0.0.1"), "listening");
  } catch (error) {
    store.close();
    throw error;
  }

  async function close(): Promise<void> {
    const closed = io.close();
    http.closeAllConnections();
    await closed;
    store.close();
  }

  let closing: Promise<void> | undefined;
  return {
    url: `http://127.0.0.1:${(http.address() as AddressInfo).port}${routePrefix}`,
    stored: () => deepClone(store.all()),
    hold(userName, direction) {
      const userId = userIdOf(userName);
      if (!userId) throw new Error(`The practice table has no user called "${userName}".`);
      return traffic.hold(userId, direction);
    },
    close: () => (closing ??= close()),
  };
}
