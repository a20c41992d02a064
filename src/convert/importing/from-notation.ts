import { toDocuments } from "../documents/index.ts";
import { MEGABYTE } from "../limits.ts";
import { LIMITS, type Problem, readPaste, writeNotation } from "../notation/index.ts";
import type { Context } from "./context.ts";
import { type DocumentSource, withOrigin } from "./documents.ts";
import { CAUSES, READINGS, Refused, type Values } from "./report.ts";

/** Any text gives these, so they do not show that it was meant as notation. */
const VAGUE: Problem["code"][] = ["ambiguous", "unplaced", "noChallenge"];

function valuesOf(problem: Problem, { host }: Context): Values {
  const code = CAUSES.find((cause) => cause === problem.code) ?? "unplaced";
  const cause = host.say(`Cause.${code}`, "limit" in problem ? { limit: problem.limit } : {});
  return { line: problem.line, text: problem.text, cause };
}

/** Notation has no ids, so what it says is all that identifies it. */
export function fromNotation(text: string, file: Context): DocumentSource[] {
  const { descriptions, problems } = readPaste(text);
  if (descriptions.length === 0) {
    const telling = problems.find(({ code }) => !VAGUE.includes(code));
    if (telling?.code === "tooLarge") throw new Refused("notationTooLarge", { megabytes: LIMITS.bytes / MEGABYTE });
    throw telling ? new Refused("badNotation", valuesOf(telling, file)) : new Refused("noNotation");
  }
  for (const problem of problems) {
    const values = valuesOf(problem, file);
    const guess = READINGS.find((reading) => "readAs" in problem && reading === problem.readAs);
    if (guess) file.note("lineReadAs", { ...values, reading: file.host.say(`Reading.${guess}`, {}) });
    else file.note(problem.code === "ambiguous" ? "lineGuessed" : "lineLeftOut", values);
  }

  return descriptions.flatMap((description) => {
    const origin = writeNotation([description]);
    const sources = toDocuments([description], file.idsFrom(origin));
    return sources.map((source, index) => withOrigin(source, `Notation.${index}.${origin.trim()}`));
  });
}
