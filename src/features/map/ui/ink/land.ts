/** Areas, barriers and a town's outline. The plain ones are the book's: hatching, and a thick line between two bars. */
import {
  type Box,
  boxOf,
  crossingsOf,
  distance,
  isInside,
  lengthOf,
  nearestOn,
  overlap,
  QUARTER,
  stationsEvery,
  toward,
  type Trace,
  traceOf,
} from "../../rules/geometry.ts";
import type { Spot, Terrain } from "../../rules/marks.ts";
import { type Clearing, clearingOf } from "./clearings.ts";
import type { Inked, Shown, Surroundings } from "./layers.ts";
import { boxAround, type Lettering, widthOf, writtenOnArc } from "./lettering.ts";
import { band, beside, COLOURS, dot, faded, Hand, ring, wash } from "./pen.ts";
import { boulder, hill, house, mountain, oak, pine, reeds, type Sketch, waves } from "./sketches.ts";
import { writtenAlong } from "./ways.ts";

/** A vast area is sketched more thinly, so that it never takes long to draw. */
const MOST_SKETCHES = 500;

interface Cover {
  colour: string;
  sketches: Sketch[];
  gap: number;
  /** Half of a sketch's height. */
  radius: number;
}

const COVERS: Record<Exclude<Terrain, "plain">, Cover> = {
  forest: { colour: COLOURS.leaf, sketches: [oak, oak, pine], gap: 25, radius: 13 },
  hills: { colour: COLOURS.ochre, sketches: [hill], gap: 54, radius: 15 },
  mountains: { colour: COLOURS.shade, sketches: [mountain], gap: 54, radius: 25 },
  marsh: { colour: "#a3b590", sketches: [reeds], gap: 46, radius: 11 },
  water: { colour: COLOURS.water, sketches: [waves], gap: 66, radius: 12 },
  cliffs: { colour: COLOURS.shade, sketches: [boulder], gap: 44, radius: 10 },
  wall: { colour: COLOURS.stone, sketches: [house], gap: 44, radius: 13 },
};

/** Each spot has a hand of its own, so that a new point clears some trees and leaves the others as they were. */
function sketchesAt(mark: Shown, spots: Trace, cover: Cover, isClear: Clearing): string {
  const { sketches, gap, radius } = cover;
  return spots
    .map((spot, place) => {
      const hand = new Hand(`${place} ${mark.id}`);
      return { hand, middle: hand.near(spot, gap * 0.26) };
    })
    .filter(({ middle }) => isClear(middle, radius))
    .sort((a, b) => a.middle[1] - b.middle[1])
    .map(({ hand, middle: [x, y] }) =>
      sketches[Math.floor(hand.within(0, sketches.length))]?.(hand, [x, y + radius], hand.within(0.8, 1.15)),
    )
    .join("");
}

function gridOver({ left, top, right, bottom }: Box, least: number, most: number): Spot[] {
  const gap = Math.max(
    least,
    Math.sqrt(((right - left) * (bottom - top)) / most),
    (right - left + bottom - top) / most,
  );
  const spots: Spot[] = [];
  for (let y = top, row = 0; y < bottom; y += gap * 0.72, row++)
    for (let x = left + (row % 2) * gap * 0.55; x < right; x += gap * 1.1) spots.push([x, y]);
  return spots;
}

export function hatching(hand: Hand, shore: Trace, gap = 15): string {
  const { left, top, right, bottom } = boxOf(shore, 5);
  const [height, lines] = [bottom - top, [] as string[]];
  for (let x = left; x < right + height; x += Math.max(gap, (right - left + height) / 120)) {
    const ends = crossingsOf(
      [
        [x, top],
        [x - height, bottom],
      ],
      shore,
    ).sort((a, b) => a[1] - b[1]);
    for (let at = 0; at + 1 < ends.length; at += 2)
      lines.push(
        hand.stroke(
          ends.slice(at, at + 2).map((end) => hand.near(end, gap / 6)),
          1.1,
          COLOURS.sepia,
        ),
      );
  }
  return faded(lines.join(""), 0.6) + hand.stroke(shore, 1.6, COLOURS.sepia);
}

