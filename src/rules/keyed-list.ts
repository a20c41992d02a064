/** An ordered list stored by id, so that two people's edits to different entries merge. */
export type KeyedList<Entry extends { sort: number }> = Readonly<Record<string, Entry>>;

export function inOrder<Entry extends { sort: number }>(list: KeyedList<Entry>): (Entry & { id: string })[] {
  return Object.entries(list)
    .map(([id, entry]) => ({ ...entry, id }))
    .sort((a, b) => a.sort - b.sort);
}

export function nextSort(list: KeyedList<{ sort: number }>): number {
  return Math.max(0, ...Object.values(list).map(({ sort }) => sort)) + 1;
}

/** The texts of a list, in order, less any that are still blank. */
export const textsOf = (list: KeyedList<{ text: string; sort: number }>): string[] =>
  inOrder(list).flatMap(({ text }) => text || []);
