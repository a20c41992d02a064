/** What an import makes: documents in the shape that Foundry exports. */
import { SYSTEM_ID } from "../stored.ts";
import { type Fields, fieldsOf, textOf } from "./values.ts";

export interface ItemSource {
  _id: string;
  name: string;
  type: string;
  img: string;
  system: object;
  sort?: number;
  _stats?: { compendiumSource: string };
}

export interface DocumentSource {
  _id: string;
  name: string;
  /** A table has none. */
  type?: string;
  items?: ItemSource[];
  flags?: Record<string, Fields>;
}

export type DocumentName = "Actor" | "Item" | "RollTable";

export const documentNameOf = (source: object): DocumentName =>
  "results" in source ? "RollTable" : "items" in source ? "Actor" : "Item";

/** What an imported document was made from, which tells a second import that it is already here. */
export const originOf = ({ flags }: { flags?: unknown }): string => textOf(fieldsOf(fieldsOf(flags)[SYSTEM_ID]).origin);

export const withOrigin = (source: DocumentSource, origin: string): DocumentSource => ({
  ...source,
  flags: { [SYSTEM_ID]: { ...source.flags?.[SYSTEM_ID], origin } },
});

export const idIn = (value: unknown): string | undefined => /(?:^|\.)([A-Za-z0-9]{16})$/.exec(textOf(value))?.[1];
