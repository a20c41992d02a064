import * as z from "zod/mini";
import { MAX_DICE } from "../dice/faces.ts";
import { CONDITION_DURATIONS } from "./character.ts";
import { STAT_HARMS, STATS } from "./stats.ts";

export const consequenceSchema = z.union([
  z.object({ type: z.literal("mark"), stat: z.enum(STATS) }),
  z.object({ type: z.literal("harm"), harm: z.enum(STAT_HARMS), severe: z.optional(z.boolean()) }),
  z.object({ type: z.enum(["dropped", "vex"]) }),
  z.object({
    type: z.literal("condition"),
    name: z.string(),
    duration: z.enum(CONDITION_DURATIONS),
    dice: z.int().check(z.gte(0), z.lte(MAX_DICE)),
    fate: z.string(),
  }),
]);
