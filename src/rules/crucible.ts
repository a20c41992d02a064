export interface Word {
  text: string;
  /** Plain text that says more about it, or blank. */
  detail: string;
}

/** What one table of a crucible gave. */
export interface Draw {
  /** The table's uuid. */
  table: string;
  label: string;
  isD66: boolean;
  /** A d66 gives two, unless its dice match. */
  words: Word[];
  /** The place in `words` of the one that is kept, or `null` to leave this table out. */
  picked: number | null;
}

/** Picking the word that is already kept leaves it out. */
export const withPick = (draws: readonly Draw[], at: number, word: number): Draw[] =>
  draws.map((draw, index) => (index === at ? { ...draw, picked: draw.picked === word ? null : word } : draw));

export const pickedWords = (draws: readonly Draw[]): Word[] =>
  draws.flatMap(({ words, picked }) => (picked === null ? [] : (words[picked] ?? [])));
