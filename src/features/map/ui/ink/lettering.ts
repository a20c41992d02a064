/** Labels, which stay text. */
import { type Box, toward } from "../../rules/geometry.ts";
import type { Spot } from "../../rules/marks.ts";
import { COLOURS, pathOf, rounded } from "./pen.ts";

export interface Lettering {
  size: number;
  colour?: string;
  isBold?: boolean;
  /** Upright and spaced, as for capitals. */
  spacing?: number;
}

/** XML has no way to write a control character. */
export const asText = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, " ").replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Near enough, for keeping things apart. */
export const widthOf = (text: string, { size, spacing }: Lettering): number =>
  text.length * (spacing === undefined ? size * 0.49 : size * 0.62 + spacing);

function attributesOf({ size, colour = COLOURS.ink, isBold, spacing }: Lettering, hasHalo: boolean): string {
  const face = spacing === undefined ? (isBold ? "" : ' font-style="italic"') : ` letter-spacing="${spacing}"`;
  const halo = ` stroke="${COLOURS.paper}" stroke-opacity="0.8" stroke-width="5" stroke-linejoin="round" paint-order="stroke"`;
  return `font-size="${rounded(size)}" color="${colour}" fill="currentColor" text-anchor="middle"${isBold ? ' font-weight="700"' : ""}${face}${hasHalo ? halo : ""}`;
}

/** `spot` is the middle of the baseline. */
export const written = (text: string, [x, y]: Spot, lettering: Lettering, hasHalo = true): string =>
  text && `<text x="${rounded(x)}" y="${rounded(y)}" ${attributesOf(lettering, hasHalo)}>${asText(text)}</text>`;

export function boxAround(text: string, [x, y]: Spot, lettering: Lettering): Box {
  const half = widthOf(text, lettering) / 2;
  return { left: x - half, right: x + half, top: y - lettering.size * 0.8, bottom: y + lettering.size * 0.25 };
}

interface Arc {
  /** Unique in the page. */
  id: string;
  middle: Spot;
  angle: number;
  /** How far the ends of the text fall below its middle. */
  sag: number;
  hasHalo?: boolean;
}

export function writtenOnArc(
  text: string,
  { id, middle, angle, sag, hasHalo = true }: Arc,
  lettering: Lettering,
): string {
  if (!text) return "";
  const half = widthOf(text, lettering) / 2;
  // Twice as long as the text, since letters that do not fit are left out.
  const arc = Array.from({ length: 33 }, (_, step) => {
    const along = (step - 16) / 8;
    return toward(toward(middle, angle, along * half), angle + Math.PI / 2, sag * along * along);
  });
  const content = `<textPath href="#${asText(id)}" startOffset="50%">${asText(text)}</textPath>`;
  return `<path id="${asText(id)}" d="${pathOf(arc)}" fill="none"/><text ${attributesOf(lettering, hasHalo)}>${content}</text>`;
}
