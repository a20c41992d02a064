/** The `rules` field that talents and arcana share. */
import { z } from "zod";
import { findProblems, type ProblemCode, type Surroundings, surroundingsOf } from "../../../src/rules/talents/check.ts";
import { BUILT_IN_KEYS, type TalentRules, talentRulesSchema } from "../../../src/rules/talents/schema.ts";
import type { Catalog, Facts } from "../catalog.ts";
import { asField } from "../source/vocabulary.ts";
import { suggest } from "../suggest.ts";
import type { EntryContext } from "./kind.ts";

export const rulesField = z.optional(asField(talentRulesSchema)).describe("Trackers, choices, grants and offers.");

export function rulesFacts(rules: TalentRules = {}): Required<Pick<Facts, "shared" | "tags">> {
  const { shared, tags } = surroundingsOf([rules]);
  return { shared: [...shared], tags: [...new Set(tags)] };
}

const gathered = new WeakMap<Catalog, Surroundings>();

/** While some talent has faults, what it would share is unknown, and such keys are taken on trust. */
function gather(catalog: Catalog): Surroundings {
  const crucibles = catalog.keys("table");
  const all = catalog.all("talent").map(({ facts }) => facts);
  if (all.includes(undefined)) return { crucibles };
  const keysOf = (field: "shared" | "tags"): string[] => [...new Set(all.flatMap((facts) => facts?.[field] ?? []))];
  return { crucibles, shared: keysOf("shared"), tags: keysOf("tags") };
}

/** Every key is defined before any entry is checked, so a catalog is gathered once. */
function surroundings(rules: TalentRules, catalog: Catalog): Surroundings {
  const outside = gathered.get(catalog) ?? gather(catalog);
  gathered.set(catalog, outside);
  const own = rulesFacts(rules);
  const plus = (field: "shared" | "tags") =>
    own[field].length > 0 ? outside[field]?.concat(own[field]) : outside[field];
  return { ...outside, shared: plus("shared"), tags: plus("tags") };
}

type Wording = (word: string, known: string[]) => [message: string, fix: string];

const WORDING: Record<ProblemCode, Wording> = {
  malformed: (word) => [`cannot use the name "${word}"`, "Give it another."],
  unknownKey: (word, known) => [
    `uses the unknown key "${word}"`,
    suggest(word, known, 'Declare it. If it is another talent\'s, give it "shared: true" there.'),
  ],
  wrongTracker: (word) => [
    `uses "${word}" with the wrong kind of tracker`,
    'Change the tracker\'s "kind", or name another.',
  ],
  wrongMoment: (word) => [
    `can never fire, as "${word}" has no meaning at that moment`,
    `Change "when", or remove "${word}".`,
  ],
  neverFires: (word) => [`can never fire, as its "${word}" cannot be met`, "Loosen its filter or lower its cost."],
};

const choiceAsTracker = (word: string): ReturnType<Wording> => [
  `uses "${word}" as a tracker, but it is a choice`,
  `Declare a tracker, or spend the choice's entries with "burn: ${word}".`,
];

/** `implied` are the keys of trackers that the entry has without declaring them. */
export function checkedRules(
  rules: TalentRules | undefined,
  context: EntryContext,
  implied: string[] = [],
  at = ["rules"],
): TalentRules {
  if (!rules) return {};
  const around = surroundings(rules, context.catalog);
  const outside = implied.length > 0 ? { ...around, shared: around.shared?.concat(implied) } : around;
  const own = Object.keys({ ...rules.trackers, ...rules.choices, ...rules.offers });
  const { crucibles = [], shared = [], tags = [] } = outside;
  for (const { code, path, word } of findProblems(rules, outside)) {
    const known = [...own, ...BUILT_IN_KEYS, ...crucibles, ...shared, ...tags].filter((key) => key !== word);
    const isChoice = code === "unknownKey" && path.startsWith("offers.") && Object.hasOwn(rules.choices ?? {}, word);
    const [message, fix] = isChoice ? choiceAsTracker(word) : WORDING[code](word, known);
    context.report({ at: [...at, ...path.split(".")], quote: word, message: `"${path}" ${message}.`, fix });
  }
  return rules;
}
