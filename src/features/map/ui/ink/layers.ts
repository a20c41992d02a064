import type { Box } from "../../rules/geometry.ts";
import type { Mark } from "../../rules/marks.ts";

/** From the paper up. The frame cuts off those before `points`. */
export const LAYERS = ["washes", "land", "ways", "points", "words"] as const;
export type Layer = (typeof LAYERS)[number];

export type Inked = Partial<Record<Layer, string>>;

/** A mark with its words and its terrain as they are to be drawn. */
export interface Shown extends Mark {
  /** In small capitals beside it: its room, its reality, or that it is secret. */
  caption: string;
}

export interface Surroundings {
  /** The other marks that it must keep clear of. */
  near: readonly Shown[];
  paper: Box;
  /** Makes an element's id unique in the page. */
  prefix: string;
}
