/** A nib and a brush, as SVG. The hand that holds them trembles alike for the same seed, so everyone sees one map. */
import { Chance } from "../../../../rules/creation/chance.ts";
import { lengthOf, stationsEvery, toward, type Trace } from "../../rules/geometry.ts";
import type { Spot } from "../../rules/marks.ts";

export const COLOURS = {
  paper: "#f2e6c6",
  ink: "#33241a",
  sepia: "#6a4f33",
  red: "#962f1b",
  roof: "#c9805c",
  stone: "#d6c7a6",
  shade: "#b7a382",
  leaf: "#a9b577",
  pine: "#869f72",
  water: "#9dc0c0",
  deep: "#35616b",
  ochre: "#d2b06a",
} as const;

const TAU = Math.PI * 2;

export const rounded = (value: number): number => Math.round(value * 10) / 10;

export const pathOf = (trace: Trace): string => `M${trace.map(([x, y]) => `${rounded(x)} ${rounded(y)}`).join(" ")}`;

/** Colour with no outline. */
export const wash = (ring: Trace, colour: string, opacity = 1): string =>
  `<path d="${pathOf(ring)}Z" fill="${colour}"${opacity < 1 ? ` opacity="${opacity}"` : ""}/>`;

/** A band of colour along a trace. */
export const band = (trace: Trace, width: number, colour: string, opacity = 1): string =>
  `<path d="${pathOf(trace)}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"${opacity < 1 ? ` opacity="${opacity}"` : ""}/>`;

export const dot = ([x, y]: Spot, radius: number, colour: string = COLOURS.ink): string =>
  `<circle cx="${rounded(x)}" cy="${rounded(y)}" r="${rounded(radius)}" fill="${colour}"/>`;

export const faded = (markup: string, opacity: number): string => `<g opacity="${opacity}">${markup}</g>`;

/** A line beside a trace. `by` is given how far along it is, from 0 to 1. */
export function beside(trace: Trace, by: (share: number) => number, gap = 8): Trace {
  const stations = stationsEvery(trace, gap);
  return stations.map(({ spot, angle }, at) => toward(spot, angle + TAU / 4, by(at / (stations.length - 1))));
}

/** `radiusAt` is given the angle. */
export const ring = (middle: Spot, corners: number, radiusAt: (angle: number) => number, turn = 0): Trace =>
  Array.from({ length: corners + 1 }, (_, at) => {
    const angle = turn + (TAU * at) / corners;
    return toward(middle, angle, radiusAt(angle));
  });

function seedOf(text: string): number {
  let seed = 0;
  for (let at = 0; at < text.length; at++) seed = (Math.imul(seed, 131) + text.charCodeAt(at)) | 0;
  return seed;
}

export class Hand {
  readonly #chance: Chance;

  constructor(seed: string) {
    this.#chance = new Chance(seedOf(seed));
  }

  within(least: number, most: number): number {
    return least + (this.#chance.below(10_000) / 10_000) * (most - least);
  }

  near([x, y]: Spot, spread: number): Spot {
    return [x + this.within(-spread, spread), y + this.within(-spread, spread)];
  }

  /** A slow drift between -1 and 1, by the length drawn so far. */
  drift(wavelength: number): (length: number) => number {
    const [a, b] = [this.within(0, TAU), this.within(0, TAU)];
    return (length) =>
      0.65 * Math.sin((TAU * length) / wavelength + a) + 0.35 * Math.sin((17 * length) / wavelength + b);
  }

  /** The trace as a hand would follow it. */
  wander(trace: Trace, by: number, wavelength = 70): Trace {
    const [drift, length] = [this.drift(wavelength), lengthOf(trace)];
    return beside(trace, (share) => by * drift(share * length), wavelength / 12);
  }

  /** One stroke of the nib, which swells under pressure and thins where it lands and lifts. */
  stroke(trace: Trace, width: number, colour: string = COLOURS.ink): string {
    const length = lengthOf(trace);
    const stations = stationsEvery(trace, Math.min(length / 4, length > 150 ? 6 : 3));
    const [tremor, pressure] = [this.drift(46), this.drift(60)];
    const edges = stations.map(({ spot, angle }, at) => {
      const drawn = (length * at) / (stations.length - 1);
      const lift = Math.min(1, 0.55 + drawn / 9, 0.3 + (length - drawn) / 12);
      const [half, off] = [(width / 2) * lift * (1 + 0.3 * pressure(drawn)), 0.55 * tremor(drawn)];
      return [toward(spot, angle + TAU / 4, off + half), toward(spot, angle + TAU / 4, off - half)] as const;
    });
    return wash([...edges.map(([left]) => left), ...edges.map(([, right]) => right).reverse()], colour);
  }

  /** Each side is a stroke of its own, which overshoots its corners. */
  sides(corners: Trace, width: number, colour?: string): string {
    const overshot = corners.slice(1).map((end, at): Trace => {
      const start = corners[at] ?? end;
      const angle = Math.atan2(end[1] - start[1], end[0] - start[0]);
      return [toward(start, angle, -this.within(0.5, 2)), toward(end, angle, this.within(0.5, 2.8))];
    });
    return overshot.map((side) => this.stroke(side, width, colour)).join("");
  }

  dashes(trace: Trace, width: number, dash: number, colour?: string): string {
    const spots = stationsEvery(trace, dash / 3).map(({ spot }) => spot);
    let markup = "";
    for (let at = 0; at + 2 < spots.length; at += 5)
      markup += this.stroke(
        spots.slice(at, at + 4).map((spot) => this.near(spot, 0.5)),
        width,
        colour,
      );
    return markup;
  }
}
