/** What every document that is made outside Foundry needs to know. */

export const SYSTEM_ID = "grimwild-community";

const SORT_STEP = 100_000;

/** Foundry leaves gaps between its `sort` values, so that a drag can land between two. */
export const sortValue = (index: number): number => (index + 1) * SORT_STEP;
