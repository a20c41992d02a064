import { Catalog, type Target } from "./catalog.ts";
import { contextFor, type Surroundings } from "./context.ts";
import { type Fault, type Findings, sortedOut } from "./fault.ts";
import type { Asset } from "./icons.ts";
import { idFor } from "./keys.ts";
import { KINDS } from "./kinds/index.ts";
import type { Kind } from "./kinds/kind.ts";
import { type Draft, type PackRecord, toRecord } from "./output/records.ts";
import { type ContentPackage, type Stamp, SYSTEM_ID } from "./package.ts";
import {
  addGenerated,
  type GeneratedEntry,
  type PackSource,
  readPackSource,
  type SourceEntry,
} from "./source/pack-source.ts";
import { readTree } from "./source/tree.ts";

/** The system that a package is built for. */
export interface Base {
  stamp: Stamp;
  /** The system's own content, which a module may refer to. */
  targets: readonly Target[];
}

export type Pack = Kind["pack"] & { records: PackRecord[] };

export interface Build {
  package: ContentPackage;
  /** One for each kind that has entries. */
  packs: Pack[];
  assets: Map<string, Asset>;
  targets: Target[];
}

/** There is a build only if there are no faults. */
export interface Compilation extends Findings {
  build?: Build;
}

/** An entry with faults still defines its own key, so that those which refer to it are not blamed too. */
function targetsOf({ kind, key, entry }: SourceEntry, packageId: string): Target[] {
  const definitions = (entry && kind.defines?.(entry, key)) ?? [{ key, name: entry?.name ?? key }];
  const editions = entry?.editions;
  const facts = entry && (kind.facts?.(entry) ?? {});
  return definitions.map(({ key, name, opens = key, page }) => {
    const document = `Compendium.${packageId}.${kind.pack.name}.${kind.pack.type}.${idFor(kind.name, opens, editions)}`;
    const uuid = page ? `${document}.JournalEntryPage.${idFor(kind.name, page)}` : document;
    return { kind: kind.name, key, name, uuid, editions, facts };
  });
}

function defineKeys(entries: SourceEntry[], { catalog, package: { id } }: Surroundings): Target[] {
  const files = new Map<Target, string>();
  for (const entry of entries) {
    for (const target of targetsOf(entry, id)) {
      const earlier = catalog.within(target.editions).find(target.kind, target.key);
      // The editions of an entry with faults are unknown, so it may well be a twin.
      if (earlier?.facts && target.facts) {
        const message = `The ${target.kind} key "${target.key}" is already used by ${files.get(earlier) ?? "the system"}.`;
        entry.report({ at: ["key"], message, fix: 'Rename this one, or give it another "key".' });
      } else {
        catalog.add(target);
        files.set(target, entry.file);
      }
    }
  }
  return [...files.keys()];
}

/** An Item of content keeps its editions in its `system`, and any other document in its flags. */
function withEditions(draft: Draft, editions: string[] | undefined): Draft {
  if (!editions) return draft;
  const { system, flags } = draft as { system?: object; flags?: Record<string, object> };
  if (system && "editions" in system) return draft;
  return { ...draft, flags: { ...flags, [SYSTEM_ID]: { ...flags?.[SYSTEM_ID], editions } } };
}

function draftsOf({ kind, entries }: PackSource, shared: Surroundings): Draft[] {
  return entries.flatMap((source) => {
    const drafts = source.entry ? kind.toDocuments(source.entry, contextFor(source, shared)) : [];
    return drafts.map((draft) => ({
      ...withEditions(draft, source.entry?.editions),
      folder: source.folder,
      ownership: draft.ownership ?? { default: 0 },
    }));
  });
}

/** Reads and checks a package's entries, and makes their records. It writes nothing. */
export function compile(
  owner: ContentPackage,
  { stamp, targets: known }: Base,
  generated: GeneratedEntry[] = [],
): Compilation {
  const faults: Fault[] = [];
  const tree = readTree(owner.root, faults);
  const sources = KINDS.map((kind) => readPackSource(owner.root, kind, tree.get(kind), faults));
  for (const source of sources) addGenerated(source, generated, faults);
  const entries = sources.flatMap((source) => source.entries);
  const shared: Surroundings = { package: owner, catalog: new Catalog(known), assets: new Map() };
  const targets = defineKeys(entries, shared);
  const drafted = sources.map((source) => ({ ...source, drafts: draftsOf(source, shared) }));
  const findings = sortedOut(faults);
  if (findings.faults.length > 0) return findings;

  const packs = drafted
    .filter(({ drafts }) => drafts.length > 0)
    .map(({ kind: { pack }, drafts, folders }) => ({
      ...pack,
      records: [
        ...folders.map((folder) => toRecord(folder, "Folder", stamp)),
        ...drafts.map((draft) => toRecord(draft, pack.type, stamp)),
      ],
    }));
  return { ...findings, build: { package: owner, packs, assets: shared.assets, targets } };
}
