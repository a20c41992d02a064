import { posix } from "node:path";
import { z } from "zod";
import { sortValue } from "../../../src/convert/stored.ts";
import type { Fault } from "../fault.ts";
import { idFor, KEY_PATTERN, keyFromName } from "../keys.ts";
import { type EntryBase, type Kind, words } from "../kinds/kind.ts";
import type { Draft } from "../output/records.ts";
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

/** Reads every entry of one kind. Each source folder below the kind's own becomes a compendium folder. */
export function readPackSource(root: string, kind: Kind, top: SourceFolder | undefined, faults: Fault[]): PackSource {
  const pack: PackSource = { kind, entries: [], folders: [] };
  function visit({ files, folders }: SourceFolder, folder: string | null): void {
    for (const file of files) pack.entries.push({ ...readEntry(root, file, kind, faults), folder });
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
