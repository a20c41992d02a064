import { MAX_DICE } from "../../rules/dice/faces.ts";
import { belongsTo, type EditionId, FIRST_EDITION } from "../../rules/editions.ts";
import { keyFromName } from "../key-from-name.ts";
import { FILE_LIMITS, OverLimit } from "../limits.ts";
import type { ItemSource } from "./documents.ts";
import { Others } from "./others.ts";
import type { NoteCode, Phrase, Values, Word } from "./report.ts";
import { lineOf, numberOf, textOf } from "./values.ts";

/** One of the system's own items, as its compendium has it. */
export interface OurItem extends ItemSource {
  uuid: string;
  system: { key: string; editions?: string[]; replaces?: string };
}

/** What an import needs from the game or the command line. */
export interface Host {
  say(phrase: Phrase, values: Values): string;
  sanitize(html: string): string;
  /** A document id that is always the same for the same text. */
  deriveId(text: string): string;
  /** The system's paths and talents, of every edition. */
  content: readonly OurItem[];
  /** The edition to match them to. Without it, the first. */
  edition?: EditionId | undefined;
  slowXp: boolean;
}

/** How much has been made from one file. */
export interface Tally {
  ids: number;
}

const PICTURE = /^data:image\/|\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i;

/** Each id hashes the whole of its origin, so a longer one is first hashed down. */
const LONGEST_ORIGIN = 1000;

/** The work on one document, with the notes that it gives rise to. */
export class Context {
  /** Each code, by its message. */
  readonly notes = new Map<string, NoteCode>();
  readonly newId: () => string;

  constructor(
    readonly host: Host,
    origin: string,
    readonly others = new Others(),
    private readonly tally: Tally = { ids: 0 },
  ) {
    this.newId = this.idsFrom(origin);
  }

  /** Gives a series of ids that is always the same for the same origin. */
  idsFrom(origin: string): () => string {
    const seed = origin.length > LONGEST_ORIGIN ? this.host.deriveId(origin) : origin;
    let made = 0;
    return () => {
      if (++this.tally.ids > FILE_LIMITS.documents) throw new OverLimit("tooManyDocuments", FILE_LIMITS.documents);
      return this.host.deriveId(`${seed}\n${made++}`);
    };
  }

  note(code: NoteCode, values: Values = {}): void {
    this.notes.set(this.host.say(`Report.${code}`, values), code);
  }

  word(word: Word, values: Values = {}): string {
    return this.host.say(`Word.${word}`, values);
  }

  name(value: unknown): string {
    return lineOf(value) || this.word("unnamed");
  }

  ours(type: string, key: string): OurItem | undefined {
    const id = this.host.edition ?? FIRST_EDITION;
    return this.host.content.find(
      (item) => item.type === type && item.system.key === key && belongsTo(item.system.editions, { id }),
    );
  }

  /** Our talent that another edition has under this key. */
  renamedTalent(key: string): OurItem | undefined {
    const otherKeys = this.host.content.flatMap(({ system }) =>
      system.replaces && [system.key, system.replaces].includes(key) ? [system.key, system.replaces] : [],
    );
    return otherKeys.map((other) => this.ours("talent", other)).find(Boolean);
  }

  /** A whole number from 0 to `most`. */
  count(value: unknown, field: string, { most = MAX_DICE, usual = 0 } = {}): number {
    const stored = numberOf(value);
    const kept = Number.isNaN(stored) ? usual : Math.min(Math.max(Math.round(stored), 0), most);
    if (textOf(value) !== "" && kept !== stored) this.note("number", { field, from: textOf(value), to: kept });
    return kept;
  }

  oneOf<Choice extends string>(value: unknown, field: string, choices: readonly Choice[], usual: Choice): Choice {
    const kept = choices.find((choice) => choice === keyFromName(textOf(value)));
    if (!kept) this.note("word", { field, from: textOf(value), to: usual });
    return kept ?? usual;
  }

  picture(value: unknown, usual: string): string {
    const path = textOf(value);
    if (PICTURE.test(path)) return path;
    if (path) this.note("picture", { path });
    return usual;
  }

  sanitized(html: string): string {
    const clean = this.host.sanitize(html);
    const partsOf = (markup: string): number => markup.match(/<[a-z]|=["']/gi)?.length ?? 0;
    if (partsOf(clean) < partsOf(html)) this.note("htmlCleaned");
    return clean;
  }
}
