/** The key that a name stands for: "Thieves' Cant" and "thieves-cant" give the same one. */
export function keyFromName(name: string): string {
  return name
    .normalize("NFKD")
    .replace(/[\p{Mark}'’]/gu, "")
    .toLowerCase()
    .replace(/[^\p{Letter}\p{Number}]+/gu, "-")
    .replace(/^-|-$/g, "");
}
