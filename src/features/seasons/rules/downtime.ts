import * as v from "valibot";
import { MAX_DICE } from "../../../rules/dice/faces.ts";
import { wholeNumber } from "../../../rules/schemas.ts";

export const ACTIONS = ["rest", "plan", "goal", "unwind", "venture"] as const;
export type DowntimeAction = (typeof ACTIONS)[number];

export const USUAL_GOAL_DICE = 4;

/** What a character does while time passes. */
export const choiceSchema = v.object({
  action: v.picklist(ACTIONS),
  /** The words of a plan, or the name of a new goal. */
  text: v.optional(v.string()),
  /** The uuid of a goal that is under way, or else the size of the new one. */
  goal: v.optional(v.string()),
  dice: v.optional(wholeNumber(1, MAX_DICE)),
  /** For a second action, the uuid of the treasure that pays for it. */
  treasure: v.optional(v.string()),
});
export type Choice = v.InferOutput<typeof choiceSchema>;
