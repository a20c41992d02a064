/** Plain-object helpers for both sides of the table. The client also offers them as `foundry.utils`. */

export type Data = Record<string, unknown>;

const ID_CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export function randomID(length = 16): string {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => ID_CHARACTERS[byte % ID_CHARACTERS.length]).join("");
}

export function isId(value: unknown): value is string {
  return typeof value === "string" && /^[A-Za-z0-9]{16}$/.test(value);
}

export function isPlainObject(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

/** The value if it is a plain object, and otherwise an empty one. */
export function asData(value: unknown): Data {
  return isPlainObject(value) ? value : {};
}

/** The plain objects in a value that should be an array of them. */
export function asRecords(value: unknown): Data[] {
  return Array.isArray(value) ? value.filter(isPlainObject) : [];
}

/** Copies arrays, dates and plain objects. Class instances are shared with the original. */
export function deepClone<T>(original: T): T {
  if (Array.isArray(original)) return original.map(deepClone) as T;
  if (original instanceof Date) return new Date(original) as T;
  if (!isPlainObject(original)) return original;
  return Object.fromEntries(Object.entries(original).map(([key, value]) => [key, deepClone(value)])) as T;
}

/** What is left of a value after it has travelled as JSON. */
export function duplicate<T>(original: T): T {
  return original === undefined ? original : (JSON.parse(JSON.stringify(original)) as T);
}

export function valuesEqual(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((entry, index) => valuesEqual(entry, b[index]));
  }
  if (!isPlainObject(a) || !isPlainObject(b)) return a === b;
  return [...Object.keys(a), ...Object.keys(b)].every((key) => valuesEqual(a[key], b[key]));
}

function isContainer(value: unknown): value is Data {
  return (typeof value === "object" && value !== null) || typeof value === "function";
}

export function getProperty(object: unknown, path: string): unknown {
  if (!path || !isContainer(object)) return undefined;
  if (path in object) return object[path];
  return path.split(".").reduce<unknown>((found, key) => (isContainer(found) ? found[key] : undefined), object);
}

export function hasProperty(object: unknown, path: string): boolean {
  if (!path || !isContainer(object)) return false;
  if (path in object) return true;
  const [key = "", ...rest] = path.split(".");
  return rest.length > 0 && hasProperty(object[key], rest.join("."));
}

/** Returns whether anything changed. */
export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (!path || keys.some((key) => ["__proto__", "constructor", "prototype"].includes(key))) return false;
  const last = keys.pop() ?? "";
  let target = object as Data;
  for (const key of keys) {
    if (!isContainer(target[key])) target[key] = {};
    target = target[key] as Data;
  }
  if (last in target && target[last] === value) return false;
  target[last] = value;
  return true;
}

function expandValue(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(expandValue);
  return isPlainObject(value) ? expandObject(value) : value;
}

export function expandObject(flat: object): Data {
  const expanded: Data = {};
  for (const [path, value] of Object.entries(flat)) setProperty(expanded, path, expandValue(value));
  return expanded;
}

export function flattenObject(nested: object): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(nested)) {
    if (!isPlainObject(value) || isEmpty(value)) flat[key] = value;
    else for (const [path, leaf] of Object.entries(flattenObject(value))) flat[`${key}.${path}`] = leaf;
  }
  return flat;
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (Array.isArray(value)) return value.length === 0;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return isPlainObject(value) && Object.keys(value).length === 0;
}

/** Whether the first version is strictly later than the second. */
export function isNewerVersion(version: string | number, than: string | number): boolean {
  const theirs = String(than).split(".");
  for (const [index, part] of String(version).split(".").entries()) {
    const other = theirs[index];
    if (other === undefined) return true;
    if (part === other) continue;
    return /^\d+$/.test(part + other) ? Number(part) > Number(other) : part > other;
  }
  return false;
}

const HTML_ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export function escapeHTML(text: unknown): string {
  return String(text).replace(/[&<>"']/g, (character) => HTML_ENTITIES[character] ?? character);
}
