/** What the server and its pages say to each other. Everything here travels as JSON. */
import type { Assumptions } from "./assumptions.ts";
import type { Data } from "./objects.ts";

export type Generation = 13 | 14;

export interface SubtypeDeclaration {
  htmlFields?: string[];
  gmOnlyFields?: string[];
  filePathFields?: Record<string, string[]>;
}

export interface PackDeclaration {
  name: string;
  label: string;
  type: string;
  path?: string;
  system?: string;
  ownership?: Record<string, string>;
}

export interface Manifest {
  id: string;
  title: string;
  version?: string;
  compatibility?: { minimum?: string | number; maximum?: string | number };
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string | null })[];
  languages?: { lang: string; path: string }[];
  socket?: boolean;
  documentTypes?: Record<string, Record<string, SubtypeDeclaration> | undefined>;
  packs?: PackDeclaration[];
  packFolders?: Data[];
  flags?: Data;
}

/** Written into the page, so that it is known before any script runs. */
export interface Session {
  generation: Generation;
  /** Such as "13.351". */
  version: string;
  /** Empty, or a path with a slash before it and none after. */
  routePrefix: string;
  userId: string;
  assumptions: Assumptions;
  system: Manifest;
  modules: Manifest[];
}

export interface PackMetadata extends PackDeclaration {
  /** The package's id and the pack's name, joined by a dot. */
  id: string;
  packageName: string;
  packageType: "system" | "module";
  ownership: Record<string, string>;
}

export interface PackSummary {
  metadata: PackMetadata;
  index: Data[];
  folders: Data[];
}

export interface Snapshot {
  documents: Record<string, Data[]>;
  packs: PackSummary[];
  activeUsers: string[];
}

export type WriteAction = "create" | "update" | "delete";

/** A write, both as asked for and as carried out. */
export interface Write {
  action: WriteAction;
  documentName: string;
  /** The uuid of the document that embeds these, if any. */
  parentUuid: string | null;
  pack: string | null;
  /** Whole records to create, changes with an `_id` to update, or just an `_id` to delete. */
  records: Data[];
  options: Data;
}

export type Reply<T> = { result: T } | { error: string };
export type Respond<T> = (reply: Reply<T>) => void;

export interface Query {
  userId: string;
  name: string;
  data: unknown;
  timeout?: number;
}

/** The table's own requests, each with its argument and its result. */
export interface Requests {
  join: [null, Snapshot];
  write: [Write, Write];
  packDocuments: [{ pack: string; ids?: string[] }, Data[]];
  packIndex: [{ pack: string; fields: string[] }, Data[]];
  query: [Query, unknown];
}
