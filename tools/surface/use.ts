export const KINDS = ["undeclared", "hook", "helper", "markup", "file", "manifest"] as const;
export type Kind = (typeof KINDS)[number];

/** One place where the system relies on something of Foundry's. */
export interface Use {
  kind: Kind;
  name: string;
  /** The file of ours that does. */
  file: string;
}
