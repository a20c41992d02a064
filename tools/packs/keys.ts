import { createHash } from "node:crypto";
import { editionsIn, FIRST_EDITION } from "../../src/rules/editions.ts";

export { keyFromName } from "../../src/convert/key-from-name.ts";

export const KEY_PATTERN = /^[a-z0-9]+(-[a-z0-9]+)*$/;

const ID_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
const ID_LENGTH = 16;

/**
 * Worlds link to these ids, so the way they are derived must never change. An entry that the first edition lacks also
 * has its own edition in its id, and so can share a key with one that it has.
 */
export function idFor(kind: string, key: string, editions?: readonly string[]): string {
  const [earliest = FIRST_EDITION] = editionsIn(editions);
  const name = earliest === FIRST_EDITION ? key : `${key}@${earliest}`;
  const bytes = createHash("sha256").update(`${kind}:${name}`).digest().subarray(0, ID_LENGTH);
  return Array.from(bytes, (byte) => ID_LETTERS.charAt(byte % ID_LETTERS.length)).join("");
}
