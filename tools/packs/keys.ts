import { createHash } from "node:crypto";

export { keyFromName } from "../../src/convert/key-from-name.ts";

export const KEY_PATTERN = /^[a-z0-9]+(-[a-z0-9]+)*$/;

const ID_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
const ID_LENGTH = 16;

/** Worlds link to these ids, so the way they are derived must never change. */
export function idFor(kind: string, key: string): string {
  const bytes = createHash("sha256").update(`${kind}:${key}`).digest().subarray(0, ID_LENGTH);
  return Array.from(bytes, (byte) => ID_LETTERS.charAt(byte % ID_LETTERS.length)).join("");
}
