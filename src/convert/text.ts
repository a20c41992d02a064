/** Drops the byte-order mark and ends every line with `\n`. */
export function normalizeText(text: string): string {
  return text.replace(/^\ufeff+/, "").replace(/\r\n|[\r\u0085\u2028\u2029]/g, "\n");
}

/** The number of the line that holds an offset, counted from 1. */
export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let end = text.indexOf("\n"); end >= 0 && end < offset; end = text.indexOf("\n", end + 1)) line += 1;
  return line;
}
