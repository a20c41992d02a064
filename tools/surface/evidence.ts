/** The record of what shows that Foundry has each thing that the system relies on, and where it falls short. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { z } from "zod";
import { KINDS, type Use } from "./use.ts";

export const EVIDENCE_FILE = "tools/surface/evidence.yaml";
export const GENERATIONS = ["v13", "v14"] as const;
type Generation = (typeof GENERATIONS)[number];

/** What an entry may say in place of a citation. */
const VERDICTS = ["unused", "ours", "unproven"] as const;

const schema = z.strictObject({
  sources: z.record(
    z.string(),
    z.strictObject({
      is: z.enum(["system", "types"]),
      repository: z.string(),
      revision: z.string(),
      covers: z.array(z.enum(GENERATIONS)),
    }),
  ),
  entries: z.record(z.enum(KINDS), z.record(z.string(), z.record(z.enum(GENERATIONS), z.string()))),
});
export type Evidence = z.infer<typeof schema>;

export const readEvidence = (checkout: string): Evidence =>
  schema.parse(parse(readFileSync(join(checkout, EVIDENCE_FILE), "utf8")));

export interface Claim {
  /** Its kind and its name. */
  entry: string;
  generation: Generation;
  /** What it rests on: nothing, if it cites no line of a source for its generation. */
  basis: "system" | "types" | (typeof VERDICTS)[number] | undefined;
}

function basisOf({ sources }: Evidence, text: string, generation: Generation): Claim["basis"] {
  const source = sources[/^(\S+) \S+:\d+$/.exec(text)?.[1] ?? ""];
  return source?.covers.includes(generation) ? source.is : VERDICTS.find((verdict) => verdict === text);
}

export const claimsOf = (evidence: Evidence): Claim[] =>
  KINDS.flatMap((kind) =>
    Object.entries(evidence.entries[kind]).flatMap(([name, cited]) =>
      GENERATIONS.map((generation) => ({
        entry: `${kind} ${name}`,
        generation,
        basis: basisOf(evidence, cited[generation], generation),
      })),
    ),
  );

/** Each entry that the uses call for, with the files that use it. */
export function filesByEntry(uses: Use[]): Map<string, string[]> {
  const files = new Map<string, string[]>();
  for (const { kind, name, file } of uses) {
    const entry = `${kind} ${name}`;
    files.set(entry, [...new Set([...(files.get(entry) ?? []), file])]);
  }
  return files;
}

export function faultsOf(uses: Use[], evidence: Evidence): string[] {
  const [used, claims] = [filesByEntry(uses), claimsOf(evidence)];
  const recorded = new Set(claims.map(({ entry }) => entry));
  return [
    ...[...used].flatMap(([entry, files]) =>
      recorded.has(entry) ? [] : `No evidence: ${entry}, in ${files.join(", ")}`,
    ),
    ...[...recorded].flatMap((entry) => (used.has(entry) ? [] : `No longer used: ${entry}`)),
    ...claims.flatMap(({ entry, generation, basis }) => (basis ? [] : `No source for ${generation}: ${entry}`)),
  ];
}