/** As near to the middle as the other marks allow. */
function areaLabel(mark: Shown, surroundings: Surroundings): { box: Box; words: string } {
  const [shore, text] = [traceOf(mark), [mark.label.toLocaleUpperCase(), mark.caption].filter(Boolean).join(" · ")];
  const [whole, { paper }] = [boxOf(shore), surroundings];
  const box = {
    ...{ left: Math.max(whole.left, paper.left), right: Math.min(whole.right, paper.right) },
    ...{ top: Math.max(whole.top, paper.top), bottom: Math.min(whole.bottom, paper.bottom) },
  };
  const colour = mark.terrain === "water" ? COLOURS.deep : COLOURS.sepia;
  const size = Math.max(14, Math.min(21, (box.right - box.left) / (text.length || 1)));
  const lettering: Lettering = { size, spacing: size / 6, isBold: true, colour };
  const [half, isClear] = [widthOf(text, lettering) / 2, clearingOf(surroundings)];
  const middle: Spot = [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
  const faultsAt = ([x, y]: Spot): number =>
    [-1, -0.75, -0.5, -0.25, 0, 0.25, 0.5, 0.75, 1]
      .map((share): Spot => [x + share * half, y - size / 3])
      .reduce(
        (sum, spot) =>
          sum + Number(!isInside(shore, spot) || !overlap(boxOf([spot]), box)) + 2 * Number(!isClear(spot, size)),
        0,
      );
  const { spot } = [middle, ...gridOver(box, 24, 150)]
    .map((each) => ({ spot: each, cost: faultsAt(each) * 150 + distance(each, middle) }))
    .reduce((best, next) => (next.cost < best.cost ? next : best));
  const arc = {
    id: `${surroundings.prefix}-${mark.id}`,
    middle: spot,
    angle: 0,
    sag: half / 14,
    hasHalo: mark.terrain !== "water",
  };
  return { box: boxAround(text, spot, lettering), words: writtenOnArc(text, arc, lettering) };
}

function lake(hand: Hand, shore: Trace): string {
  const [first] = stationsEvery(shore, 50);
  const inward = first && isInside(shore, toward(first.spot, first.angle + QUARTER, 6)) ? 1 : -1;
  const ripple = (by: number): Trace => beside(shore, () => inward * by, 9).map((spot) => hand.near(spot, 0.3));
  const ragged = hand.wander(shore, 2.6, 60);
  return [
    band(shore, 14, COLOURS.ochre, 0.3),
    wash(ragged, "#c3d6cb"),
    band(ripple(8), 12, COLOURS.water, 0.65),
    hand.stroke(ragged, 2.4),
    faded(hand.stroke(hand.wander(ripple(8), 1.6, 60), 1, COLOURS.deep), 0.7),
    faded(hand.dashes(ripple(17), 0.9, 26, COLOURS.deep), 0.5),
  ].join("");
}

export function inkArea(mark: Shown, surroundings: Surroundings): Inked {
  const [hand, shore, terrain] = [new Hand(mark.id), traceOf(mark), mark.terrain || "plain"];
  const { box, words } = areaLabel(mark, surroundings);
  if (terrain === "plain") return { washes: wash(shore, COLOURS.ochre, 0.16) + hatching(hand, shore), words };

  const cover = COVERS[terrain];
  const isClear = clearingOf(surroundings, mark.label ? [box] : []);
  const lakes = surroundings.near.filter((other) => other.kind === "area" && other.terrain === "water").map(traceOf);
  const belongs = (spot: Spot): boolean =>
    isInside(shore, spot) &&
    (terrain === "water" ? nearestOn(shore, spot).gap > 34 : !lakes.some((other) => isInside(other, spot)));
  const spots = gridOver(boxOf(shore), cover.gap, MOST_SKETCHES);
  const sketches = sketchesAt(mark, spots, cover, (spot, radius) => belongs(spot) && isClear(spot, radius));
  if (terrain === "water") return { land: lake(hand, shore) + sketches, words };
  const coats = [14, 9, 5].map((by) => wash(hand.wander(shore, by, 150), cover.colour, 0.15));
  return { washes: coats.join(""), land: sketches, words };
}

export function plainBarrier(hand: Hand, trace: Trace): string {
  const ends = stationsEvery(trace, 5).filter((_, at, all) => at === 0 || at === all.length - 1);
  const bars = ends.map(({ spot, angle }) => [-10, 10].map((across) => toward(spot, angle + QUARTER, across)));
  return hand.stroke(trace, 7) + bars.map((bar) => hand.stroke(bar, 4.5)).join("");
}

/** It widens from its source, which is where it was begun. */
function river(hand: Hand, trace: Trace): string {
  const course = hand.wander(trace, 4.5, 130);
  const [left = [], right = []] = [-1, 1].map((side) => beside(course, (share) => side * (2 + 7 * Math.sqrt(share))));
  return wash([...left, ...right.toReversed()], "#b1cdc7") + hand.stroke(left, 1.9) + hand.stroke(right, 1.4);
}

function cliffs(hand: Hand, trace: Trace): string {
  const edge = hand.wander(trace, 2.5, 45);
  const faces = stationsEvery(trace, 6).map(({ spot, angle }) =>
    hand.stroke(
      [1, hand.within(9, 22)].map((down) => toward(spot, angle + QUARTER, down)),
      1.3,
    ),
  );
  return (
    band(
      beside(trace, () => 8),
      16,
      COLOURS.shade,
      0.5,
    ) +
    faces.join("") +
    hand.stroke(edge, 3)
  );
}

function wall(hand: Hand, trace: Trace, towers: Trace): string {
  const faces = [-4, 4].map((by) =>
    hand.stroke(
      beside(trace, () => by, 4),
      2,
    ),
  );
  const turrets = towers.map((spot) => {
    const round = ring(spot, 14, () => 11);
    return wash(round, COLOURS.stone) + hand.stroke([...round, ...round.slice(1, 3)], 2.4) + dot(spot, 2.5);
  });
  return [band(trace, 8, COLOURS.shade), ...faces, hand.dashes(trace, 2.5, 7), ...turrets].join("");
}

function barrierOf(mark: Shown, surroundings: Surroundings): string {
  const [hand, trace, terrain] = [new Hand(mark.id), traceOf(mark), mark.terrain || "plain"];
  if (terrain === "plain") return plainBarrier(hand, trace);
  if (terrain === "water") return river(hand, trace);
  if (terrain === "cliffs") return cliffs(hand, trace);
  if (terrain === "wall") return wall(hand, trace, mark.spots);
  const cover = COVERS[terrain];
  const spots = stationsEvery(trace, Math.max(cover.gap * 0.42, lengthOf(trace) / MOST_SKETCHES)).map(
    ({ spot, angle }, at) => toward(spot, angle + QUARTER, (at % 2 ? 0.36 : -0.36) * cover.gap),
  );
  const coats = [1.9, 1.4, 0.9].map((width) => band(hand.wander(trace, 9, 120), cover.gap * width, cover.colour, 0.07));
  const isClear = clearingOf(surroundings);
  return coats.join("") + sketchesAt(mark, spots, cover, (spot, radius) => isClear(spot, radius * 0.6));
}

const LABEL_LIFTS: Partial<Record<Shown["terrain"], number>> = { forest: 34, hills: 44, mountains: 58, marsh: 38 };

export function inkBarrier(mark: Shown, surroundings: Surroundings): Inked {
  const isWater = mark.terrain === "water";
  const lettering = isWater
    ? { size: 18, colour: COLOURS.deep }
    : { size: 17, spacing: 3, isBold: true, colour: COLOURS.sepia };
  const shown = isWater ? mark : { ...mark, label: mark.label.toLocaleUpperCase() };
  const lift = LABEL_LIFTS[mark.terrain] ?? 17;
  return { land: barrierOf(mark, surroundings), words: writtenAlong(shown, surroundings, lift, lettering) };
}

export function inkOutline(mark: Shown, surroundings: Surroundings): Inked {
  const [hand, trace] = [new Hand(mark.id), traceOf(mark)];
  return {
    washes: wash(trace, COLOURS.ochre, 0.2),
    land: mark.terrain === "wall" ? wall(hand, trace, mark.spots) : hand.sides(trace, 2.6),
    words: writtenAlong({ ...mark, spots: mark.spots.slice(0, 2) }, surroundings, 18, {
      size: 17,
      colour: COLOURS.sepia,
    }),
  };
}
