import * as v from "valibot";
import { isRecord } from "../json.ts";
import { placeOf } from "../schemas.ts";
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

const PARTS: Record<string, [keys: v.GenericSchema, entries: v.GenericSchema] | undefined> = {
  trackers: [keySchema, trackerSchema],
  choices: [keySchema, choiceSchema],
  grants: [v.picklist(GRANTS), amountSchema],
  offers: [keySchema, offerSchema],
};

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
      const parsed = v.safeParse(schemas[1], entry);
      if (!v.safeParse(schemas[0], key).success) malformed(`${name}.${key}`, key);
      else if (parsed.success) part[key] = parsed.output;
      else malformed(`${name}.${key}`, placeOf(parsed.issues[0]));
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
