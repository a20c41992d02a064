/** The importer: `readFile` each file, then `convert` them together, so that links between them are kept. */
export type { Host, OurItem } from "./context.ts";
export { type Conversion, convert } from "./convert.ts";
export { type DocumentName, documentNameOf, type DocumentSource, originOf } from "./documents.ts";
export { type Input, readFile, refusalOf } from "./read-file.ts";
export type { ReportEntry } from "./report.ts";

/** The compendiums that hold a host's `content`. */
export const CONTENT_PACKS = ["paths", "talents"];
