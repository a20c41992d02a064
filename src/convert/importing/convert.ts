/** Turns the contents of many files into documents and one report. A refused file or document stops no other. */
import { FILE_LIMITS, OverLimit } from "../limits.ts";
import { keepOurs } from "./already-ours.ts";
import { Context, type Host, type Tally } from "./context.ts";
import { type DocumentSource, originOf, withOrigin } from "./documents.ts";
import { coreKindOf, documentsWithin, type Envelope, openEnvelope } from "./envelope.ts";
import { fromNotation } from "./from-notation.ts";
import { fromOldSystem } from "./old-system/index.ts";
import { Others } from "./others.ts";
import { type Input, refusalOf } from "./read-file.ts";
import { Refused, type ReportEntry } from "./report.ts";
import { type Fields, fieldsOf, lineOf, rowsOf, textOf } from "./values.ts";

export interface Conversion {
  documents: DocumentSource[];
  report: ReportEntry[];
}

type Place = Pick<ReportEntry, "file" | "document">;

class Batch implements Conversion {
  readonly documents: DocumentSource[] = [];
  readonly report: ReportEntry[] = [];
  readonly #others = new Others();
  /** The different documents seen under each origin, as JSON. */
  readonly #versions = new Map<string, Set<string>>();
  readonly #refusalsMade = new Set<string>();

  constructor(private readonly host: Host) {}

  /** Reports the notes of some work, or only its refusal. A refusal that has been made already is not repeated. */
  attempt(place: Place, origin: string, work: (context: Context) => void, tally?: Tally): void {
    const context = new Context(this.host, origin, this.#others, tally);
    try {
      work(context);
      for (const [message, code] of context.notes) this.report.push({ level: "note", ...place, code, message });
    } catch (error) {
      const { code, values } = refusalOf(error);
      const entry: ReportEntry = { level: "refused", ...place, code, message: this.host.say(`Report.${code}`, values) };
      if (!this.#refusalsMade.has(JSON.stringify(entry))) this.report.push(entry);
      this.#refusalsMade.add(JSON.stringify(entry));
    }
  }

  /** Gives the stored documents in a file, which wait until the ids in every file are known. */
  open(input: Input): Envelope[] {
    const envelopes: Envelope[] = [];
    this.attempt({ file: input.file }, "", (context) => {
      if ("refused" in input) throw input.refused;
      if (input.note) context.note(input.note.code, input.note.values);
      if ("notation" in input) return;
      const values = input.values.flatMap(documentsWithin);
      if (values.length > FILE_LIMITS.documents) throw new OverLimit("tooManyDocuments", FILE_LIMITS.documents);
      const earlier = input.values.flatMap((value) => rowsOf(fieldsOf(value).report));
      this.#passOn(earlier, input.file);
      if (values.length + earlier.length === 0 && !input.wasFound) throw new Refused("nothingFound");
      for (const value of values) envelopes.push(...this.#envelopesOf(value, input));
    });
    return envelopes;
  }

  /** What `convert` reported is still worth reading when its output is imported. */
  #passOn(entries: Fields[], file: string): void {
    for (const { level, code, message, ...place } of entries) {
      this.report.push({
        level: level === "refused" ? "refused" : "note",
        file: textOf(place.file) || file,
        ...(textOf(place.document) && { document: textOf(place.document) }),
        code: textOf(code) as ReportEntry["code"],
        message: textOf(message),
      });
    }
  }

  #envelopesOf(value: unknown, { file, wasFound }: Input): Envelope[] {
    const envelopes: Envelope[] = [];
    const { name, type, _id } = fieldsOf(value);
    const coreKind = coreKindOf(value);
    if (wasFound && (coreKind === "Folder" || !(_id ?? (name && type && fieldsOf(value).system)))) return [];
    this.attempt({ file, ...(lineOf(name) && { document: lineOf(name) }) }, "", (context) => {
      if (coreKind) {
        context.note("notImported", { kind: coreKind });
        return;
      }
      const envelope = openEnvelope(value);
      this.#others.add(envelope);
      envelopes.push(envelope);
    });
    return envelopes;
  }

  /** A document that comes twice is kept once. One that differs from its namesake is kept too. */
  add(sources: DocumentSource[], context: Context): void {
    for (const source of sources) {
      const [origin, json] = [originOf(source), JSON.stringify(source)];
      const versions = this.#versions.get(origin) ?? new Set();
      if (versions.has(json)) {
        context.note("repeated", { name: source.name });
        continue;
      }
      if (versions.size > 0) {
        context.note("namesake", { name: source.name });
        const own = `${origin}.${versions.size + 1}`;
        this.documents.push(withOrigin({ ...source, _id: this.host.deriveId(own) }, own));
      } else this.documents.push(source);
      this.#versions.set(origin, versions.add(json));
    }
  }
}

export function convert(inputs: readonly Input[], host: Host): Conversion {
  const batch = new Batch(host);
  const opened = inputs.map((input) => ({ input, envelopes: batch.open(input) }));
  for (const { input, envelopes } of opened) {
    const { file } = input;
    if ("notation" in input)
      batch.attempt({ file }, "", (context) => batch.add(fromNotation(input.notation, context), context));
    const tally = { ids: 0 };
    for (const envelope of envelopes) {
      const { source, name, type, origin } = envelope;
      const work = (context: Context): void => {
        const made =
          type === "ours" ? [withOrigin(keepOurs(source, context), origin)] : fromOldSystem(envelope, type, context);
        batch.add(made, context);
      };
      batch.attempt({ file, document: name }, origin, work, tally);
      if (tally.ids > FILE_LIMITS.documents) break;
    }
  }
  return { documents: batch.documents, report: batch.report };
}
