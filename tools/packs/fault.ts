/** Something wrong in a source file, told so that its author can mend it. */
export interface Fault {
  /** Relative to the package's folder, with forward slashes. */
  file: string;
  line: number;
  message: string;
  fix: string;
}

/** The way from the top of an entry to one of its values. */
export type FieldPath = readonly PropertyKey[];

/** A fault in an entry, before its line is looked up. */
export interface Problem {
  at: FieldPath;
  message: string;
  fix: string;
  /** The words at fault, which find the line within a long text. */
  quote?: string;
}

export const formatFault = ({ file, line, message, fix }: Fault): string => `${file}:${line}: ${message} ${fix}`;

export const byPlace = (a: Fault, b: Fault): number => a.file.localeCompare(b.file, "en") || a.line - b.line;
