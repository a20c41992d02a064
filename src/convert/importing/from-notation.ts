import { toDocuments } from "../documents/index.ts";
import { LIMITS, readNotation, writeNotation } from "../notation/index.ts";
import { Context } from "./context.ts";
import { type DocumentSource, withOrigin } from "./documents.ts";
import { Refused } from "./report.ts";

const BYTES_IN_MEGABYTE = 1024 * 1024;

/** Notation has no ids, so what it says is all that identifies it. */
export function fromNotation(text: string, file: Context): DocumentSource[] {
  const { descriptions, problems } = readNotation(text);
  if (problems.some(({ code }) => code === "tooLarge"))
    throw new Refused("notationTooLarge", { megabytes: LIMITS.bytes / BYTES_IN_MEGABYTE });
  if (descriptions.length === 0) throw new Refused("noNotation");
  for (const { code, line, text: words } of problems)
    file.note(code === "ambiguous" ? "lineGuessed" : "lineLeftOut", { line, text: words });

  return descriptions.flatMap((description) => {
    const origin = writeNotation([description]);
    const sources = toDocuments([description], new Context(file.host, origin).newId);
    return sources.map((source, index) => withOrigin(source, `Notation.${index}.${origin.trim()}`));
  });
}
