import * as z from "zod/mini";
import { isRecord } from "../json.ts";
import { findProblems, type Problem, type Surroundings } from "./check.ts";
import {
  amountSchema,
  choiceSchema,
  GRANTS,
  keySchema,
  offerSchema,
  type TalentRules,
  trackerSchema,
} from "./schema.ts";

const PARTS: Record<string, [keys: z.ZodMiniType, entries: z.ZodMiniType] | undefined> = {
  trackers: [keySchema, trackerSchema],
  choices: [keySchema, choiceSchema],
  grants: [z.enum(GRANTS), amountSchema],
  offers: [keySchema, offerSchema],
};

function wordAtFault({ issues: [issue] }: z.core.$ZodError): string {
  const unknownFields = issue?.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [];
  return [...(issue?.path ?? []), ...unknownFields].join(".");
}

/** Reads whatever was stored. Each faulty tracker, choice, grant or offer is left out with a warning; the rest load. */
export function readRules(raw: unknown, outside: Surroundings = {}): { rules: TalentRules; warnings: Problem[] } {
  const parts: Record<string, Record<string, unknown>> = {};
  const warnings: Problem[] = [];
  const malformed = (path: string, word = "") => warnings.push({ code: "malformed", path, word });

  if (!isRecord(raw ?? {})) malformed("");
  for (const [name, entries] of Object.entries(isRecord(raw) ? raw : {})) {
    const schemas = Object.hasOwn(PARTS, name) ? PARTS[name] : undefined;
    if (!schemas || !isRecord(entries)) {
      malformed(name);
      continue;
    }
    const part: Record<string, unknown> = (parts[name] = {});
    for (const [key, entry] of Object.entries(entries)) {
      const parsed = schemas[1].safeParse(entry);
      if (!schemas[0].safeParse(key).success) malformed(`${name}.${key}`, key);
      else if (parsed.success) part[key] = parsed.data;
      else malformed(`${name}.${key}`, wordAtFault(parsed.error));
    }
  }

  const problems = findProblems(parts, outside);
  const sound = Object.entries(parts).map(([name, part]) => [
    name,
    Object.fromEntries(Object.entries(part).filter(([key]) => !problems.some(({ path }) => path === `${name}.${key}`))),
  ]);
  return { rules: Object.fromEntries(sound) as TalentRules, warnings: [...warnings, ...problems] };
}

/** Every fault in a talent's rules. A pack with any should not be built. */
export const checkRules = (raw: unknown, outside: Surroundings = {}): Problem[] => readRules(raw, outside).warnings;
