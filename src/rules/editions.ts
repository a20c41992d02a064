/** The two texts of the game. A world plays one of them, and no code outside this record asks which. */
export const EDITION_IDS = ["preview", "5.3"] as const;
export type EditionId = (typeof EDITION_IDS)[number];

/** The rules and words that differ. */
export interface Edition {
  id: EditionId;
}

export const EDITIONS: Record<EditionId, Edition> = {
  preview: { id: "preview" },
  "5.3": { id: "5.3" },
};

/** Content that names no edition is for both. */
export const belongsTo = (editions: readonly string[] | undefined, { id }: Edition): boolean =>
  !editions?.length || editions.includes(id);
