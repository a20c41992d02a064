/** The table's strictness. Misuse is logged as a console error, which fails a browser test but lets play go on. */
import { isPlainObject } from "../shared/objects.ts";
import type { Generation } from "../shared/protocol.ts";
import { session } from "./session.ts";

/** Names that promises, JSON, templates and consoles look for on any object. */
const PROBES = new Set(["then", "toJSON", "toHTML", "length", "splice", "nodeType"]);

export function reportMisuse(message: string): void {
  console.error(new Error(`Practice table: ${message}`));
}

/** Reports a call that Foundry deprecates from the given generation on. */
export function deprecated(what: string, since: Generation, instead: string): void {
  if (session.generation >= since) reportMisuse(`${what} is deprecated since version ${since}. Use ${instead}.`);
}

/**
 * Wraps an object so that reading a member that it lacks is reported. Testing with `in` and adding members are allowed.
 * @param path      What callers know the object as, such as "game.settings".
 * @param optional  Members that may be read while they are absent.
 */
export function strict<T extends object>(path: string, object: T, optional: readonly string[] = []): T {
  return new Proxy(object, {
    get(target, key) {
      if (typeof key === "string" && !(key in target) && !PROBES.has(key) && !optional.includes(key)) {
        reportMisuse(`${path}.${key} is not available in version ${session.generation}, or not on this table.`);
      }
      const value: unknown = Reflect.get(target, key);
      const isMethod = typeof value === "function" && key !== "constructor" && !Object.hasOwn(target, key);
      // Private fields cannot be reached through a proxy.
      return isMethod ? (value.bind(target) as unknown) : value;
    },
    set: (target, key, value) => Reflect.set(target, key, value),
  });
}

/** Makes a namespace strict, and the namespaces directly inside it. */
export function strictNamespace<T extends object>(path: string, namespace: T): T {
  const members = Object.entries(namespace).map(([name, member]: [string, unknown]) => [
    name,
    isPlainObject(member) ? strict(`${path}.${name}`, member) : member,
  ]);
  return strict(path, Object.fromEntries(members) as T);
}

/** Takes members away from an object unless the table is running as the given generation. */
export function onlyIn(generation: Generation, object: object, ...members: string[]): void {
  if (session.generation !== generation) for (const member of members) Reflect.deleteProperty(object, member);
}
