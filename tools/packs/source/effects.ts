/** An effect is a word, or a set of fields that is named by its first. A fault in one is told in terms of that name. */
import type { z } from "zod";
import type { FieldPath } from "../fault.ts";
import { nearest } from "../suggest.ts";
import { formsAt } from "./fields.ts";

type Issue = z.core.$ZodIssue;

/** An issue that is in an author's words already. */
const worded = (path: FieldPath, message: string, fix: string): Issue => ({
  code: "custom",
  path: [...path],
  message,
  params: { fix },
});

function unknownEffect(at: FieldPath, name: string, known: string[]): Issue {
  const near = nearest(name, known);
  const list = `The effects are: ${known.toSorted().join(", ")}.`;
  return worded(at, `There is no effect called "${name}".`, near ? `Did you mean "${near}"? ${list}` : list);
}

/** What is wrong with an entry of a `do` list, or nothing if the issue is about something else. */
export function effectIssues(issue: Issue, value: unknown, schema: z.ZodType): Issue[] | undefined {
  const at = issue.path;
  if (issue.code !== "invalid_union" || at.at(-2) !== "do") return undefined;
  const forms = formsAt(schema, at);
  const fields = forms.map(({ properties = {} }) => Object.keys(properties));
  const named = fields.flatMap(([first]) => first ?? []);
  const plain = forms.flatMap((form) => form.enum ?? []).map(String);
  const known = [...new Set([...named, ...plain])];

  if (typeof value === "string") {
    if (named.includes(value))
      return [worded(at, `The effect "${value}" needs a value.`, `Write it as { ${value}: … }.`)];
    return plain.some((word) => word.toLowerCase() === value.trim().toLowerCase())
      ? undefined
      : [unknownEffect(at, value, known)];
  }
  const written = typeof value === "object" && value && !Array.isArray(value) ? Object.keys(value) : [];
  const [first] = written;
  if (first === undefined || forms.length !== issue.errors.length) return undefined;
  const name = written.find((key) => named.includes(key));
  if (name === undefined && plain.includes(first))
    return [worded(at, `The effect "${first}" takes no value.`, `Write just the word, as in "do: [${first}]".`)];
  if (name === undefined) return [unknownEffect([...at, first], first, known)];

  if (name === "die" && typeof (value as Record<string, unknown>).die === "number")
    return [worded([...at, name], 'The effect "die" changes a die that is thrown.', 'To add dice, write "dice".')];

  const place = fields.findIndex(([key]) => key === name);
  const others = fields[place]?.slice(1) ?? [];
  const strayField = (key: string): Issue => {
    const near = nearest(key, others);
    const takes = others.length > 0 ? `It takes: ${others.join(", ")}.` : "It takes no other.";
    const fix = known.includes(key)
      ? `${takes} "${key}" is an effect of its own.`
      : near
        ? `Did you mean "${near}"?`
        : takes;
    return worded([...at, key], `The effect "${name}" has no field called "${key}".`, fix);
  };
  return (issue.errors[place] ?? []).flatMap((inner) =>
    inner.code === "unrecognized_keys" && inner.path.length === 0
      ? inner.keys.map(strayField)
      : { ...inner, path: [...at, ...inner.path] },
  );
}
