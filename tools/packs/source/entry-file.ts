import { join } from "node:path";
import type { z } from "zod";
import { type Fault, MOST_FAULTS, type Problem } from "../fault.ts";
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
  const counts = { faults: 0, warnings: 0 };
  const add = (fault: Omit<Fault, "file" | "line">, findLine: () => number): void => {
    const kind = fault.isWarning ? "warnings" : "faults";
    const more = { message: `Only this file's first ${MOST_FAULTS} ${kind} are listed.`, fix: "Mend those first." };
    const count = ++counts[kind];
    if (count <= MOST_FAULTS + 1) faults.push({ ...fault, ...(count > MOST_FAULTS && more), file, line: findLine() });
  };
  const report = ({ at, quote, ...fault }: Problem): void => add(fault, () => source?.lineOf(at, quote) ?? 1);
  try {
    source = readSource(join(root, file));
  } catch (error) {
    if (error instanceof Unreadable) faults.push({ file, line: error.line, message: error.message, fix: error.fix });
    else
      report({ at: [], message: `The file cannot be read: ${(error as Error).message}.`, fix: "Check that it opens." });
    return { report };
  }
  for (const warning of source.warnings) add({ ...warning, isWarning: true }, () => warning.line);
  const result = validate(source, schema);
  if ("entry" in result) return { entry: result.entry, report };
  result.problems.forEach(report);
  return { report };
}
