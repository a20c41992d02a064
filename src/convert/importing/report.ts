/** What an import says about itself. Each code is also the key of its string, under `Import.Report`. */

/** Why a file or a document was not imported. */
export type RefusalCode =
  | "tooLarge"
  | "tooDeep"
  | "runawayAliases"
  | "empty"
  | "notText"
  | "badJson"
  | "badYaml"
  | "cutShort"
  | "unreadable"
  | "otherGame"
  | "notADocument"
  | "unknownType"
  | "noNotation"
  | "notationTooLarge"
  | "nothingFound"
  | "invalid";

/** What was changed, guessed or left out. */
export type NoteCode =
  | "notImported"
  | "repeated"
  | "namesake"
  | "lineGuessed"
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

export type Phrase = `Report.${RefusalCode | NoteCode}` | `Word.${Word}`;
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
