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

/** Below this spread between its channels, out of 255, a shade is a grey. */
const LEAST_CHROMA = 16;

/** Where a `#rrggbb` lies on the colour wheel, in degrees. A grey lies nowhere. */
export function hueOfShade(shade: string): number | undefined {
  const [red = 0, green = 0, blue = 0] = (shade.match(/[\da-f]{2}/gi) ?? []).map((pair) => parseInt(pair, 16));
  if (Math.max(red, green, blue) - Math.min(red, green, blue) < LEAST_CHROMA) return undefined;
  const angle = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  return Math.round((angle * 180) / Math.PI + 360) % 360;
}
