/** A whole map, as SVG. */
import { type Box, boxOf, overlap } from "../../rules/geometry.ts";
import { isPointKind, isWay, type Mark } from "../../rules/marks.ts";
import { type Frame, inkFrame, inkParchment, sheetAround } from "./frame.ts";
import { inkArea, inkBarrier, inkOutline } from "./land.ts";
import { type Inked, type Layer, LAYERS, type Shown } from "./layers.ts";
import { asText } from "./lettering.ts";
import { faded } from "./pen.ts";
import { inkParty, inkPoint } from "./points.ts";
import { inkWay } from "./ways.ts";

export interface Picture {
  frame: Frame;
  marks: Shown[];
  party: Mark | undefined;
}

export const TYPEFACE = "'Zilla Slab', Georgia, serif";

/** All that a mark may ink, or must keep clear of. */
export function reachOf({ kind, spots, label }: Mark): Box {
  if (!isPointKind(kind)) return boxOf(spots, 50);
  const [box, aside] = [boxOf(spots, 60), label.length * 11];
  return { ...box, left: box.left - aside, right: box.right + aside };
}

export function inkMark(mark: Shown, { marks, frame: { paper, prefix } }: Picture): Inked {
  const { kind, hidden } = mark;
  const reach = reachOf(mark);
  const near = marks.filter((other) => other.id !== mark.id && overlap(reach, boxOf(other.spots, 60)));
  const inkLand = kind === "area" ? inkArea : kind === "barrier" ? inkBarrier : inkOutline;
  const inked = (isPointKind(kind) ? inkPoint : isWay(kind) ? inkWay : inkLand)(mark, { near, paper, prefix });
  return hidden ? Object.fromEntries(Object.entries(inked).map(([layer, ink]) => [layer, faded(ink, 0.55)])) : inked;
}

export const clipOf = (layer: Layer, prefix: string): string =>
  LAYERS.indexOf(layer) < LAYERS.indexOf("points") ? ` clip-path="url(#${asText(prefix)}-within)"` : "";

export const sizeOf = ({ frame }: Picture): { width: number; height: number } => {
  const { left, top, right, bottom } = sheetAround(frame.paper);
  return { width: right - left, height: bottom - top };
};

/** A file that needs nothing else, if `fonts` holds its typeface. */
export function asSvg(picture: Picture, fonts = ""): string {
  const { frame, marks, party } = picture;
  const [{ left, top }, { width, height }] = [sheetAround(frame.paper), sizeOf(picture)];
  const inked = marks.map((mark) => inkMark(mark, picture));
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${left} ${top} ${width} ${height}" font-family="${TYPEFACE}">`,
    `<title>${asText(frame.title)}</title><style>${fonts}</style>`,
    inkParchment(frame),
    ...LAYERS.map((layer) => `<g${clipOf(layer, frame.prefix)}>${inked.map((each) => each[layer] ?? "").join("")}</g>`),
    party ? inkParty(party) : "",
    inkFrame(frame),
    "</svg>",
  ].join("\n");
}
