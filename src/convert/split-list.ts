/** Wises and the like are typed as one line, with commas between them. */
export const splitList = (line: string): string[] =>
  line
    .split(",")
    .map((part) => part.trim())
    .filter(Boolean);
