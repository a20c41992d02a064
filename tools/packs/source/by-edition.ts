/**
 * One file can hold two editions' versions of an entry. In any text, `{preview: story}{5.3: thread}` is each edition's
 * own wording, and a journal's page may name its editions. Such a file is compiled once for each edition.
 */
import { belongsTo, EDITION_IDS, type EditionId, editionsIn } from "../../../src/rules/editions.ts";
import { isRecord, isSameJson } from "../../../src/rules/json.ts";
import type { EntryBase } from "../kinds/kind.ts";

const IDS = EDITION_IDS.map((id) => id.replaceAll(".", "\\.")).join("|");
const WORDING = `\\{(${IDS}): ([^{}]*)\\}`;
/** Code is matched too, so that braces inside it are passed over. */
const CODE_OR_WORDING = new RegExp(`\`[^\`]+\`|^ *${WORDING}\\n|${WORDING}`, "gm");

/** Another edition's wording that fills its lines takes those lines with it. */
function wordedFor(id: EditionId, text: string): string | undefined {
  const worded = text.replace(CODE_OR_WORDING, (found, ofLines?: string, _?: string, ofPhrase?: string) => {
    const own = ofLines ?? ofPhrase;
    if (own === undefined) return found;
    return own === id ? found.replace(`{${id}: `, "").replace("}", "") : "";
  });
  return worded === text || worded.trim() ? worded : undefined;
}

/** Whatever is left with nothing in it is left out. */
function within(id: EditionId, value: unknown): unknown {
  if (typeof value === "string") return wordedFor(id, value);
  if (Array.isArray(value)) {
    const kept = value.map((each) => within(id, each)).filter((each) => each !== undefined);
    return kept.length > 0 || value.length === 0 ? kept : undefined;
  }
  if (!isRecord(value)) return value;
  if (Array.isArray(value.editions) && !belongsTo(value.editions as string[], { id })) return undefined;
  const fields = Object.entries(value).map(([field, each]) => [field, within(id, each)] as const);
  return Object.fromEntries(fields.filter(([, each]) => each !== undefined));
}

/** The entry itself, unless its editions read it differently. */
export function versionsOf(entry: EntryBase): EntryBase[] {
  const versions = editionsIn(entry.editions).map((id) => ({ id, version: within(id, entry) as EntryBase }));
  if (versions.every(({ version }) => isSameJson(version, entry))) return [entry];
  return versions.map(({ id, version }) => ({ ...version, editions: [id] }));
}
