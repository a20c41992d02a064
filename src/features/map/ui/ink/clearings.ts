import { type Box, boxOf, nearestOn, overlap, traceOf } from "../../rules/geometry.ts";
import { isPointKind, type Spot } from "../../rules/marks.ts";
import type { Surroundings } from "./layers.ts";
import { bodyOf, labelPlace } from "./points.ts";

export type Clearing = (spot: Spot, radius: number) => boolean;

/** Gives the test of whether something so wide can stand at a spot, and cover no point, label or line. */
export function clearingOf(surroundings: Surroundings, kept: readonly Box[] = []): Clearing {
  const { near } = surroundings;
  const points = near.filter(({ kind }) => isPointKind(kind));
  const boxes = [...kept, ...points.flatMap((point) => [bodyOf(point), labelPlace(point, surroundings).box])];
  const lines = near
    .filter(({ kind }) => !isPointKind(kind) && kind !== "area")
    .map((line) => ({ trace: traceOf(line), box: boxOf(traceOf(line), 10), width: line.kind === "barrier" ? 10 : 3 }));
  return (spot, radius) => {
    const own = boxOf([spot], radius);
    return (
      !boxes.some((box) => overlap(box, own)) &&
      !lines.some(({ trace, box, width }) => overlap(box, own) && nearestOn(trace, spot).gap < radius + width)
    );
  };
}
