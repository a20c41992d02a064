/** A monster's own table, which is stored as text. */

export const tableText = (rows: readonly (readonly string[])[]): string =>
  rows.map((row) => row.join(" | ")).join("\n");

/** The cells of each row. It has columns only if every row has as many, so a stray `|` stays part of its result. */
export function tableRows(results: string): string[][] {
  const lines = results.split("\n").flatMap((line) => line.trim() || []);
  const rows = lines.map((line) => line.split("|").map((cell) => cell.trim()));
  const isEven = rows.every((row) => row.length === rows[0]?.length && row.every(Boolean));
  return isEven ? rows : lines.map((line) => [line]);
}

/** What the faces give, which run through the columns of one roll and then of the next. */
export function readTable(rows: readonly (readonly string[])[], faces: readonly number[]): string[][] {
  const width = rows[0]?.length ?? 1;
  const cells = faces.map((face, index) => rows[face - 1]?.[index % width] ?? "");
  return Array.from({ length: Math.ceil(cells.length / width) }, (_, at) => cells.slice(at * width, (at + 1) * width));
}
