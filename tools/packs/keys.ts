import { createHash } from "node:crypto";

export const KEY_PATTERN = /^[a-z0-9]+(-[a-z0-9]+)*$/;

/** The key that a file's name stands for: "Thieves' Cant" and "thieves-cant" give the same one. */
export function keyFromName(name: string): string {
  return name
    .normalize("NFKD")
    .replace(/[\p{Mark}'’]/gu, "")
    .toLowerCase()
    .replace(/[^\p{Letter}\p{Number}]+/gu, "-")
    .replace(/^-|-$/g, "");
}

const ID_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
const ID_LENGTH = 16;

/** Worlds link to these ids, so the way they are derived must never change. */
export function idFor(kind: string, key: string): string {
  const bytes = createHash("sha256").update(`${kind}:${key}`).digest().subarray(0, ID_LENGTH);
  return Array.from(bytes, (byte) => ID_LETTERS.charAt(byte % ID_LETTERS.length)).join("");
}
