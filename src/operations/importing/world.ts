import { type DocumentName, originOf } from "../../convert/importing/index.ts";

export const DOCUMENT_NAMES = ["Actor", "Item", "RollTable"] as const;

/** What the three classes share, for data whose shape is known only once it has been validated. */
interface DocumentClass {
  new (source: object): unknown;
  createDocuments(sources: object[], options: { keepId: true }): Promise<unknown[]>;
  deleteDocuments(ids: string[]): Promise<unknown>;
}

interface WorldCollection {
  contents: { flags: unknown }[];
  has(id: string): boolean;
}

export const classOf = (name: DocumentName): DocumentClass => CONFIG[name].documentClass as unknown as DocumentClass;

export const collectionOf = (name: DocumentName): WorldCollection =>
  ({ Actor: game.actors, Item: game.items, RollTable: game.tables })[name];

export const originsInWorld = (): Set<string> =>
  new Set(DOCUMENT_NAMES.flatMap((name) => collectionOf(name).contents.map(originOf)));
