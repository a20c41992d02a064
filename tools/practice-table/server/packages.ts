import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { asData, isNewerVersion } from "../shared/objects.ts";
import type { Manifest, SubtypeDeclaration } from "../shared/protocol.ts";

export interface Package {
  type: "system" | "module";
  dir: string;
  manifest: Manifest;
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A limit that is a bare generation, such as "14", covers all of its builds. */
function suits({ compatibility: { minimum, maximum } = {} }: Manifest, version: string): boolean {
  const comparable = String(maximum).includes(".") ? version : parseInt(version);
  return !(minimum && isNewerVersion(minimum, version)) && !(maximum && isNewerVersion(comparable, maximum));
}

export function readPackage(type: Package["type"], dir: string, version: string): Package {
  const file = join(dir, `${type}.json`);
  try {
    const data = asData(JSON.parse(readFileSync(file, "utf8")));
    if (typeof data.id !== "string" || !/^[\w-]+$/.test(data.id)) throw new Error("it needs an id");
    if (typeof data.title !== "string" || !data.title.trim()) throw new Error("it needs a title");
    const manifest = data as unknown as Manifest;
    if (!suits(manifest, version)) throw new Error(`its compatibility rules out version ${version}`);
    return { type, dir: resolve(dir), manifest };
  } catch (error) {
    throw new Error(`Cannot use ${file}: ${reasonOf(error)}`, { cause: error });
  }
}

export function findSubtype(packages: Package[], documentName: string, type: unknown): SubtypeDeclaration | undefined {
  for (const { type: packageType, manifest } of packages) {
    const prefix = packageType === "module" ? `${manifest.id}.` : "";
    const declared = Object.entries(manifest.documentTypes?.[documentName] ?? {});
    const found = declared.find(([name]) => prefix + name === type);
    if (found) return found[1];
  }
  return undefined;
}
