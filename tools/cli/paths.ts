import { existsSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join, relative, resolve, sep } from "node:path";

/** A shell leaves `~` as it is after `=` and within quotes, and Windows always does. */
export const withHome = (path: string): string => (/^~($|[/\\])/.test(path) ? join(homedir(), path.slice(1)) : path);

export const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

const truePath = (path: string): string => (existsSync(path) ? realpathSync.native(path) : resolve(path));

/** Whether a path is another, or lies within it, however each is spelled or linked to. */
export function isWithin(path: string, outer: string): boolean {
  const way = relative(truePath(outer), truePath(path));
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}
