import { posix } from "node:path";
import { z } from "zod";
import { sortValue } from "../../../src/convert/stored.ts";
import type { Fault } from "../fault.ts";
import { idFor, KEY_PATTERN, keyFromName } from "../keys.ts";
import { type EntryBase, type Kind, words } from "../kinds/kind.ts";
import type { Draft } from "../output/records.ts";
import { versionsOf } from "./by-edition.ts";
import { type EntryFile, readEntryFile } from "./entry-file.ts";
import type { SourceFolder } from "./tree.ts";

export const folderSchema = z.strictObject({
  name: words.optional().describe("Without it, the name comes from the source folder's."),
  color: z
    .string()
    .regex(/^#[0-9a-f]{6}$/i, 'Write a colour in quotes, such as "#7a2e1d".')
    .optional(),
});

export interface SourceEntry extends EntryFile<EntryBase> {
  kind: Kind;
  key: string;
  file: string;
  /** The id of its compendium folder. */
  folder: string | null;
}

export interface PackSource {
  kind: Kind;
  entries: SourceEntry[];
  folders: Draft[];
}

export const titleOf = (name: string): string =>
  name
    .normalize()
    .replace(/[-_]+/g, " ")
    .replace(/(^| )\p{Letter}/gu, (start) => start.toUpperCase());

function readEntry(root: string, file: string, kind: Kind, faults: Fault[]): Omit<SourceEntry, "folder"> {
  const read = readEntryFile(root, file, kind.schema, faults);
  const key = read.entry?.key ?? keyFromName(posix.parse(file).name);
  if (read.entry && !KEY_PATTERN.test(key)) {
    const fix = 'Add a "key" of lower-case letters from a to z, digits and hyphens.';
    read.report({ at: [], message: "The file's name cannot serve as a key.", fix });
  }
  return { ...read, kind, key, file };
}

/** Each version but the first goes in a compendium folder that is named for its edition. */
function inEachEdition(source: SourceEntry, folderFor: (edition: string) => string): SourceEntry[] {
  if (!source.entry) return [source];
  return versionsOf(source.entry).map((entry, place) => {
    const edition = entry.editions?.join() ?? "";
    if (entry !== source.entry && !source.kind.schema.safeParse(entry).success) {
      const fix = "Give that edition wording of its own, or take the braces away.";
      source.report({ at: [], message: `Something that it needs is missing in the edition "${edition}".`, fix });
      return { ...source, entry: undefined };
    }
    return { ...source, entry, ...(place > 0 && { folder: folderFor(edition) }) };
  });
}

/** Reads every entry of one kind. Each source folder below the kind's own becomes a compendium folder. */
export function readPackSource(root: string, kind: Kind, top: SourceFolder | undefined, faults: Fault[]): PackSource {
  const pack: PackSource = { kind, entries: [], folders: [] };
  const editionFolders = new Map<string, Draft>();
  /** The same folder that the source folder of that name would make. */
  function editionFolder(name: string): string {
    const _id = idFor("folder", posix.join(top?.path ?? "", name));
    editionFolders.set(_id, { _id, name, color: null, type: kind.pack.type, folder: null, sorting: "a", sort: 0 });
    return _id;
  }
  function visit({ files, folders }: SourceFolder, folder: string | null): void {
    for (const file of files)
      pack.entries.push(...inEachEdition({ ...readEntry(root, file, kind, faults), folder }, editionFolder));
    folders.forEach((child, index) => {
      const settings = child.settings ? readEntryFile(root, child.settings, folderSchema, faults).entry : undefined;
      const _id = idFor("folder", child.path.normalize());
      const name = settings?.name ?? titleOf(posix.basename(child.path));
      const color = settings?.color ?? null;
      pack.folders.push({ _id, name, color, type: kind.pack.type, folder, sorting: "a", sort: sortValue(index) });
      visit(child, _id);
    });
  }
  if (top) visit(top, null);
  pack.folders.push(
    ...[...editionFolders.values()].filter((made) => !pack.folders.some(({ _id }) => _id === made._id)),
  );
  return pack;
}

/** An entry that the build makes, with the file or folder that it is made from. */
export type GeneratedEntry = Pick<SourceEntry, "kind" | "key" | "file"> & { entry: EntryBase };

export function addGenerated(pack: PackSource, generated: GeneratedEntry[], faults: Fault[]): void {
  for (const each of generated.filter(({ kind }) => kind === pack.kind)) {
    const report: SourceEntry["report"] = ({ message, fix, isWarning }) =>
      void faults.push({ file: each.file, line: 1, message, fix, isWarning });
    pack.entries.push({ ...each, folder: null, report });
  }
}
