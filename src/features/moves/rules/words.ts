/** The closed lists of the moves ruleset. The data models need these even while the ruleset is off. */
export const MOVE_STATS = ["power", "alertness", "cunning", "charm", "spirit"] as const;
export const MOVE_GROUPS = ["basic", "battle", "special", "social", "flaw", "war"] as const;
export const MOVE_RESULTS = ["success", "tie", "failure"] as const;
export const RANGES = ["melee", "ranged", "extreme"] as const;
export const LIFETIMES = ["forward", "ongoing"] as const;
/** What a modifier is added to. `harm` is the harm that its holder deals. */
export const MODIFIED = ["roll", "harm", "armor", "harmTaken"] as const;

export type MoveStat = (typeof MOVE_STATS)[number];
export type MoveGroup = (typeof MOVE_GROUPS)[number];
export type MoveResult = (typeof MOVE_RESULTS)[number];
export type Range = (typeof RANGES)[number];
export type Modified = (typeof MODIFIED)[number];

/** Every hero has the moves of these groups. The others are acquired. */
export const COMMON_GROUPS: readonly MoveGroup[] = ["basic", "battle", "flaw"];

export const UNARMED_HARM = 1;
export const WEAPON_HARM = 2;
