import * as v from "valibot";
import { MAX_DICE } from "../dice/faces.ts";
import { wholeNumber } from "../schemas.ts";
import { CONDITION_DURATIONS } from "./character.ts";
import { STAT_HARMS, STATS } from "./stats.ts";

export const consequenceSchema = v.union([
  v.object({ type: v.literal("mark"), stat: v.picklist(STATS) }),
  v.object({ type: v.literal("harm"), harm: v.picklist(STAT_HARMS), severe: v.optional(v.boolean()) }),
  v.object({ type: v.picklist(["dropped", "vex"]) }),
  v.object({
    type: v.literal("condition"),
    name: v.string(),
    duration: v.picklist(CONDITION_DURATIONS),
    dice: wholeNumber(0, MAX_DICE),
    fate: v.string(),
  }),
]);
