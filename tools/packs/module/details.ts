/** `module.yaml`, which says what a module is called, and the `module.json` that Foundry reads in its place. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import type { Base, Pack } from "../compile.ts";
import { key, line, words } from "../kinds/kind.ts";
import { SYSTEM_ID } from "../package.ts";

export const DETAILS_FILE = "module.yaml";

const address = z.url("Write a whole address, starting with https://.").optional();

export const detailsSchema = z.strictObject({
  id: key
    .refine((id) => id !== SYSTEM_ID, "That is the system's id. Choose another.")
    .describe("Worlds link to the module by this, so it must never change."),
  title: line,
  version: z.string().regex(/^[\w.-]+$/, "Write a version such as 1.0.0."),
  description: words.optional(),
  authors: z.array(line).default([]),
  url: address.describe("The module's home page."),
  manifest: address.describe("Where the latest module.json is published."),
  download: address.describe("Where this version's zip is published."),
});

export type Details = z.infer<typeof detailsSchema>;

export const isModuleSource = (folder: string): boolean => existsSync(join(folder, DETAILS_FILE));

export function manifestOf({ authors, ...details }: Details, packs: readonly Pack[], { stamp }: Base): object {
  return {
    ...details,
    authors: authors.map((name) => ({ name })),
    compatibility: { minimum: stamp.coreVersion },
    relationships: { systems: [{ id: SYSTEM_ID, type: "system", compatibility: { minimum: stamp.systemVersion } }] },
    packs: packs.map((pack) => ({
      ...pack,
      records: undefined,
      label: `${details.title}: ${pack.label}`,
      path: `packs/${pack.name}`,
      system: SYSTEM_ID,
    })),
    packFolders: [{ name: details.title, sorting: "m", packs: packs.map(({ name }) => name) }],
  };
}
