import type { Document } from "./document.ts";

let postponements = 0;

/** Runs a step during which documents are built but not prepared, because something else will prepare them. */
export function withoutPreparing<T>(step: () => T): T {
  postponements += 1;
  try {
    return step();
  } finally {
    postponements -= 1;
  }
}

export function prepareUnlessPostponed(document: Document): void {
  if (postponements === 0) document._safePrepareData();
}
