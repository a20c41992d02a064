export type Fields = Record<string, unknown>;

/** What the system keeps on one document. */
export interface StoredData {
  readonly documentName: "Actor" | "Item" | "ChatMessage";
  readonly type: string;
  system: Fields;
  /** The flags in the system's own scope. */
  flags: Fields;
}

/**
 * Takes data from one format to the next. It is handed a copy, which it may change and give back. An unlinked token holds
 * only what differs from its actor, so a migration touches only keys that are present, and fills in no defaults.
 */
export type Migration = (data: StoredData) => StoredData;
