import { join } from "node:path";
import type { z } from "zod";
import type { Fault, Problem } from "../fault.ts";
import { readSource, type Source, Unreadable } from "./parse.ts";
import { validate } from "./validate.ts";

export interface EntryFile<T> {
  /** Missing if the file has faults. */
  entry?: T;
  report: (problem: Problem) => void;
}

/** Reads and validates one file, adding what is wrong with it to `faults`. */
export function readEntryFile<T>(root: string, file: string, schema: z.ZodType<T>, faults: Fault[]): EntryFile<T> {
  let source: Source | undefined;
  const report = ({ at, quote, message, fix }: Problem): void => {
    faults.push({ file, line: source?.lineOf(at, quote) ?? 1, message, fix });
  };
  try {
    source = readSource(join(root, file));
  } catch (error) {
    if (error instanceof Unreadable) faults.push({ file, line: error.line, message: error.message, fix: error.fix });
    else
      report({ at: [], message: `The file cannot be read: ${(error as Error).message}.`, fix: "Check that it opens." });
    return { report };
  }
  const result = validate(source, schema);
  if ("entry" in result) return { entry: result.entry, report };
  result.problems.forEach(report);
  return { report };
}
