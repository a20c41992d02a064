/** The two texts of the game. A world plays one of them, and no code outside this record asks which. */
export const EDITION_IDS = ["preview", "5.3"] as const;
export type EditionId = (typeof EDITION_IDS)[number];

/** What a world plays until its GM says otherwise. Its content has the plain ids. */
export const FIRST_EDITION: EditionId = "preview";

/** The rules and words that differ. */
export interface Edition {
  id: EditionId;
  /** Talents that are marked as legacy are listed only with the GM's leave. */
  hasLegacyList: boolean;
  /** A lent talent's one-time uses cannot be taken. */
  limitsLoans: boolean;
}

export const EDITIONS: Record<EditionId, Edition> = {
  preview: { id: "preview", hasLegacyList: false, limitsLoans: false },
  "5.3": { id: "5.3", hasLegacyList: true, limitsLoans: true },
};

/** Content that names no edition is for both. */
export const belongsTo = (editions: readonly string[] | undefined, { id }: Pick<Edition, "id">): boolean =>
  !editions?.length || editions.includes(id);

/** The editions that some content is for, spelt out. */
export const editionsIn = (editions: readonly string[] | undefined): EditionId[] =>
  EDITION_IDS.filter((id) => belongsTo(editions, { id }));
