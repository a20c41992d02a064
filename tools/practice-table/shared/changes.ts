/**
 * Changes to stored data. Objects merge and everything else is replaced. Inside the table, and on the wire in both
 * generations, the key `-=name` deletes `name` and the key `==name` replaces it without merging.
 */
import { type Data, deepClone, isEmpty, isPlainObject, valuesEqual } from "./objects.ts";

export type Operation = "merge" | "delete" | "replace";

export function readKey(key: string): { name: string; operation: Operation } {
  if (key.startsWith("-=")) return { name: key.slice(2), operation: "delete" };
  if (key.startsWith("==")) return { name: key.slice(2), operation: "replace" };
  return { name: key, operation: "merge" };
}

/** Changes the target in place, and returns it. */
export function applyChanges(target: Data, changes: Data): Data {
  for (const [key, value] of Object.entries(changes)) {
    const { name, operation } = readKey(key);
    if (name === "__proto__") continue;
    if (operation === "delete") {
      if (value !== null) throw new Error(`The deletion key "${key}" must have the value null.`);
      Reflect.deleteProperty(target, name);
    } else if (isPlainObject(value)) {
      const current = target[name];
      target[name] = applyChanges(operation === "merge" && isPlainObject(current) ? current : {}, value);
    } else if (value !== undefined) target[name] = deepClone(value);
  }
  return target;
}

/** The part of the changes that would alter the original. */
export function effectiveChanges(original: Data, changes: Data): Data {
  const effective: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    const { name, operation } = readKey(key);
    const current = original[name];
    if (operation === "delete") {
      if (Object.hasOwn(original, name)) effective[key] = value;
    } else if (operation === "merge" && isPlainObject(value) && isPlainObject(current)) {
      const inner = effectiveChanges(current, value);
      if (!isEmpty(inner)) effective[key] = inner;
    } else if (value !== undefined && !valuesEqual(current, value)) effective[key] = value;
  }
  return effective;
}

/** Whether the changes write, replace or delete the named key. */
export function touches(changes: Data, name: string): boolean {
  return Object.keys(changes).some((key) => readKey(key).name === name);
}
