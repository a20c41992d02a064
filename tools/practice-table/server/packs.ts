/** Reads the compiled packs. Opening a LevelDB rewrites its files, so each is read from a copy. */
import { cp, mkdtemp, readdir, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, sep } from "node:path";
import { EMBEDDED_FIELDS } from "../shared/constants.ts";
import {
  asData,
  asRecords,
  type Data,
  deepClone,
  getProperty,
  isNewerVersion,
  setProperty,
} from "../shared/objects.ts";
import type { PackDeclaration, PackMetadata } from "../shared/protocol.ts";
import { type Package, reasonOf } from "./packages.ts";

export interface Pack {
  metadata: PackMetadata;
  documents: Data[];
  folders: Data[];
}

interface PackCompiler {
  extractPack: (from: string, to: string, options: { transformEntry: (entry: Data) => false }) => Promise<void>;
}

const COMPILER = "@foundryvtt/foundryvtt-cli";
const DEFAULT_OWNERSHIP = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };
const INDEX_FIELDS = ["_id", "name", "img", "type", "sort", "folder"];

/** What has been read, by folder and the state of its files. A test process starts many tables on the same packs. */
const extracted = new Map<string, Data[]>();

async function extract(dir: string): Promise<Data[]> {
  const times = await Promise.all((await readdir(dir)).map(async (file) => (await stat(join(dir, file))).mtimeMs));
  const key = [dir, ...times].join();
  const known = extracted.get(key);
  if (known) return deepClone(known);
  const { extractPack } = (await import(COMPILER)) as PackCompiler;
  const scratch = await mkdtemp(join(tmpdir(), "practice-pack-"));
  const entries: Data[] = [];
  const transformEntry = (entry: Data): false => {
    entries.push(entry);
    return false;
  };
  try {
    await cp(dir, join(scratch, "pack"), { recursive: true });
    await extractPack(join(scratch, "pack"), join(scratch, "unused"), { transformEntry });
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
  extracted.set(key, entries);
  return deepClone(entries);
}

function admit(documentName: string, record: Data, version: string): void {
  const { coreVersion } = asData(record._stats);
  if (typeof coreVersion === "string" && isNewerVersion(coreVersion, version)) {
    throw new Error(`${documentName} ${String(record._id)} has the coreVersion ${coreVersion}, later than ${version}`);
  }
  delete record._key;
  for (const [name, field] of Object.entries(EMBEDDED_FIELDS[documentName] ?? {})) {
    for (const child of asRecords(record[field])) admit(name, child, version);
  }
}

async function readPack(owner: Package, declared: PackDeclaration, version: string): Promise<Pack> {
  const id = `${owner.manifest.id}.${declared.name}`;
  try {
    const dir = join(owner.dir, declared.path ?? `packs/${declared.name}`);
    if (!dir.startsWith(owner.dir + sep)) throw new Error("its path leads outside its package");
    if (["Actor", "Item"].includes(declared.type) && !declared.system) throw new Error("it must name its system");
    const source = { id, packageName: owner.manifest.id, packageType: owner.type };
    const pack: Pack = {
      metadata: { ownership: DEFAULT_OWNERSHIP, ...declared, ...source },
      documents: [],
      folders: [],
    };
    for (const entry of await extract(dir)) {
      const isFolder = String(entry._key).startsWith("!folders!");
      admit(isFolder ? "Folder" : declared.type, entry, version);
      (isFolder ? pack.folders : pack.documents).push(entry);
    }
    return pack;
  } catch (error) {
    throw new Error(`Cannot read the pack ${id}: ${reasonOf(error)}`, { cause: error });
  }
}

export function readPacks(packages: Package[], version: string): Promise<Pack[]> {
  return Promise.all(
    packages.flatMap((owner) => (owner.manifest.packs ?? []).map((pack) => readPack(owner, pack, version))),
  );
}

export function indexOf({ documents }: Pack, extraFields: string[] = []): Data[] {
  return documents.map((document) => {
    const entry: Data = {};
    for (const path of [...INDEX_FIELDS, ...extraFields]) {
      const value = getProperty(document, path);
      if (value !== undefined) setProperty(entry, path, deepClone(value));
    }
    return entry;
  });
}
