import { MAX_DICE } from "../../rules/dice/faces.ts";

export const LIMITS = {
  bytes: 1024 * 1024,
  /** Heads, traits, moves and the like, in one text. */
  entries: 25_000,
  dice: MAX_DICE,
  links: 20,
  count: 10_000,
  factions: 50,
  /** Of a kit or a monster, or of any block whose parts are linked by name. */
  parts: 500,
} as const;

/** What the GM can say that a line is. A `continuation` is the wrapped end of the line before it. */
export type Ruling =
  | "title"
  | "trait"
  | "move"
  | "failState"
  | "feature"
  | "threat"
  | "enemy"
  | "resource"
  | "description"
  | "continuation"
  | "faction"
  | "challenge"
  | "pressure"
  | "monster"
  | "part"
  | "sense"
  | "kit"
  | "chain"
  | "notes"
  | "ignore";

/** Rulings by line number, counted from 1. */
export type Rulings = Readonly<Partial<Record<number, Ruling>>>;

export type Fault =
  /** The line was read by a guess. With every other code, it is missing from the descriptions. */
  | { code: "ambiguous"; readAs: Ruling }
  /** The line means nothing where it stands. */
  | { code: "unplaced" }
  /** A trait, move or fail state with no challenge above it. */
  | { code: "noChallenge" }
  | { code: "secondFailState" }
  | { code: "missingName" }
  /** A link names no other part of its block, or would leave parts waiting for one another. */
  | { code: "unknownLink" | "lockRing" }
  /** Something like `4d6`, `-2d` or `3d2t` stands where a pool's size should. */
  | { code: "badDice" }
  /** A head such as `Ogre | 8d`, which does not start with its dice. */
  | { code: "badHead" }
  /** Only from `readPoolLine`: the text is something other than one pool. */
  | { code: "notAPool" }
  /** Several entries side by side, whose lines cannot be told apart. */
  | { code: "columns" }
  | { code: "tooManyDice" | "tooManyLinks" | "tooManyEnemies"; limit: number }
  /** The whole text is refused. The limit is in bytes. */
  | { code: "tooLarge"; limit: number }
  /** The whole text is refused, as each faction of a group holds a copy of the group's prose. */
  | { code: "tooManyFactions"; limit: number }
  /** The whole text is refused. */
  | { code: "tooManyEntries" | "tooManyParts" | "tooDeep"; limit: number };

export type Problem = Fault & {
  line: number;
  /** The words in question. */
  text: string;
  /** The rulings worth offering. */
  choices: Ruling[];
};

export function problemAt(
  { line, source }: { line: number; source: string },
  fault: Fault,
  choices: Ruling[] = [],
): Problem {
  return { ...fault, line, text: source, choices: [...choices, "ignore"] };
}

/** Asks the GM about a guess, unless the line already has a ruling. */
export function guessAt(
  place: { line: number; source: string; ruling?: Ruling | undefined },
  readAs: Ruling,
  alternatives: Ruling[],
): Problem[] {
  return place.ruling ? [] : [problemAt(place, { code: "ambiguous", readAs }, [readAs, ...alternatives])];
}

/** Stops a reading that has gone past a limit on the whole text. */
export class TextRefused extends Error {
  readonly problem: Problem;

  constructor(
    code: "tooLarge" | "tooManyEntries" | "tooManyFactions" | "tooManyParts" | "tooDeep",
    limit: number,
    line = 1,
  ) {
    super(code);
    this.problem = { code, limit, line, text: "", choices: [] };
  }
}
