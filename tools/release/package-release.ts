/** What Foundry's installer needs: a zip of the system, and a manifest that says where the zip and the newest manifest are. */
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isWithin } from "../cli/paths.ts";
import { isNewer } from "../cli/versions.ts";
import { zipOf } from "../packs/module/stage.ts";
import { inScratchFolder } from "../packs/output/scratch-folder.ts";
import { readManifest } from "../packs/system.ts";

const MANIFEST_FILE = "system.json";

export interface Addresses {
  baseUrl: string;
  /** Where the newest manifest is served, if not at the top of `baseUrl`. */
  manifestUrl?: string;
  /** The links that Foundry's setup screen shows, under the manifest's own names. */
  url?: string;
  bugs?: string;
  readme?: string;
}

export interface ReleaseOptions extends Addresses {
  systemDir: string;
  /** It is laid out as it should be served at `baseUrl`. Other versions in it are kept. */
  outDir: string;
}

/** A link to a page, which may have a query or a fragment. */
function webLink(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url;
  throw new Error(`"${text}" must be an http or https address, with no password.`);
}

/** The address of a file or a folder. */
function webAddress(text: string): string {
  const { href, search, hash } = webLink(text);
  if (search || hash) throw new Error(`"${text}" must have no query or fragment.`);
  return href.replace(/\/+$/, "");
}

const manifestIn = (folder: string): object => JSON.parse(readFileSync(join(folder, MANIFEST_FILE), "utf8")) as object;

/** The version that the output folder offers now. Throws if writing there would replace the system's own files. */
function releasedVersion(outDir: string, systemDir: string): string | undefined {
  const hasManifest = existsSync(join(outDir, MANIFEST_FILE));
  if (isWithin(outDir, systemDir) || (hasManifest && !("download" in manifestIn(outDir))))
    throw new Error(`${outDir} holds the system's own files, and not releases. Choose another --out.`);
  return hasManifest ? readManifest(outDir).version : undefined;
}

/** Gives the folder of this version's two files. */
export async function packageRelease(options: ReleaseOptions): Promise<string> {
  const { systemDir, outDir, baseUrl, manifestUrl, url, bugs, readme } = options;
  const { id, version } = readManifest(systemDir);
  const isNewest = !isNewer(releasedVersion(outDir, systemDir) ?? "", version);
  const base = webAddress(baseUrl);
  const links = Object.entries({ url, bugs, readme }).flatMap(([name, link]) =>
    link === undefined ? [] : [[name, webLink(link).href] as const],
  );
  const manifest = {
    ...manifestIn(systemDir),
    ...Object.fromEntries(links),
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
  for (const folder of isNewest ? [versionDir, outDir] : [versionDir]) writeFileSync(join(folder, MANIFEST_FILE), text);
  return versionDir;
}
