import { binomial } from "./binomial.ts";
import { assertCount, assertFaces, DIE_SIDES, dropsFromPool } from "./faces.ts";

export const POOL_KINDS = ["task", "pressure", "timer", "resource", "power", "campaign"] as const;
export type PoolKind = (typeof POOL_KINDS)[number];

export interface Pool {
  value: number;
  /** The size that it started at. A pool may grow past it. */
  max: number;
}

export function resolvePool(faces: readonly number[]): { remaining: number; dropped: number } {
  assertFaces("faces", faces, DIE_SIDES);
  const dropped = faces.filter(dropsFromPool).length;
  return { remaining: faces.length - dropped, dropped };
}

/** The mean number of throws that it takes to empty a pool. */
export function expectedRolls(size: number): number {
  assertCount("size", size, 0, 1000);
  const means = [0];
  for (let dice = 1; dice <= size; dice++) {
    const kept = binomial(dice, 1 / 2);
    const afterLosingSome = means.reduce((sum, mean, left) => sum + mean * (kept[left] ?? 0), 0);
    means.push((1 + afterLosingSome) / (1 - (kept[dice] ?? 0)));
  }
  return means[size] ?? 0;
}
