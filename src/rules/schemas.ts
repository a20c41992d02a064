/** Schemas in the browser are written with Valibot, which is a quarter of the size of the pack tool's zod. */
import * as v from "valibot";

export const wholeNumber = (least = Number.MIN_SAFE_INTEGER, most = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

/** What a schema makes of a value, or nothing if it does not fit. */
export function readAs<Value>(schema: v.GenericSchema<unknown, Value>, value: unknown): Value | undefined {
  const result = v.safeParse(schema, value);
  return result.success ? result.output : undefined;
}

/** The fields that lead to a fault, with dots between. */
export const placeOf = (issue: v.GenericIssue): string => v.getDotPath(issue) ?? "";
