/** What Foundry's installer needs: a zip of the system, and a manifest that says where the zip and the newest manifest are. */
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipOf } from "../packs/module/stage.ts";
import { inScratchFolder } from "../packs/output/leveldb.ts";
import { readManifest } from "../packs/system.ts";

const MANIFEST_FILE = "system.json";

export interface ReleaseOptions {
  systemDir: string;
  /** It is laid out as it should be served at `baseUrl`. Earlier versions in it are kept. */
  outDir: string;
  baseUrl: string;
  /** Where the newest manifest is served, if not at the top of `baseUrl`. */
  manifestUrl?: string | undefined;
}

function webAddress(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash || url.username || url.password) {
    throw new Error(`"${text}" must be an http or https address, with no query, fragment or password.`);
  }
  return url.href.replace(/\/+$/, "");
}

/** Gives the folder of this version's two files. */
export async function packageRelease({ systemDir, outDir, baseUrl, manifestUrl }: ReleaseOptions): Promise<string> {
  const { id, version } = readManifest(systemDir);
  const base = webAddress(baseUrl);
  const manifest = {
    ...(JSON.parse(readFileSync(join(systemDir, MANIFEST_FILE), "utf8")) as object),
    manifest: webAddress(manifestUrl ?? `${base}/${MANIFEST_FILE}`),
    download: `${base}/v${version}/${id}.zip`,
  };
  const text = `${JSON.stringify(manifest, null, 2)}\n`;
  const versionDir = join(outDir, `v${version}`);
  mkdirSync(versionDir, { recursive: true });
  await inScratchFolder((scratch) => {
    cpSync(systemDir, scratch, { recursive: true });
    writeFileSync(join(scratch, MANIFEST_FILE), text);
    writeFileSync(join(versionDir, `${id}.zip`), zipOf(scratch));
    return Promise.resolve();
  });
  for (const folder of [versionDir, outDir]) writeFileSync(join(folder, MANIFEST_FILE), text);
  return versionDir;
}
