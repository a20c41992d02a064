import { toJsonSchema } from "@valibot/to-json-schema";
import type * as v from "valibot";
import { z } from "zod";

/** One of the system's own schemas, as a field of an entry. Both are then checked, and their faults worded, alike. */
export function asField<Value>(schema: v.GenericSchema<unknown, Value>): z.ZodType<Value> {
  return z.fromJSONSchema(toJsonSchema(schema) as z.core.JSONSchema.JSONSchema) as z.ZodType<Value>;
}
