import type { GameEvent } from "../events.ts";
import type { Character } from "./character.ts";

export const MAX_SPARK = 2;
export const STORY_PER_SESSION = 2;

export function gainSpark({ spark, isSide }: Character): GameEvent[] {
  if (isSide) return [];
  if (spark.value >= MAX_SPARK) return [{ type: "sparkLost" }];
  spark.value++;
  return [{ type: "sparkGained", to: spark.value }];
}
