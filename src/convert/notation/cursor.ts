import type { Entry } from "./entries.ts";
import { isInCapitals } from "./marks.ts";
import { type Fault, guessAt, type Problem, problemAt, type Ruling } from "./problems.ts";

/** The reader's place in a paste. Whoever takes an entry either uses it or reports it. */
export class Cursor {
  readonly hasCapitals: boolean;
  /** In a text that is all in one case, capitals mean nothing. */
  readonly capitalsStandOut: boolean;
  /** The links that have been read, and not yet checked against the parts of their block. */
  readonly links: Entry[] = [];
  readonly #entries: Entry[];
  readonly #problems: Problem[];
  #index = 0;

  constructor(entries: Entry[], problems: Problem[]) {
    this.#entries = entries;
    this.#problems = problems;
    this.hasCapitals = entries.some(({ text }) => /\p{Lu}/u.test(text));
    this.capitalsStandOut = this.hasCapitals && entries.some(({ text }) => /\p{Ll}{2}/u.test(text));
  }

  peek(ahead = 0): Entry | undefined {
    return this.#entries[this.#index + ahead];
  }

  advance(): void {
    this.#index += 1;
  }

  /** Takes entries one at a time, so the loop's body may take more of its own. */
  *takeWhile(fits: (entry: Entry) => boolean): Generator<Entry> {
    for (let entry = this.peek(); entry && fits(entry); entry = this.peek()) {
      this.advance();
      yield entry;
    }
  }

  report(entry: Entry, fault: Fault, choices?: Ruling[]): void {
    this.#problems.push(problemAt(entry, fault, choices));
  }

  /** Asks the GM about a guess, unless the line already has a ruling. */
  reportGuess(entry: Entry, readAs: Ruling, alternatives: Ruling[]): void {
    this.#problems.push(...guessAt(entry, readAs, alternatives));
  }

  /** Whether the entry shows itself to be a title, as a heading or by its capitals. */
  standsOut(entry: Entry): boolean {
    if (entry.marker === "heading") return true;
    return entry.marker === "none" && this.capitalsStandOut && isInCapitals(entry.text.replace(/\(in sequence\)$/, ""));
  }
}
