export const USER_ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 } as const;
export type RoleName = keyof typeof USER_ROLES;

export const DOCUMENT_OWNERSHIP_LEVELS = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 } as const;
export type OwnershipName = keyof typeof DOCUMENT_OWNERSHIP_LEVELS;

/** Each permission, with the lowest role that has it in a new world. */
export const PERMISSION_ROLES: Record<string, number> = {
  ACTOR_CREATE: USER_ROLES.ASSISTANT,
  FILES_BROWSE: USER_ROLES.TRUSTED,
  FILES_UPLOAD: USER_ROLES.ASSISTANT,
  ITEM_CREATE: USER_ROLES.ASSISTANT,
  JOURNAL_CREATE: USER_ROLES.TRUSTED,
  MACRO_SCRIPT: USER_ROLES.PLAYER,
  MANUAL_ROLLS: USER_ROLES.TRUSTED,
  MESSAGE_WHISPER: USER_ROLES.PLAYER,
  QUERY_USER: USER_ROLES.PLAYER,
  SETTINGS_MODIFY: USER_ROLES.ASSISTANT,
  TOKEN_CREATE: USER_ROLES.ASSISTANT,
};

/** The documents that a world holds directly, in the order in which a client builds them. */
export const WORLD_DOCUMENTS = [
  "Setting",
  "User",
  "Folder",
  "Actor",
  "Item",
  "JournalEntry",
  "RollTable",
  "Macro",
  "Scene",
  "Combat",
  "ChatMessage",
] as const;

/** For each document that embeds others: the embedded documents, and the fields that hold them. */
export const EMBEDDED_FIELDS: Record<string, Record<string, string> | undefined> = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  Item: { ActiveEffect: "effects" },
  JournalEntry: { JournalEntryPage: "pages" },
  RollTable: { TableResult: "results" },
  Scene: { Token: "tokens" },
};

/** The types that exist without a manifest entry. */
export const CORE_TYPES: Record<string, string[] | undefined> = {
  Actor: [],
  Item: [],
  ActiveEffect: ["base"],
  ChatMessage: ["base"],
  JournalEntryPage: ["text", "image", "pdf", "video"],
};
