/** Paths and roads, with their passes, waypoints and slopes. */
import {
  angleOf,
  boxOf,
  overlap,
  distance,
  lengthOf,
  QUARTER,
  type Station,
  stationAt,
  stationsEvery,
  toward,
  type Trace,
  traceOf,
} from "../../rules/geometry.ts";
import { type Kind, type NotchKind, spotOf } from "../../rules/marks.ts";
import { clearingOf } from "./clearings.ts";
import type { Inked, Shown, Surroundings } from "./layers.ts";
import { type Lettering, widthOf, writtenOnArc } from "./lettering.ts";
import { band, beside, COLOURS, dot, faded, Hand, ring, wash } from "./pen.ts";
import { radiusOf } from "./points.ts";

const ROAD_WIDTH = 14;

function oblong({ spot, angle }: Station, length: number, width: number): Trace {
  const corner = (along: number, across: number) =>
    toward(toward(spot, angle, (along * length) / 2), angle + QUARTER, (across * width) / 2);
  return [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1), corner(-1, -1)];
}

export function notchOf(hand: Hand, kind: NotchKind, station: Station): string {
  const { spot, angle } = station;
  if (kind === "waypoint")
    return (
      dot(spot, 7.5, COLOURS.paper) +
      wash(
        ring(spot, 9, () => hand.within(4.6, 5.4)),
        COLOURS.ink,
      )
    );
  if (kind === "slope")
    return wash(
      [0, 2.4, -2.4].map((turn) => toward(spot, angle + turn, 12)),
      COLOURS.ink,
    );
  const deck = oblong(station, 34, 15);
  return wash(deck, "#faf2dc") + hand.sides(deck, 2.2);
}

export function lineOf(hand: Hand, kind: Kind, trace: Trace): string {
  if (kind === "majorPath") return band(trace, 9, COLOURS.ochre, 0.45) + hand.stroke(hand.wander(trace, 1.3), 3.6);
  if (kind === "minorPath") return hand.dashes(hand.wander(trace, 1.3), 2.9, 12);
  if (kind === "road")
    return [-1, 1]
      .map((side) =>
        hand.stroke(
          beside(trace, () => (side * ROAD_WIDTH) / 2),
          1.9,
        ),
      )
      .join("");
  const [length, drift] = [lengthOf(trace), hand.drift(60)];
  const wavy = beside(trace, (share) => 3.6 * Math.sin((share * length) / 3 + drift(share * length)), 2);
  return hand.stroke(wavy, 2, COLOURS.sepia);
}

/** Along a line, as near to its middle as there is room, and never upside down. */
export function writtenAlong(mark: Shown, surroundings: Surroundings, lift: number, lettering: Lettering): string {
  const [trace, text] = [traceOf(mark), [mark.label, mark.caption].filter(Boolean).join(" · ")];
  if (!text) return "";
  const [half, isClear] = [widthOf(text, lettering) / 2, clearingOf(surroundings)];
  const reach = Math.min(0.5, half / (lengthOf(trace) || 1));
  const spotAt = (share: number) => stationAt(trace, share).spot;
  const arcs = [0, 0.4, -0.4, 0.75, -0.75].map((off) => {
    const share = 0.5 + off * (0.5 - reach);
    const [a, b, on] = [spotAt(share - reach), spotAt(share + reach), spotAt(share)];
    const [start, end] = a[0] <= b[0] ? [a, b] : [b, a];
    const angle = angleOf(start, end);
    const middle = toward(on, angle - QUARTER, lift);
    const letters = [-1, -0.66, -0.33, 0, 0.33, 0.66, 1].map((along) => toward(middle, angle, along * half));
    const crowding = letters.filter((spot) => !isClear(spot, 20) || !overlap(boxOf([spot]), surroundings.paper)).length;
    return { middle, angle, sag: -distance(start, on) * Math.sin(angleOf(start, on) - angle), crowding };
  });
  const arc = arcs.reduce((best, next) => (next.crowding < best.crowding ? next : best));
  return writtenOnArc(text, { ...arc, id: `${surroundings.prefix}-${mark.id}` }, lettering);
}

/** The roofs that line a town's road. */
function roofsAlong(mark: Shown, surroundings: Surroundings): string {
  const isClear = clearingOf(surroundings);
  return stationsEvery(traceOf(mark), 25)
    .flatMap(({ spot, angle }, place) =>
      [-1, 1].map((side) => {
        const hand = new Hand(`${mark.id} ${place} ${side}`);
        const station = { spot: toward(spot, angle + QUARTER, side * hand.within(21, 24)), angle };
        if (hand.within(0, 1) < 0.25 || !isClear(station.spot, 16)) return "";
        const roof = oblong(station, hand.within(14, 21), hand.within(12, 17));
        const ridge = [-6, 6].map((along) => toward(station.spot, angle, along));
        return wash(roof, COLOURS.roof, 0.6) + hand.stroke(roof, 1.3) + hand.stroke(ridge, 0.9);
      }),
    )
    .join("");
}

export function inkWay(mark: Shown, surroundings: Surroundings): Inked {
  const [hand, trace] = [new Hand(mark.id), traceOf(mark)];
  const ends = surroundings.near.filter(({ id }) => id === mark.from || id === mark.to);
  const clear = stationsEvery(trace, 4)
    .map(({ spot }) => spot)
    .filter((spot) => ends.every((end) => distance(spot, spotOf(end)) > radiusOf(end) * 1.3 + 4));
  const line = clear.length > 1 ? lineOf(hand, mark.kind, clear) : "";
  const notches = mark.notches.map(({ kind, at }) => notchOf(hand, kind, stationAt(trace, at))).join("");
  const isRoad = mark.kind === "road";
  const words = writtenAlong(mark, surroundings, isRoad ? -4.5 : 13, { size: 16, colour: COLOURS.sepia });
  // A road's bed is laid over the edges of all of them, so that they open into one another.
  return isRoad
    ? {
        land: faded(roofsAlong(mark, surroundings), 0.85) + line,
        ways: band(trace, ROAD_WIDTH - 2, "#f7eed6"),
        points: notches,
        words,
      }
    : { ways: line + notches, words };
}
