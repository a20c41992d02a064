import type { z } from "zod";
import type { Problem } from "../fault.ts";
import { effectIssues } from "./effects.ts";
import { accepted, explainIssues, likelyIssues, valueAt } from "./issues.ts";
import type { Source } from "./parse.ts";

const NUMBER = /^[+-]?\d+(\.\d+)?$/;
const BOOLEANS = new Map([
  ["true", true],
  ["yes", true],
  ["false", false],
  ["no", false],
]);

/** What the author plainly meant by a value of the wrong type, such as "3" for 3, or 1066 for a name. */
function meantValue(issue: z.core.$ZodIssue, source: Source): unknown {
  const value = valueAt(source.value, issue.path);
  const { types, values } = accepted(issue);
  const wants = (type: string): boolean => types.includes(type) || values.some((each) => typeof each === type);
  if (typeof value === "number" || typeof value === "boolean") {
    return types.includes("string") && !wants(typeof value)
      ? (source.typedText(issue.path) ?? String(value))
      : undefined;
  }
  if (typeof value !== "string") return undefined;
  const word = value.trim().toLowerCase();
  if (wants("number") && NUMBER.test(word)) return Number(word);
  if (wants("boolean") && BOOLEANS.has(word)) return BOOLEANS.get(word);
  return values.find((each) => typeof each === "string" && each.toLowerCase() === word);
}

/** Mends the value that an issue is about, if its meaning is plain. */
function mend(issue: z.core.$ZodIssue, source: Source): boolean {
  const field = issue.path.at(-1);
  const meant = meantValue(issue, source);
  if (field === undefined || meant === undefined) return false;
  return Reflect.set(valueAt(source.value, issue.path.slice(0, -1)) as object, field, meant);
}

const isFoundryExport = (value: unknown): boolean =>
  ["_id", "_stats", "system"].some((field) => valueAt(value, [field]) !== undefined);

/** Mending one value can reveal which form of a union was meant, and so another value to mend. */
const MOST_PASSES = 4;

export function validate<T>(source: Source, schema: z.ZodType<T>): { entry: T } | { problems: Problem[] } {
  if (isFoundryExport(source.value)) {
    const message = "This is a document exported from Foundry, not an entry.";
    return { problems: [{ at: [], message, fix: 'Move it out of packs, and turn it into one with "pack add".' }] };
  }
  for (let pass = 1; ; pass++) {
    const result = schema.safeParse(source.value);
    if (result.success) return { entry: result.data };
    const issues = result.error.issues
      .flatMap((issue) => effectIssues(issue, valueAt(source.value, issue.path), schema) ?? issue)
      .flatMap(likelyIssues);
    const mended = pass < MOST_PASSES && issues.filter((issue) => mend(issue, source)).length > 0;
    if (!mended) return { problems: explainIssues(issues, source.value, schema) };
  }
}
