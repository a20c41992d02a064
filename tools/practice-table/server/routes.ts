import { readFile, realpath } from "node:fs/promises";
import type { IncomingMessage, RequestListener } from "node:http";
import { extname, join, sep } from "node:path";
import type { Session } from "../shared/protocol.ts";
import { coreIcon } from "./core-icons.ts";
import { gamePage, joinPage } from "./pages.ts";
import { userIdOf } from "./users.ts";

export interface Site {
  session: Omit<Session, "userId">;
  /** The folders that are served, by the path that leads to each, such as "systems/my-system/". */
  folders: Map<string, string>;
}

type Answer = [status: number, extension: string, body: string | Buffer];

const CONTENT_TYPES: Record<string, string | undefined> = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".jpeg": "image/jpeg",
  ".jpg": "image/jpeg",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".mjs": "text/javascript; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};
const NOT_FOUND: Answer = [404, ".txt", "Not found."];

/** Whether a request names this machine and, if a page sent it, that page is one of ours. */
export function isOwnRequest({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const ownHosts = ["127.0.0.1", "localhost"].map((name) => new URL(`http://${name}:${String(socket.localPort)}`).host);
  return host !== undefined && ownHosts.includes(host) && (origin === undefined || origin === `http://${host}`);
}

async function fileIn(dir: string, path: string): Promise<Answer> {
  if (path.split(/[\\/]/).some((part) => part.startsWith("."))) return NOT_FOUND;
  const [root, file] = await Promise.all([realpath(dir), realpath(join(dir, path))]);
  return file.startsWith(root + sep) ? [200, extname(file), await readFile(file)] : NOT_FOUND;
}

async function answer({ session, folders }: Site, request: IncomingMessage): Promise<Answer> {
  if (!isOwnRequest(request)) return [403, ".txt", "The practice table answers only its own pages."];
  if (request.method !== "GET" && request.method !== "HEAD") return [405, ".txt", "Not allowed."];
  const { pathname, searchParams } = new URL(request.url ?? "", "http://localhost");
  if (!`${pathname}/`.startsWith(`${session.routePrefix}/`)) return NOT_FOUND;
  const path = decodeURIComponent(pathname.slice(session.routePrefix.length + 1));
  if (path === "") return [200, ".html", joinPage(session)];
  if (path === "game") {
    const userId = userIdOf(searchParams.get("user"));
    if (userId) return [200, ".html", gamePage({ ...session, userId })];
    return [404, ".html", joinPage(session, "Nobody at this table has that name.")];
  }
  const icon = coreIcon(path);
  if (icon) return [200, ".svg", icon];
  const folder = [...folders].find(([route]) => path.startsWith(route));
  return folder ? fileIn(folder[1], path.slice(folder[0].length)) : NOT_FOUND;
}

export function serveSite(site: Site): RequestListener {
  return (request, response) => {
    void answer(site, request)
      .catch(() => NOT_FOUND)
      .then(([status, extension, body]) => {
        response.writeHead(status, {
          "Content-Type": CONTENT_TYPES[extension] ?? "text/plain; charset=utf-8",
          "Cache-Control": "no-cache",
          "Content-Security-Policy": "frame-ancestors 'self'",
          "X-Content-Type-Options": "nosniff",
        });
        response.end(body);
      });
  };
}
