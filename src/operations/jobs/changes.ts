import { deletion } from "../../platform/generation.ts";
import { isRecord, isSameJson } from "../../rules/json.ts";

/** One value that a request changed. A side is missing where the key did not exist. */
export interface Change {
  path: string;
  before?: unknown;
  after?: unknown;
  /** It is one half of a document's move, so it is never put back without the other. */
  isMove?: boolean | undefined;
}

/** The differences between two pieces of JSON. Arrays, and entries that come or go, change as a whole. */
export function changesBetween(before: unknown, after: unknown, path = ""): Change[] {
  if (!isRecord(before) || !isRecord(after)) {
    const isSame = (before === undefined) === (after === undefined) && isSameJson(before, after);
    return isSame ? [] : [{ path, before, after }];
  }
  const keys = [...new Set([...Object.keys(before), ...Object.keys(after)])];
  return keys.flatMap((key) => changesBetween(before[key], after[key], path ? `${path}.${key}` : key));
}

/** The update, by dotted paths, that makes these changes. */
export const updateOf = (changes: readonly Change[]): Record<string, unknown> =>
  Object.fromEntries(
    changes.flatMap(({ path, after }) => Object.entries(after === undefined ? deletion(path) : { [path]: after })),
  );

/**
 * Puts a change back, unless something else has changed that value since, and gives whether it is back. With
 * `byDifference`, a count that has moved on since is put back by as much as this change moved it.
 */
export function revert(data: object, { path, before, after }: Change, byDifference = false): boolean {
  const keys = path.split(".");
  const last = keys.pop() ?? "";
  const holder = keys.reduce<unknown>((node, key) => (isRecord(node) ? node[key] : undefined), data);
  if (!isRecord(holder)) return false;
  const now = holder[last];

  if (byDifference && typeof now === "number" && typeof before === "number" && typeof after === "number")
    holder[last] = Math.max(0, now + before - after);
  // A count that equals what it was before may have got there by a later change, which still stands.
  else if (!isSameJson(now, after)) return typeof before !== "number" && isSameJson(now, before);
  else if (before === undefined) Reflect.deleteProperty(holder, last);
  else holder[last] = structuredClone(before);
  return true;
}
