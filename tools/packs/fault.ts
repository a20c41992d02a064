/** Something wrong in a source file, told so that its author can mend it. */
export interface Fault {
  /** Relative to the package's folder, with forward slashes. */
  file: string;
  line: number;
  message: string;
  fix: string;
  /** What may well be meant as it is read, and so stops no build. */
  isWarning?: boolean;
}

/** No more are listed for one file. */
export const MOST_FAULTS = 100;

/** The way from the top of an entry to one of its values. */
export type FieldPath = readonly PropertyKey[];

/** A fault in an entry, before its line is looked up. */
export interface Problem extends Omit<Fault, "file" | "line"> {
  at: FieldPath;
  /** The words at fault, which find the line within a long text. */
  quote?: string;
}

export const formatFault = ({ file, line, message, fix, isWarning }: Fault): string =>
  `${file}:${line}: ${isWarning ? "warning: " : ""}${message} ${fix}`;

const byPlace = (a: Fault, b: Fault): number => a.file.localeCompare(b.file, "en") || a.line - b.line;

export interface Findings {
  faults: Fault[];
  warnings: Fault[];
}

/** Parts the faults from the warnings, with each in the order of files and lines. */
export function sortedOut(all: readonly Fault[]): Findings {
  const sorted = all.toSorted(byPlace);
  return {
    faults: sorted.filter(({ isWarning }) => !isWarning),
    warnings: sorted.filter(({ isWarning }) => isWarning),
  };
}
