/** The brackets that say how a pool behaves, such as `(pressure, repeats)`. */
import { POOL_KINDS } from "../../rules/dice/pool.ts";
import { splitList } from "../split-list.ts";
import type { PartOptions } from "./descriptions.ts";

/** `isPlain` says that it has no suspense of its own. */
export type Flags = PartOptions & { isPlain?: true };

const FLAGS = new Map<string, Flags>([
  ...POOL_KINDS.map((poolKind): [string, Flags] => [poolKind, { poolKind }]),
  ["repeats", { repeats: true }],
  ["repeat", { repeats: true }],
  ["ends", { ends: true }],
  ["end", { ends: true }],
  ["hidden", { hidden: true }],
  ["threat", { section: "threat" }],
  ["foe", { section: "enemy" }],
  ["no suspense", { isPlain: true }],
]);

export function flagCalled(word: string): Flags | undefined {
  const [, heads] = /^(\d{1,4}) standing$/i.exec(word) ?? [];
  return heads ? { heads: Number(heads) } : FLAGS.get(word.toLowerCase());
}

/** Takes the last brackets off a name, if all that they hold is flags. */
export function readFlags(text: string): { name: string; flags?: Flags } {
  const [, name = "", list = ""] = /^(.+)\(([^()]+)\)$/.exec(text) ?? [];
  const found = splitList(list).map(flagCalled);
  if (found.length === 0 || found.includes(undefined)) return { name: text };
  return { name: name.trim(), flags: Object.assign({}, ...found) as Flags };
}

export function writeFlags({ poolKind, repeats, ends, hidden, section, heads, isPlain }: Flags): string {
  const words = [
    poolKind,
    section && (section === "enemy" ? "foe" : "threat"),
    heads && `${heads} standing`,
    repeats && "repeats",
    ends && "ends",
    hidden && "hidden",
    isPlain && "no suspense",
  ].filter(Boolean);
  return words.length > 0 ? ` (${words.join(", ")})` : "";
}
