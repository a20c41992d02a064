/** Finds the faults in a move's rules that its schema cannot. */
import * as v from "valibot";
import { placeOf } from "../../../rules/schemas.ts";
import { BRANCHES, branchesOf, everyEffect, grantsIn, isRolled, statsFor } from "./inspect.ts";
import { type Branch, type MoveRules, moveRulesSchema } from "./schema.ts";
import { MOVE_RESULTS } from "./words.ts";

export interface MoveProblem {
  code: "malformed" | "unknownOption" | "tooFewOptions" | "missingResult" | "missingStat" | "rolledAndUsed";
  path: string;
  word: string;
}

function branchProblems(rules: MoveRules, branch: Branch | undefined, path: string): MoveProblem[] {
  if (!branch) return [];
  const known = Object.keys(rules.options ?? {});
  const lists = [
    { field: "from", listed: branch.from, count: branch.choose ?? (branch.hold ? 1 : 0) },
    { field: "theirsFrom", listed: branch.theirsFrom, count: branch.theyChoose ?? 0 },
  ];
  return [
    ...lists.flatMap(({ field, listed = known, count }): MoveProblem[] => [
      ...listed
        .filter((key) => !known.includes(key))
        .map((word) => ({ code: "unknownOption" as const, path: `${path}.${field}`, word })),
      ...(count > new Set(listed).size ? [{ code: "tooFewOptions" as const, path, word: String(count) }] : []),
    ]),
    ...branchProblems(rules, branch.npc, `${path}.npc`),
  ];
}

function rollProblems(rules: MoveRules): MoveProblem[] {
  if (!isRolled(rules) && !rules.stats) return [];
  const problems = MOVE_RESULTS.filter((result) => !rules[result]).map((word): MoveProblem => ({
    code: "missingResult",
    path: word,
    word,
  }));
  const ways = Object.keys(rules.ways ?? {});
  if ((ways.length > 0 ? ways : [""]).some((way) => statsFor(rules, way).length === 0)) {
    problems.push({ code: "missingStat", path: "stats", word: "stats" });
  }
  return rules.use ? [...problems, { code: "rolledAndUsed", path: "use", word: "use" }] : problems;
}

export function findMoveProblems(rules: MoveRules): MoveProblem[] {
  return [
    ...rollProblems(rules),
    ...BRANCHES.flatMap((name) => branchProblems(rules, rules[name], name)),
    ...Object.entries(rules.options ?? {}).flatMap(([key, { ifThey }]): MoveProblem[] =>
      ifThey && !rules.options?.[ifThey] ? [{ code: "unknownOption", path: `options.${key}`, word: ifThey }] : [],
    ),
  ];
}

/** The keys of the other moves that these rules name. */
export function movesNamedIn(rules: MoveRules): string[] {
  const scoped = [...grantsIn(everyEffect(rules)), ...(rules.passive?.bonuses ?? [])];
  const replies = branchesOf(rules).flatMap(({ reply }) => reply ?? []);
  return [...new Set([...scoped.flatMap(({ moves = [] }) => moves), ...replies, ...(rules.passive?.extends ?? [])])];
}

/** Reads whatever was stored. A move with a fault has no rules, so that it never does half of what it says. */
export function readMoveRules(raw: unknown): { rules: MoveRules; problems: MoveProblem[] } {
  const read = v.safeParse(moveRulesSchema, raw);
  const problems = read.success
    ? findMoveProblems(read.output)
    : read.issues.map((issue): MoveProblem => ({ code: "malformed", path: placeOf(issue), word: "" }));
  return { rules: read.success && problems.length === 0 ? read.output : {}, problems };
}
