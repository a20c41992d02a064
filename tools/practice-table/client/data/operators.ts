/** Translates between each generation's way of deleting or replacing a key and the table's own (`-=key`, `==key`). */
import { readKey } from "../../shared/changes.ts";
import { type Data, expandObject, isPlainObject } from "../../shared/objects.ts";
import { session } from "../session.ts";
import { deprecated } from "../strict.ts";

export class DataFieldOperator {
  readonly #value: unknown;

  constructor(value?: unknown) {
    this.#value = value;
  }

  static get(operator: unknown): unknown {
    return operator instanceof DataFieldOperator ? operator.#value : operator;
  }
}

export class ForcedDeletion extends DataFieldOperator {}

export class ForcedReplacement extends DataFieldOperator {
  static create(value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }
}

function toKeys(changes: Data): Data {
  const entries = Object.entries(changes).map(([key, value]): [string, unknown] => {
    if (readKey(key).operation !== "merge") deprecated(`The key "${key}"`, 14, "_del or _replace()");
    if (value instanceof ForcedDeletion) return [`-=${key}`, null];
    const plain = DataFieldOperator.get(value);
    return [value instanceof ForcedReplacement ? `==${key}` : key, isPlainObject(plain) ? toKeys(plain) : plain];
  });
  return Object.fromEntries(entries);
}

/** A caller's changes as a nested copy in the table's own syntax. */
export function readChanges(changes: object): Data {
  return toKeys(expandObject(changes));
}

/** Changes in the syntax that the running generation shows to hooks and models. */
export function showChanges(changes: Data): Data {
  if (session.generation === 13) return changes;
  const entries = Object.entries(changes).map(([key, value]): [string, unknown] => {
    const { name, operation } = readKey(key);
    if (operation === "delete") return [name, new ForcedDeletion()];
    if (operation === "replace") return [name, new ForcedReplacement(value)];
    return [name, isPlainObject(value) ? showChanges(value) : value];
  });
  return Object.fromEntries(entries);
}
