import { deletion } from "../../platform/generation.ts";

/** One value that a request changed. A side is missing where the key did not exist. */
export interface Change {
  path: string;
  before?: unknown;
  after?: unknown;
}

const isTree = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The differences between two pieces of JSON. Arrays, and entries that come or go, change as a whole. */
export function changesBetween(before: unknown, after: unknown, path = ""): Change[] {
  if (!isTree(before) || !isTree(after)) {
    return JSON.stringify(before) === JSON.stringify(after) ? [] : [{ path, before, after }];
  }
  const keys = [...new Set([...Object.keys(before), ...Object.keys(after)])];
  return keys.flatMap((key) => changesBetween(before[key], after[key], path ? `${path}.${key}` : key));
}

/** The update, by dotted paths, that makes these changes. */
export const updateOf = (changes: readonly Change[]): Record<string, unknown> =>
  Object.fromEntries(
    changes.flatMap(({ path, after }) => Object.entries(after === undefined ? deletion(path) : { [path]: after })),
  );

/** Puts a change back, unless something else has changed that value since. Gives whether it did. */
export function revert(data: object, { path, before, after }: Change): boolean {
  const keys = path.split(".");
  const last = keys.pop() ?? "";
  const holder = keys.reduce<unknown>((node, key) => (isTree(node) ? node[key] : undefined), data);
  if (!isTree(holder) || changesBetween(holder[last], after).length > 0) return false;
  if (before === undefined) Reflect.deleteProperty(holder, last);
  else holder[last] = before;
  return true;
}
