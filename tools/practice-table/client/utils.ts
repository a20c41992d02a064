/** The functions of `foundry.utils`. */
import { effectiveChanges, readKey } from "../shared/changes.ts";
import { type Data, deepClone, expandObject, isPlainObject } from "../shared/objects.ts";
import { DataFieldOperator, ForcedDeletion } from "./data/operators.ts";
import { session } from "./session.ts";
import { deprecated } from "./strict.ts";

export { cleanHTML } from "./applications/ux/clean-html.ts";
export { Collection } from "./data/collection.ts";
export {
  deepClone,
  duplicate,
  escapeHTML,
  expandObject,
  flattenObject,
  getProperty,
  hasProperty,
  isEmpty,
  isNewerVersion,
  randomID,
  setProperty,
  valuesEqual as objectsEqual,
} from "../shared/objects.ts";

interface MergeOptions {
  insertKeys?: boolean;
  insertValues?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
  inplace?: boolean;
  performDeletions?: boolean;
  applyOperators?: boolean;
}

function mergeInto(target: Data, other: Data, options: MergeOptions, mayInsert: boolean): Data {
  const { insertValues = true, overwrite = true, recursive = true } = options;
  const operate = options.performDeletions ?? (session.generation >= 14 && options.applyOperators);
  for (const [key, value] of Object.entries(other)) {
    const { name, operation } = readKey(key);
    const current = target[key];
    if (operate && (operation === "delete" || value instanceof ForcedDeletion)) Reflect.deleteProperty(target, name);
    else if (operate && (operation === "replace" || value instanceof DataFieldOperator)) {
      target[name] = DataFieldOperator.get(value);
    } else if (recursive && isPlainObject(value) && isPlainObject(current)) {
      mergeInto(current, value, options, insertValues);
    } else if (Object.hasOwn(target, key) ? overwrite : mayInsert) {
      target[key] = isPlainObject(value) ? mergeInto({}, value, options, true) : value;
    }
  }
  return target;
}

export function mergeObject<T extends object, U extends object>(
  original: T,
  other?: U,
  options: MergeOptions = {},
): T & U {
  if ("performDeletions" in options) deprecated("The option performDeletions", 14, "applyOperators");
  const target = (options.inplace === false ? deepClone(original) : original) as Data;
  return mergeInto(target, expandObject(other ?? {}), options, options.insertKeys ?? true) as T & U;
}

/** What the second object has that differs from the first. */
export function diffObject(original: object, other: object): Data {
  return effectiveChanges(original as Data, other as Data);
}

export function debounce<A extends unknown[]>(callback: (...args: A) => unknown, delay: number): (...args: A) => void {
  let timer: number | undefined;
  return function (this: unknown, ...args) {
    clearTimeout(timer);
    timer = setTimeout(() => callback.apply(this, args), delay);
  };
}

export function getRoute(path: string): string {
  return `${session.routePrefix}/${path.replace(/^\/+|\/+$/g, "")}`;
}
