/** The parchment under a map, and its border, title, compass and key. */
import { type Box, distance, shifted, stationsEvery, toward, type Trace } from "../../rules/geometry.ts";
import { isNotchKind, isPointKind, type Kind, type Size, type Spot } from "../../rules/marks.ts";
import { hatching, plainBarrier } from "./land.ts";
import { asText, type Lettering, widthOf, written, writtenOnArc } from "./lettering.ts";
import { band, COLOURS, dot, faded, Hand, pathOf, ring, wash } from "./pen.ts";
import { symbolOf } from "./points.ts";
import { lineOf, notchOf } from "./ways.ts";

export interface Frame {
  /** Within the border. */
  paper: Box;
  title: string;
  key: { kind: Kind; label: string }[];
  north: string;
  /** Where the compass stands, if there is a free corner. */
  compass: Spot | undefined;
  prefix: string;
}

export const sheetAround = ({ left, top, right, bottom }: Box): Box => ({
  left: left - 40,
  top: top - 56,
  right: right + 40,
  bottom: bottom + 64,
});

const cornersOf = ({ left, top, right, bottom }: Box, out = 0): Trace => [
  [left - out, top - out],
  [right + out, top - out],
  [right + out, bottom + out],
  [left - out, bottom + out],
  [left - out, top - out],
];

export function freeCorner(paper: Box, taken: Trace): Spot | undefined {
  const [, ...corners] = cornersOf(paper, -85);
  return [corners[1], corners[2], corners[0], corners[3]].find(
    (corner) => corner && taken.every((spot) => distance(spot, corner) > 85),
  );
}

export function inkParchment({ paper, prefix }: Frame): string {
  const [hand, sheet, id] = [new Hand("parchment"), sheetAround(paper), asText(prefix)];
  const anywhere = (): Spot => [
    hand.within(sheet.left + 9, sheet.right - 9),
    hand.within(sheet.top + 9, sheet.bottom - 9),
  ];
  const edge = stationsEvery(cornersOf(sheet, -4), 14).map(({ spot }) =>
    hand.near(spot, hand.within(0, 1) < 0.06 ? 4 : 1.2),
  );
  const stain = (): string => {
    const radius = hand.within(50, 190);
    const spot: Spot = [
      hand.within(sheet.left + radius, sheet.right - radius),
      hand.within(sheet.top + radius, sheet.bottom - radius),
    ];
    return dot(spot, radius, `url(#${id}-stain)`);
  };
  const fibre = (): string => {
    const spot = anywhere();
    return pathOf([spot, hand.near(spot, 4)]);
  };
  const [middleX, middleY] = [(sheet.left + sheet.right) / 2, (sheet.top + sheet.bottom) / 2];
  const folds: Trace[] = [
    [
      [middleX, sheet.top + 6],
      [middleX + 3, sheet.bottom - 6],
    ],
    [
      [sheet.left + 6, middleY],
      [sheet.right - 6, middleY - 3],
    ],
  ];
  const tint = (offset: number, opacity: number): string =>
    `<stop offset="${offset}" stop-color="#9c6b2c" stop-opacity="${opacity}"/>`;
  return [
    `<defs><radialGradient id="${id}-age" r="0.74">${tint(0.55, 0)}${tint(0.85, 0.16)}${tint(1, 0.4)}</radialGradient>`,
    `<radialGradient id="${id}-stain">${tint(0, 0.09)}${tint(1, 0)}</radialGradient>`,
    `<clipPath id="${id}-within"><path d="${pathOf(cornersOf(paper))}Z"/></clipPath></defs>`,
    wash(edge, COLOURS.paper),
    wash(edge, `url(#${id}-age)`),
    ...Array.from({ length: 14 }, stain),
    `<path d="${Array.from({ length: 700 }, fibre).join("")}" stroke="${COLOURS.sepia}" stroke-width="0.7" opacity="0.16"/>`,
    ...folds.map((fold) => band(fold, 1.5, COLOURS.sepia, 0.09) + band(fold, 12, COLOURS.sepia, 0.025)),
    band(edge, 2, COLOURS.sepia, 0.4),
  ].join("");
}

