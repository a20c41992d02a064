/** What an import says about itself. Each code is also the key of its string, under `Import.Report`. */
import type { LimitCode } from "../limits.ts";

/** Why a file or a document was not imported. */
export type RefusalCode =
  | LimitCode
  | "empty"
  | "notText"
  | "richText"
  | "badJson"
  | "badYaml"
  | "cutShort"
  | "unreadable"
  | "otherGame"
  | "notADocument"
  | "unknownType"
  | "noNotation"
  | "badNotation"
  | "notationTooLarge"
  | "nothingFound"
  | "onlyTextFound"
  | "invalid";

/** What was changed, guessed or left out. */
export type NoteCode =
  | "notUtf8"
  | "lostCharacter"
  | "textSkipped"
  | "notImported"
  | "repeated"
  | "namesake"
  | "lineGuessed"
  | "lineReadAs"
  | "lineLeftOut"
  | "number"
  | "word"
  | "picture"
  | "linkCut"
  | "htmlCleaned"
  | "strayFields"
  | "strayItem"
  | "effects"
  | "flags"
  | "level"
  | "dropped"
  | "harmDice"
  | "durationGuessed"
  | "staleTimer"
  | "extraDetail"
  | "pathGuessed"
  | "pathKept"
  | "talentMatched"
  | "talentReplaced"
  | "talentKept"
  | "trackerResized"
  | "trackerGone"
  | "labelChosen"
  | "noReset"
  | "arcana"
  | "roleKept"
  | "emptyTable"
  | "splitTable"
  | "extraFailState"
  | "startingSize"
  | "container"
  | "scene"
  | "documentResult"
  | "suspense"
  | "slowXp";

/** Headings and labels that an import writes into documents, under `Import.Word`. */
export type Word =
  | "unnamed"
  | "tracker"
  | "rollTracker"
  | "limitations"
  | "oldTalents"
  | "otherDetails"
  | "not"
  | "traits"
  | "moves"
  | "failStates";

/** What is wrong with a line of notation, under `Import.Cause`. */
export const CAUSES = [
  ...["badDice", "badHead", "columns", "missingName", "noChallenge", "secondFailState", "unplaced"],
  ...["tooManyDice", "tooManyEnemies", "tooManyEntries", "tooManyFactions", "tooManyLinks", "tooManyParts"],
  ...["unknownLink", "lockRing", "tooDeep"],
] as const;

/** The guesses at what a whole block is, under `Import.Reading`. */
export const READINGS = [
  "faction",
  "challenge",
  "pressure",
  "monster",
  "part",
  "sense",
  "kit",
  "chain",
  "notes",
  "ignore",
] as const;

export type Phrase =
  | `Report.${RefusalCode | NoteCode}`
  | `Cause.${(typeof CAUSES)[number]}`
  | `Reading.${(typeof READINGS)[number]}`
  | `Word.${Word}`;
export type Values = Record<string, string | number>;

export interface ReportEntry {
  level: "refused" | "note";
  file: string;
  /** The name of the document that it is about, if any. */
  document?: string;
  code: RefusalCode | NoteCode;
  /** Plain text. */
  message: string;
}

export class Refused extends Error {
  constructor(
    readonly code: RefusalCode,
    readonly values: Values = {},
  ) {
    super(code);
  }
}
