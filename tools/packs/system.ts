import { readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { targetsSchema } from "./catalog.ts";
import type { Base } from "./compile.ts";
import { CATALOG_FILE } from "./output/write.ts";
import type { Stamp } from "./package.ts";

const manifestSchema = z.object({
  id: z.string(),
  version: z.string(),
  compatibility: z.object({ minimum: z.string() }),
  packs: z.array(z.object({ name: z.string(), type: z.string() })),
});

export type SystemManifest = z.infer<typeof manifestSchema>;

const readJson = (folder: string, file: string): unknown => JSON.parse(readFileSync(join(folder, file), "utf8"));

export const readManifest = (folder: string): SystemManifest => manifestSchema.parse(readJson(folder, "system.json"));

export const stampOf = ({ id, version, compatibility }: SystemManifest): Stamp => ({
  coreVersion: compatibility.minimum,
  systemId: id,
  systemVersion: version,
});

/** What a module is compiled against, read from the built system. */
export const readBase = (builtSystem: string): Base => ({
  stamp: stampOf(readManifest(builtSystem)),
  targets: targetsSchema.parse(readJson(builtSystem, CATALOG_FILE)),
});