function compassAt(hand: Hand, spot: Spot, north: string): string {
  const needle = (angle: number, length: number, colour: string): string => {
    const [tip, left, right] = [
      toward(spot, angle, length),
      toward(spot, angle - 0.78, length / 4.6),
      toward(spot, angle + 0.78, length / 4.6),
    ];
    return wash([spot, left, tip], "#faf2dc") + wash([spot, right, tip], colour) + hand.stroke([left, tip, right], 1.3);
  };
  const angles = [0, 1, 2, 3].map((quarter) => ((quarter - 1) * Math.PI) / 2);
  return [
    ...[30, 35].map((radius) =>
      hand.stroke(
        ring(spot, 36, () => radius),
        radius > 30 ? 1.8 : 1,
      ),
    ),
    ...angles.map((angle) => needle(angle + Math.PI / 4, 33, COLOURS.sepia)),
    ...angles.map((angle, place) => needle(angle, 52, place === 0 ? COLOURS.red : COLOURS.ink)),
    dot(spot, 3, COLOURS.paper),
    written(north, shifted(spot, [0, -57]), { size: 17, isBold: true }),
  ].join("");
}

function ribbon(hand: Hand, { paper, title, prefix }: Frame): string {
  const size = Math.min(30, ((paper.right - paper.left) * 1.1) / (title.length || 1));
  const lettering: Lettering = { size, spacing: size / 10, isBold: true };
  const half = widthOf(title, lettering) / 2 + 34;
  const at = (across: number, down: number): Spot => [
    (paper.left + paper.right) / 2 + across,
    paper.top - 18 + down + 9 * (across / half) ** 2,
  ];
  const edge = (down: number): Trace => Array.from({ length: 21 }, (_, step) => at((step / 10 - 1) * half, down));
  const cloth = [...edge(-25), ...edge(25).toReversed(), at(-half, -25)];
  const tails = [-1, 1].map((side) => {
    const tail = [
      [-18, -12],
      [50, -18],
      [32, 8],
      [52, 30],
      [-18, 37],
      [-18, -12],
    ].map(([out = 0, down = 0]) => at(side * (half + out), down));
    const fold = [at(side * half, 25), at(side * (half - 18), 37), at(side * (half - 18), 25)];
    return wash(tail, COLOURS.roof) + hand.stroke(tail, 2) + wash(fold, COLOURS.ink);
  });
  const arc = { id: `${prefix}-title`, middle: at(0, size / 3), angle: 0, sag: 7, hasHalo: false };
  return [
    ...tails,
    wash(cloth, "#faf2dc"),
    hand.stroke(cloth, 2.3),
    writtenOnArc(title.toLocaleUpperCase(), arc, lettering),
  ].join("");
}

/** A mark as it stands in the key, and on its button: about 36 wide and 26 high. */
export function sampleOf(kind: Kind, spot: Spot, size: Size = "minor"): string {
  const hand = new Hand(kind);
  const line = [shifted(spot, [-17, 0]), shifted(spot, [17, 0])];
  if (isPointKind(kind)) return symbolOf(hand, { kind, size }, spot, 8.5);
  if (isNotchKind(kind)) return hand.stroke(line, 2) + notchOf(hand, kind, { spot, angle: 0 });
  if (kind === "barrier") return plainBarrier(hand, line);
  if (kind === "area")
    return hatching(
      hand,
      ring(spot, 14, (angle) => 13 + 3 * Math.cos(2 * angle)),
      6,
    );
  return kind === "outline"
    ? hand.sides(
        ring(spot, 5, () => 12, 1),
        2.2,
      )
    : lineOf(hand, kind, line);
}

function keyOf({ paper, key }: Frame): string {
  const lettering: Lettering = { size: 16 };
  const widths = key.map(({ label }) => widthOf(label, lettering));
  const y = paper.bottom + 35;
  let x = (paper.left + paper.right - widths.reduce((sum, width) => sum + width + 62, -20)) / 2;
  return key
    .map(({ kind, label }, place) => {
      const [start, width = 0] = [x, widths[place]];
      x += width + 62;
      return sampleOf(kind, [start + 17, y]) + written(label, [start + 42 + width / 2, y + 5], lettering, false);
    })
    .join("");
}

export function inkFrame(frame: Frame): string {
  const [hand, { paper, compass, north }] = [new Hand("frame"), frame];
  const chequers = cornersOf(paper, 4.5).flatMap((end, side, corners) =>
    stationsEvery([corners[side - 1] ?? end, end], 50).flatMap(({ spot }, at, all) => {
      const next = all[at + 1];
      return side > 0 && next && at % 2 === 0 ? hand.stroke([spot, next.spot], 5.5, COLOURS.sepia) : [];
    }),
  );
  return [
    faded(chequers.join(""), 0.75),
    hand.sides(cornersOf(paper), 1.6),
    hand.sides(cornersOf(paper, 9), 2.8),
    compass ? compassAt(hand, compass, north) : "",
    ribbon(hand, frame),
    keyOf(frame),
  ].join("");
}
