import { MAX_DICE } from "../../rules/dice/faces.ts";
import type { ItemSource } from "./documents.ts";
import { Others } from "./others.ts";
import type { NoteCode, Phrase, Values, Word } from "./report.ts";
import { lineOf, numberOf, textOf } from "./values.ts";

/** One of the system's own items, as its compendium has it. */
export interface OurItem extends ItemSource {
  uuid: string;
  system: { key: string };
}

/** What an import needs from the game or the command line. */
export interface Host {
  say(phrase: Phrase, values: Values): string;
  sanitize(html: string): string;
  /** A document id that is always the same for the same text. */
  deriveId(text: string): string;
  /** The system's paths and talents. */
  content: readonly OurItem[];
  slowXp: boolean;
}

const PICTURE = /^data:image\/|\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i;

/** The work on one document, with the notes that it gives rise to. */
export class Context {
  /** Each code, by its message. */
  readonly notes = new Map<string, NoteCode>();
  #idsMade = 0;

  constructor(
    readonly host: Host,
    private readonly origin: string,
    readonly others = new Others(),
  ) {}

  readonly newId = (): string => this.host.deriveId(`${this.origin}\n${this.#idsMade++}`);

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
    return this.host.content.find((item) => item.type === type && item.system.key === key);
  }

  /** A whole number from 0 to `most`. */
  count(value: unknown, field: string, { most = MAX_DICE, usual = 0 } = {}): number {
    const stored = numberOf(value);
    const kept = Number.isNaN(stored) ? usual : Math.min(Math.max(Math.round(stored), 0), most);
    if (textOf(value) !== "" && kept !== stored) this.note("number", { field, from: textOf(value), to: kept });
    return kept;
  }

  oneOf<Choice extends string>(value: unknown, field: string, choices: readonly Choice[], usual: Choice): Choice {
    const kept = choices.find((choice) => choice === textOf(value).toLowerCase());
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
