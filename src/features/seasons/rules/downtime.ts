import * as z from "zod/mini";
import { MAX_DICE } from "../../../rules/dice/faces.ts";

export const ACTIONS = ["rest", "plan", "goal", "unwind", "venture"] as const;
export type DowntimeAction = (typeof ACTIONS)[number];

export const USUAL_GOAL_DICE = 4;

/** What a character does while time passes. */
export const choiceSchema = z.object({
  action: z.enum(ACTIONS),
  /** The words of a plan, or the name of a new goal. */
  text: z.optional(z.string()),
  /** The uuid of a goal that is under way, or else the size of the new one. */
  goal: z.optional(z.string()),
  dice: z.optional(z.int().check(z.gte(1), z.lte(MAX_DICE))),
  /** For a second action, the uuid of the treasure that pays for it. */
  treasure: z.optional(z.string()),
});
export type Choice = z.infer<typeof choiceSchema>;
