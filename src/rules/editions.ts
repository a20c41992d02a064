/** The two texts of the game. A world plays one of them, and no code outside this record asks which. */
export const EDITION_IDS = ["preview", "5.3"] as const;
export type EditionId = (typeof EDITION_IDS)[number];

/** What a world plays until its GM says otherwise. Its content has the plain ids. */
export const FIRST_EDITION: EditionId = "preview";

/** The strings that the finished book words in its own way. Its wording has the same key, under `Reworded`. */
const FINISHED_WORDING = [
  ...(["Map.buyHint", "Map.buyWith", "Seasons.actionHint.plan", "Seasons.usePlanHint"] as const),
  "Sheet.story",
  "Stored.story",
  "Event.storyReset",
  "Together.storyReset",
  "Event.storySpent",
  "Refusal.NoStory",
  "Screen.summary",
  "Screen.noChallenge",
  "Screen.button.startSession.hint",
  "Screen.button.buildUp.hint",
  "Time.sessionStart.hint",
  "Time.downtime.hint",
  "Note.storyDetail.title",
  "Vocabulary.field.grants.story.label",
  "Vocabulary.field.cost.spend.hint",
  "Vocabulary.field.gain.gain.hint",
  "Vocabulary.word.key.story",
  "Damage.ladder",
  "Stakes.high.weight",
  "Stakes.dire.weight",
  "Party.carouseHint",
  "Refusal.NoMinorTreasure",
  "Ritual.anchorsHint",
] as const;

/** The rules and words that differ. */
export interface Edition {
  id: EditionId;
  /** What the strings call it, since their keys cannot hold a full stop. */
  word: "preview" | "finished";
  reworded: readonly (typeof FINISHED_WORDING)[number][];
  /** Text that is shared between editions links to this edition's entries as it is stored. */
  ownsSharedLinks: boolean;
  /** A new world is advised to play it. */
  isRecommended: boolean;
  /** Talents that are marked as legacy are listed only with the GM's leave. */
  hasLegacyList: boolean;
  /** A lent talent's one-time uses cannot be taken. */
  limitsLoans: boolean;
  /** Any harm drops a desperate character, and not only one that would make them desperate again. */
  anyHarmDrops: boolean;
  /** At high stakes a disaster may drop a character at once, and at dire stakes every move does. */
  stakesDrop: boolean;
  /** A character may roll 1d to share the trouble that an ally's own roll brought. */
  hasProtecting: boolean;
  /** Build Up earns its suspense even when it brings in a challenge. */
  buildUpGivesBoth: boolean;
  /** Every character has a weapon style. Otherwise that is an optional rule. */
  hasWeaponStyles: boolean;
  /** The GM may refill talents in the middle of a session. */
  hasMidwayRefill: boolean;
  /** A treasure of any tier pays for carousing, and not only a minor one. */
  carousesOnAnyTreasure: boolean;
  /** Each arcana has a rule of its own, written when it is made. Otherwise its tier and its first use decide. */
  hasWrittenArcana: boolean;
  /** Its words for the roles that it has renamed. */
  renamedRoles: Partial<Record<string, string>>;
}

export const EDITIONS: Record<EditionId, Edition> = {
  preview: {
    id: "preview",
    word: "preview",
    reworded: [],
    ownsSharedLinks: true,
    isRecommended: false,
    hasLegacyList: false,
    limitsLoans: false,
    anyHarmDrops: true,
    stakesDrop: false,
    hasProtecting: false,
    buildUpGivesBoth: false,
    hasWeaponStyles: true,
    hasMidwayRefill: false,
    carousesOnAnyTreasure: false,
    hasWrittenArcana: false,
    renamedRoles: {},
  },
  "5.3": {
    id: "5.3",
    word: "finished",
    reworded: FINISHED_WORDING,
    ownsSharedLinks: false,
    isRecommended: true,
    hasLegacyList: true,
    limitsLoans: true,
    anyHarmDrops: false,
    stakesDrop: true,
    hasProtecting: true,
    buildUpGivesBoth: true,
    hasWeaponStyles: false,
    hasMidwayRefill: true,
    carousesOnAnyTreasure: true,
    hasWrittenArcana: true,
    renamedRoles: { marauder: "brute" },
  },
};

export const editionCalled = (id: unknown): Edition | undefined =>
  Object.values(EDITIONS).find((each) => each.id === id);

/** Content that names no edition is for both. */
export const belongsTo = (editions: readonly string[] | undefined, { id }: Pick<Edition, "id">): boolean =>
  !editions?.length || editions.includes(id);

/** The editions that some content is for, spelt out. */
export const editionsIn = (editions: readonly string[] | undefined): EditionId[] =>
  EDITION_IDS.filter((id) => belongsTo(editions, { id }));
