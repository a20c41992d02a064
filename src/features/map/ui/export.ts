/** A map as a file, with only what the players know, so that it can be a scene's background. */
import { SYSTEM_ID } from "../../../platform/system.ts";
import { refuse } from "../../../rules/refusal.ts";
import { openMarksOn } from "../data/contents.ts";
import type { MapActor } from "../data/map.ts";
import { asSvg, sizeOf } from "./ink/picture.ts";
import { pictureOf } from "./showing.ts";

const FACES = [
  [400, "italic"],
  [700, "normal"],
] as const;
const PNG_SCALE = 2.5;
/** The longest side that every graphics card can show as a background. */
const MOST_PIXELS = 8192;

/** A picture may fetch nothing, so the typeface goes inside it. */
async function embeddedFonts(): Promise<string> {
  const faces = FACES.map(async ([weight, style]) => {
    const response = await fetch(`systems/${SYSTEM_ID}/fonts/zilla-slab-latin-${weight}-${style}.woff2`);
    const bytes = Array.from(new Uint8Array(await response.arrayBuffer()), (byte) => String.fromCharCode(byte));
    return `@font-face{font-family:"Zilla Slab";font-weight:${weight};font-style:${style};src:url(data:font/woff2;base64,${btoa(bytes.join(""))})}`;
  });
  return (await Promise.all(faces)).join("");
}

async function asPng(svg: Blob, { width, height }: { width: number; height: number }): Promise<Blob | null> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(PNG_SCALE, MOST_PIXELS / Math.max(width, height));
  const canvas = Object.assign(document.createElement("canvas"), { width: width * scale, height: height * scale });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

export async function exportMap(map: MapActor, format: string, showsParty: boolean): Promise<void> {
  const picture = { ...pictureOf(map, openMarksOn(map), "map"), ...(!showsParty && { party: undefined }) };
  const svg = new Blob([asSvg(picture, await embeddedFonts())], { type: "image/svg+xml" });
  const file = (format === "png" ? await asPng(svg, sizeOf(picture)) : svg) ?? refuse("NotStored", { name: map.name });
  const download = `${map.name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "map"}.${format}`;
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
