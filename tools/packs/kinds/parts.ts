/** The parts of a monster, an encounter or a kit, written field by field, with the links between them. */
import { z } from "zod";
import {
  type ChallengeSource,
  challengeSource,
  full,
  type NewId,
  phrases,
} from "../../../src/convert/documents/index.ts";
import { lockedForGood } from "../../../src/convert/lock-rings.ts";
import { MAX_DICE } from "../../../src/rules/dice/faces.ts";
import { POOL_KINDS, type PoolKind } from "../../../src/rules/dice/pool.ts";
import { CHALLENGE_SUSPENSE, TIERS } from "../../../src/rules/opposition.ts";
import type { FieldPath } from "../fault.ts";
import { suggest } from "../suggest.ts";
import { type EntryContext, line, words } from "./kind.ts";

const MOST_PARTS = 200;

const dice = z.int().min(1).max(MAX_DICE);
const names = z.array(line).default([]);

const part = z.strictObject({
  name: line,
  dice: dice.optional().describe("The size of its pool."),
  count: z.int().min(1).optional().describe("A head count, in place of a pool."),
  kind: z.enum(POOL_KINDS).optional().describe("Without it, a threat is a timer and anything else is a task."),
  suspense: z.int().min(0).max(MAX_DICE).optional().describe("Without it, a task with dice has 2."),
  traits: z.array(line).default([]),
  moves: z.array(line).default([]),
  fail: z.strictObject({ text: line, dice: dice.optional() }).optional().describe("Its fail state."),
  text: words.optional().describe("Its description, in Markdown."),
  section: z.enum(["threat", "enemy"]).optional().describe("Its place in a battleground, or `enemy` for a kit's foe."),
  tier: z.enum(TIERS).optional(),
  role: line.optional(),
  hidden: z.boolean().default(false),
  after: names.describe("It is locked until each of these parts has reached 0d."),
  triggers: names.describe("At 0d, it prompts a roll of each of these parts."),
  guards: names.describe("The parts that it protects while it stands."),
  sharesFail: line.optional().describe("The part whose fail state and fail pool are also its own."),
  repeats: z.boolean().optional().describe("At 0d, it fills up again. Without it, only a threat does."),
  ends: z.boolean().default(false).describe("At 0d, the scenario is over."),
});

export type PartEntry = z.infer<typeof part>;

export const partsField = z.array(part).max(MOST_PARTS).default([]);

/** A part, and where it is written. `kind` is what it is unless it says otherwise. */
export interface WrittenPart {
  entry: PartEntry;
  at: FieldPath;
  kind?: PoolKind;
}

export const writtenAt = (entries: readonly PartEntry[], field: string, kind?: PoolKind): WrittenPart[] =>
  entries.map((entry, index) => ({ entry, at: [field, index], ...(kind && { kind }) }));

function unlinked({ entry, at, kind: usualKind }: WrittenPart, id: string, context: EntryContext): ChallengeSource {
  const { dice: size = 0, count = 0, section = "", tier = "", role = "", fail, hidden, ends } = entry;
  if (size > 0 && count > 0)
    context.report({ at: [...at, "count"], message: 'This part has both "dice" and "count".', fix: "Remove one." });
  if (size + count + (entry.suspense ?? 0) === 0)
    context.report({ at, message: `"${entry.name}" has no size.`, fix: 'Give it "dice", "count" or "suspense".' });
  const kind = entry.kind ?? usualKind ?? (section === "threat" ? "timer" : "task");
  const isChallenge = kind === "task" && size > 0 && tier !== "mook" && tier !== "tough";
  return challengeSource(id, entry.name, {
    ...{ kind, section, hidden, ends, pool: full(size), heads: full(count), rank: { tier, role, quantity: "" } },
    suspense: full(entry.suspense ?? (isChallenge ? CHALLENGE_SUSPENSE : 0)),
    traits: phrases(entry.traits),
    moves: phrases(entry.moves),
    fail: { text: fail?.text ?? "", pool: full(fail?.dice ?? 0) },
    repeats: entry.repeats ?? (section === "threat" && size > 0),
    description: entry.text ? context.html(entry.text, [...at, "text"]) : "",
  });
}

/** Makes the parts of one actor. A link names another of them, and a name that fits none or several is reported. */
export function toParts(written: readonly WrittenPart[], newId: NewId, context: EntryContext): ChallengeSource[] {
  const made = written.map((each) => ({ ...each, source: unlinked(each, newId(), context) }));

  for (const { entry, at, source } of made) {
    const find = (name: string, field: FieldPath): (typeof made)[number][] => {
      const found = made.filter((other) => other.entry.name === name && other.source !== source);
      if (found.length === 1) return found;
      const others = made.map((other) => other.entry.name).filter((other) => other !== entry.name);
      const [message, fix] =
        found.length > 1
          ? [`Several parts are called "${name}".`, "Give each a name of its own."]
          : [`No other part is called "${name}".`, suggest(name, others)];
      context.report({ at: [...at, ...field], message, fix });
      return [];
    };
    const idsIn = (field: "after" | "triggers" | "guards"): string[] =>
      entry[field].flatMap((name, index) => find(name, [field, index])).map((other) => other.source._id);
    const [follows = "", ...alsoFollows] = idsIn("after");
    const [holder] = entry.sharesFail ? find(entry.sharesFail, ["sharesFail"]) : [];
    if (holder && (entry.fail || !holder.entry.fail)) {
      const message = entry.fail
        ? 'This part has both "fail" and "sharesFail".'
        : `"${holder.entry.name}" has no "fail".`;
      context.report({ at: [...at, "sharesFail"], message, fix: 'Write "fail" on the one part that the others name.' });
    }
    const links = { follows, alsoFollows, triggers: idsIn("triggers"), guards: idsIn("guards") };
    Object.assign(source.system, links, { sharesFail: holder?.source._id ?? "" });
  }

  const waits = new Map(made.map(({ source: { _id, system } }) => [_id, [system.follows, ...system.alsoFollows]]));
  const stuck = lockedForGood(waits);
  for (const { entry, at } of made.filter(({ source }) => stuck.has(source._id))) {
    const message = `"${entry.name}" can never be unlocked, as the parts wait for one another.`;
    context.report({ at: [...at, "after"], message, fix: 'Remove one "after".' });
  }
  return made.map(({ source }) => source);
}
