export interface Color {
  name: string;
  /** As `#rrggbb`, or blank where only the name is known. */
  shade: string;
}

/** Reads a monster's colors, such as `Rust (#b7410e), Bone White`. */
export const readPalette = (colors: string): Color[] =>
  colors.split(",").flatMap((written) => {
    const [given = "", shade = ""] = /\(?(#[\da-f]{6})\b\)?/i.exec(written) ?? [];
    const name = written.replace(given, "").trim();
    return name || shade ? { name, shade } : [];
  });
