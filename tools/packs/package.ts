export { SYSTEM_ID } from "../../src/convert/stored.ts";

/** The system or module whose packs are being built. */
export interface ContentPackage {
  type: "system" | "module";
  id: string;
  /** The folder that holds `packs/` and any pictures of the package's own. */
  root: string;
}

/** What each record says of its origin. Foundry refuses a record stamped by a later build than its own. */
export interface Stamp {
  coreVersion: string;
  systemId: string;
  systemVersion: string;
}

/** Where Foundry serves one of the package's files. */
export const servedPath = ({ type, id }: ContentPackage, file: string): string => `${type}s/${id}/${file}`;
