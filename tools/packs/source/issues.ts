/** Turns zod's issues into words that an author can act on. */
import type { z } from "zod";
import { type FieldPath, MOST_FAULTS, type Problem } from "../fault.ts";
import { suggest } from "../suggest.ts";
import { fieldsAt } from "./fields.ts";

type Issue = z.core.$ZodIssue;

const TYPE_NAMES: Record<string, string> = {
  array: "a list",
  boolean: "true or false",
  int: "a whole number",
  number: "a number",
  object: "a set of fields",
  record: "a set of fields",
  string: "text",
};

const typeName = (type: string): string => TYPE_NAMES[type] ?? type;

export const valueAt = (value: unknown, at: FieldPath): unknown =>
  at.reduce<unknown>((holder, step) => (holder as Record<PropertyKey, unknown> | null | undefined)?.[step], value);

const fieldName = (at: FieldPath): string =>
  at.length > 0
    ? `"${at
        .map((step) => (typeof step === "number" ? `[${step + 1}]` : `.${String(step)}`))
        .join("")
        .slice(1)}"`
    : "The entry";

const isWrongShape = ({ code, path }: Issue): boolean =>
  path.length === 0 && (code === "invalid_type" || code === "invalid_value");

/** How far a value is from one of the forms that a union allows. */
const misfit = (issues: Issue[]): number =>
  issues.reduce((sum, issue) => sum + (issue.code === "unrecognized_keys" ? 2 * issue.keys.length : 1), 0);

/** Replaces a union's issue with those of the form that the author most likely meant. */
export function likelyIssues(issue: Issue): Issue[] {
  if (issue.code !== "invalid_union") return [issue];
  const [closest] = issue.errors.filter((form) => !form.some(isWrongShape)).sort((a, b) => misfit(a) - misfit(b));
  if (!closest) return [issue];
  return closest.flatMap((inner) => likelyIssues({ ...inner, path: [...issue.path, ...inner.path] }));
}

/** The types and exact values that would have done where an issue arose. */
export function accepted(issue: Issue): { types: string[]; values: unknown[] } {
  if (issue.code === "invalid_type") return { types: [issue.expected], values: [] };
  if (issue.code === "invalid_value") return { types: [], values: issue.values };
  if (issue.code !== "invalid_union") return { types: [], values: [] };
  const forms = issue.errors
    .flat()
    .filter(({ path }) => path.length === 0)
    .map(accepted);
  const options = "options" in issue ? (issue.options ?? []) : [];
  return { types: forms.flatMap(({ types }) => types), values: [...options, ...forms.flatMap(({ values }) => values)] };
}

function sizeFix(issue: z.core.$ZodIssueTooBig | z.core.$ZodIssueTooSmall): string {
  const [side, limit] = issue.code === "too_big" ? ["at most", issue.maximum] : ["at least", issue.minimum];
  const amount = `${issue.exact ? "exactly" : side} ${String(limit)}`;
  return issue.origin === "array" ? `List ${amount}.` : `Make it ${amount}.`;
}

function explain(issue: Issue, entry: unknown, schema: z.ZodType): Problem[] {
  const at = issue.path;
  const field = fieldName(at);
  const value = valueAt(entry, at);
  if (issue.code === "custom" && typeof issue.params?.fix === "string")
    return [{ at, message: issue.message, fix: issue.params.fix }];
  if (issue.code === "unrecognized_keys") {
    const known = fieldsAt(schema, at);
    return issue.keys.slice(0, 2 * MOST_FAULTS).map((name) => ({
      at: [...at, name],
      message: `There is no field called "${name}".`,
      fix: suggest(
        name === "description" && known.includes("text") ? "text" : name,
        known.filter((each) => each !== name),
        "Remove it.",
      ),
    }));
  }
  if (issue.code === "too_small" && issue.origin === "string") {
    return [{ at, message: `${field} is empty.`, fix: "Write something in it." }];
  }
  if (issue.code === "too_big" || issue.code === "too_small") {
    return [{ at, message: `${field} is too ${issue.code === "too_big" ? "big" : "small"}.`, fix: sizeFix(issue) }];
  }
  const { types, values } = accepted(issue);
  const wanted = [...new Set([...values.map(String), ...types.map(typeName)])].join(", or ");
  if (!wanted) {
    const reason = issue.code === "invalid_key" ? (issue.issues[0] ?? issue).message : issue.message;
    return [
      {
        at,
        message: `${field} ${typeof value === "string" ? `cannot be "${value}"` : "is not allowed"}.`,
        fix: reason,
      },
    ];
  }
  if (value === undefined) return [{ at, message: `${field} is missing.`, fix: `Add it, as ${wanted}.` }];
  const [written, count] = (typeof value === "string" && /^\+?(\d+)\s*d?$/i.exec(value)) || [];
  if (count && types.some((type) => type === "number" || type === "int"))
    return [{ at, message: `${field} cannot be "${written ?? ""}".`, fix: `Write just the number, ${count}.` }];
  if (typeof value === "string" && values.length > 0) {
    return [{ at, message: `${field} cannot be "${value}".`, fix: suggest(value, [...new Set(values.map(String))]) }];
  }
  const holdsColon = types.includes("string") && typeof value === "object" && !Array.isArray(value);
  const example = types.includes("array") ? ", such as [first, second]" : "";
  const fix = holdsColon ? 'Put quotes round a text that holds ": ".' : `Write it as ${wanted}${example}.`;
  return [{ at, message: `${field} must be ${wanted}.`, fix }];
}

export function explainIssues(issues: Issue[], entry: unknown, schema: z.ZodType): Problem[] {
  // This leaves enough to fill the list, even if half of them are explained away below.
  const problems = issues.slice(0, 2 * MOST_FAULTS).flatMap((issue) => explain(issue, entry, schema));
  const fixWithin = (at: FieldPath, fix: string): string => `${fieldName(at.slice(0, -1))} ${fix}`;
  const fixes = new Set(problems.map(({ at, fix }) => fixWithin(at, fix)));
  const isMisspelt = ({ at }: Problem): boolean =>
    valueAt(entry, at) === undefined && fixes.has(fixWithin(at, suggest(String(at.at(-1)), [String(at.at(-1))])));
  return problems.filter((problem) => !isMisspelt(problem));
}
