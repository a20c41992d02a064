/** A square, a circle or a diamond, which is hollow if minor and holds a solid copy of itself if major. */
import {
  between,
  type Box,
  boxOf,
  distance,
  overlap,
  segmentsOf,
  shifted,
  toward,
  type Trace,
  traceOf,
} from "../../rules/geometry.ts";
import { isPointKind, isRoomKind, type Mark, type Spot, spotOf } from "../../rules/marks.ts";
import type { Inked, Shown, Surroundings } from "./layers.ts";
import { boxAround, type Lettering, widthOf, written } from "./lettering.ts";
import { COLOURS, dot, Hand, ring, wash } from "./pen.ts";
import { banner, deadTree, house, ruin, skull, stones, tower } from "./sketches.ts";

type Shaped = Pick<Mark, "kind" | "size">;

export const radiusOf = ({ kind, size }: Shaped): number => (isRoomKind(kind) ? 24 : 10) * (size === "major" ? 1.3 : 1);

const isPerilous = ({ kind }: Shaped): boolean => kind === "danger" || kind === "hazard";

function asterisk(hand: Hand, spot: Spot, radius: number): string {
  const rays = [0, 1, 2].map((turn) => Math.PI / 2 + (turn * Math.PI) / 3 + hand.within(-0.08, 0.08));
  return rays.map((angle) => hand.stroke([toward(spot, angle, -radius), toward(spot, angle, radius)], 3.4)).join("");
}

export function symbolOf(hand: Hand, mark: Shaped, spot: Spot, radius = radiusOf(mark)): string {
  const { kind, size } = mark;
  if (kind === "curiosity") return dot(spot, radius, COLOURS.paper) + asterisk(hand, spot, radius * 1.4);
  if (kind === "building") return house(hand, shifted(spot, [0, radius]), radius / 9);
  const isRound = kind === "site" || kind === "nature";
  const turn = (isPerilous(mark) ? 0 : Math.PI / 4) + hand.within(-0.06, 0.06);
  const shape = (scale: number): Trace =>
    isRound
      ? ring(spot, 20, (angle) => scale * radius * (1.05 + 0.04 * Math.sin(2 * angle)), turn)
      : ring(spot, 4, () => scale * radius * 1.35, turn);
  const [outline, colour] = [shape(1), isPerilous(mark) ? COLOURS.red : COLOURS.ink];
  return [
    wash(outline, "#faf2dc"),
    isRound ? hand.stroke([...outline, ...outline.slice(1, 4)], 2.9, colour) : hand.sides(outline, 2.9, colour),
    size === "major" ? wash(shape(0.52), colour) : "",
  ].join("");
}

/** The picture over a region's point. */
function vignetteOf(hand: Hand, { kind, size }: Shaped, foot: Spot): string {
  const isMajor = size === "major";
  const at = (across: number, up: number): Spot => shifted(foot, [across, -up]);
  if (kind === "site") return isMajor ? ruin(hand, foot, 1.25) : stones(hand, foot, 0.95);
  if (kind === "danger") return isMajor ? skull(hand, foot, 1.3) : deadTree(hand, foot, 1);
  if (kind !== "settlement") return "";
  const houses = isMajor
    ? [
        house(hand, at(-17, 13), 0.95),
        tower(hand, at(5, 6), 1.1),
        house(hand, at(26, 2), 1),
        house(hand, at(-22, -1), 1.05),
      ]
    : [house(hand, at(11, 6), 0.9), house(hand, at(-8, 0), 1)];
  return houses.join("");
}

const letteringOf = (mark: Shaped): Lettering => ({
  size: mark.size === "major" && mark.kind !== "building" ? 23 : 20,
  isBold: mark.size === "major",
  colour: isPerilous(mark) ? COLOURS.red : COLOURS.ink,
});

const CAPTION: Lettering = { size: 12, spacing: 1.5, isBold: true, colour: COLOURS.sepia };

/** The symbol and the picture over it. */
export function bodyOf(mark: Mark): Box {
  const box = boxOf(mark.spots, radiusOf(mark) * 1.4);
  if (mark.kind !== "settlement" && mark.kind !== "site" && mark.kind !== "danger") return box;
  const [wider, higher] = mark.size === "major" ? [20, 50] : [10, 32];
  return { ...box, left: box.left - wider, right: box.right + wider, top: box.top - higher };
}

const SAMPLE_GAP = 6;

/** How much of another mark a label would lie on, as a length. To cross a line is better than to run along it. */
function coveredBy(box: Box, other: Mark): number {
  if (isPointKind(other.kind)) return overlap(box, bodyOf(other)) ? box.right - box.left : 0;
  if (other.kind === "area") return 0;
  const margin = other.kind === "barrier" ? 14 : 3;
  const covered = segmentsOf(traceOf(other)).map(([a, b]) => {
    if (!overlap(box, boxOf([a, b], margin))) return 0;
    const steps = Math.ceil(distance(a, b) / SAMPLE_GAP) || 1;
    const samples = Array.from({ length: steps }, (_, step) => between(a, b, (step + 0.5) / steps));
    return (samples.filter((spot) => overlap(box, boxOf([spot], margin))).length * distance(a, b)) / steps;
  });
  return covered.reduce((sum, length) => sum + length, 0);
}

/** Under the point, or else to whichever side is the least crowded. */
export function labelPlace(mark: Shown, { near, paper }: Surroundings): { spot: Spot; box: Box } {
  const lettering = letteringOf(mark);
  const [radius, half] = [radiusOf(mark) * 1.4, widthOf(mark.label, lettering) / 2];
  const [under, aside] = [radius + lettering.size * 0.85, radius + half + 6];
  const besideBody = bodyOf(mark).right - spotOf(mark)[0] + half + 4;
  const raised = -14 - (mark.caption ? CAPTION.size : 0);
  const offsets: Spot[] = [
    [0, under],
    [aside, 7],
    [-aside, 7],
    [half + 8, under],
    [-half - 8, under],
    [besideBody, raised],
    [-besideBody, raised],
  ];
  const places = offsets.map((offset) => {
    const spot = shifted(spotOf(mark), offset);
    const box = boxAround(mark.label, spot, lettering);
    if (mark.caption) box.bottom += CAPTION.size;
    const covered = near.reduce((sum, other) => sum + (other.id === mark.id ? 0 : coveredBy(box, other)), 0);
    const overhang = Math.max(
      0,
      paper.left - box.left,
      box.right - paper.right,
      paper.top - box.top,
      box.bottom - paper.bottom,
    );
    return { spot, box, crowding: covered + overhang * 20 + distance(spot, spotOf(mark)) / 10 };
  });
  return places.reduce((best, next) => (next.crowding < best.crowding ? next : best));
}

export function inkPoint(mark: Shown, surroundings: Surroundings): Inked {
  const [hand, spot] = [new Hand(mark.id), spotOf(mark)];
  const isGrand = mark.kind === "building" && mark.size === "major";
  const label = labelPlace(mark, surroundings).spot;
  return {
    points: [
      vignetteOf(hand, mark, shifted(spot, [0, -radiusOf(mark) * 1.35 - 3])),
      isGrand ? tower(hand, shifted(spot, [13, 8]), 1.1) : "",
      symbolOf(hand, mark, spot),
    ].join(""),
    words: written(mark.label, label, letteringOf(mark)) + written(mark.caption, shifted(label, [0, 15]), CAPTION),
  };
}

export function inkParty(point: Mark): string {
  const { left } = bodyOf(point);
  return banner(new Hand("party"), [left - 4, spotOf(point)[1] - 8], 1);
}
