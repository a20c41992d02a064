const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
const ID_LENGTH = 16;
const FNV_OFFSET = 0x6c62272e07bb014262b821756295c58dn;
const FNV_PRIME = 0x1000000000000000000013bn;

export const randomId = (): string => foundry.utils.randomID();

/** A document id that every browser works out alike from the same parts (128-bit FNV-1a). */
export function derivedId(...parts: (string | number)[]): string {
  let hash = FNV_OFFSET;
  for (const byte of new TextEncoder().encode(parts.join("\n"))) {
    hash = BigInt.asUintN(128, (hash ^ BigInt(byte)) * FNV_PRIME);
  }
  const base = BigInt(ALPHABET.length);
  let id = "";
  for (; id.length < ID_LENGTH; hash /= base) id += ALPHABET.charAt(Number(hash % base));
  return id;
}
