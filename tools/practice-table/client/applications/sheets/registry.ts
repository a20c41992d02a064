import { DocumentSheetV2 } from "../api/document-sheet.ts";
import type { Doc } from "../host.ts";
import { BaseSheet, JournalEntryPageSheet, JournalEntrySheet, MacroConfig, RollTableSheet } from "./default-sheets.ts";

interface SheetOptions {
  types?: string[];
  makeDefault?: boolean;
}

interface Registration extends SheetOptions {
  documentName: string;
  id: string;
  Sheet: typeof DocumentSheetV2;
}

const CORE_SHEETS: Partial<Record<string, typeof DocumentSheetV2>> = {
  JournalEntry: JournalEntrySheet,
  JournalEntryPage: JournalEntryPageSheet,
  RollTable: RollTableSheet,
  Macro: MacroConfig,
};

let registrations: Registration[] = [];

function unregisterSheet(documentName: string, id: string): void {
  registrations = registrations.filter((entry) => entry.documentName !== documentName || entry.id !== id);
}

/** A sheet is known by its class's name, so of two classes with one name only the later survives. */
export function registerSheet(
  documentName: string,
  scope: string,
  sheetClass: unknown,
  options: SheetOptions = {},
): void {
  const Sheet = sheetClass as typeof DocumentSheetV2 | undefined;
  if (!(Sheet?.prototype instanceof DocumentSheetV2)) throw new Error("A sheet class must extend DocumentSheetV2.");
  const id = `${scope}.${Sheet.name}`;
  unregisterSheet(documentName, id);
  registrations.push({ ...options, documentName, id, Sheet });
}

/** A new sheet of the class that is registered for the document's type. */
export function sheetFor(owner: object): DocumentSheetV2 {
  const document = owner as Doc;
  const fitting = registrations.filter(
    ({ documentName, types }) =>
      documentName === document.documentName && (!types?.length || types.includes(document._source.type ?? "base")),
  );
  const chosen = fitting.findLast(({ makeDefault }) => makeDefault)?.Sheet ?? CORE_SHEETS[document.documentName];
  return new (chosen ?? fitting.at(-1)?.Sheet ?? BaseSheet)({ document });
}

interface NamedClass {
  documentName: string;
}

export const DocumentSheetConfig = {
  registerSheet({ documentName }: NamedClass, scope: string, sheetClass: unknown, options?: SheetOptions): void {
    registerSheet(documentName, scope, sheetClass, options);
  },
  unregisterSheet({ documentName }: NamedClass, scope: string, { name }: { name: string }): void {
    unregisterSheet(documentName, `${scope}.${name}`);
  },
};
