import css from "../../../styles/paste.scss?inline";
import { toDocuments } from "../../convert/documents/index.ts";
import { type Problem, type Reading, readPaste, type Ruling } from "../../convert/notation/index.ts";
import { asText } from "../../convert/paste/read-paste.ts";
import { createDescribed } from "../../operations/gm/prepare.ts";
import { openWindow } from "../../platform/generation.ts";
import { closestTo } from "../../platform/html.ts";
import { t } from "../../platform/i18n.ts";
import { randomId } from "../../platform/ids.ts";
import { attempt } from "../../platform/notices.ts";
import { templatePath } from "../../platform/system.ts";
import { Refusal } from "../../rules/refusal.ts";
import { handlers } from "../windows/actions.ts";
import type { FormValues } from "../windows/form-values.ts";
import { FormWindow, type Opener } from "../windows/form-window.ts";
import { optionsOf } from "../wording.ts";
import { onFileDropped, textOfFile } from "./dropped-files.ts";
import { previewOf } from "./paste-preview.ts";

/** How many documents, and how many problems, a preview draws. */
const MOST_SHOWN = 50;
const TYPING_PAUSE_MS = 120;
/** Keeping one line as notes can leave the next without its place. */
const ROUNDS_OF_ACCEPTING = 5;

function explain(problem: Problem): string {
  if ("readAs" in problem && problem.readAs === "ignore") return t("Notation.picture");
  return t(`Notation.problem.${problem.code}`, {
    ...("limit" in problem && { limit: problem.limit }),
    ...("readAs" in problem && { readAs: t(`Notation.ruling.${problem.readAs}`) }),
  });
}

const isLost = ({ code }: Problem): boolean => code !== "ambiguous";

/** Any line that could not be read can be kept as notes. A refusal of the whole text has no choices. */
const choicesFor = (problem: Problem): Ruling[] => [
  ...new Set([...(isLost(problem) && problem.choices.length > 0 ? (["notes"] as const) : []), ...problem.choices]),
];

class PasteWindow extends FormWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["gw-paste"],
    position: { width: 900 },
    actions: handlers<PasteWindow>({
      acceptAll: (window) => window.#acceptAll(),
      showLine: (window, { line }) => window.#showLine(Number(line)),
      chooseFile: ({ element }) => element.querySelector<HTMLElement>("input[type=file]")?.click(),
    }),
  };

  static override PARTS = {
    text: { template: templatePath("gm/paste") },
    preview: { template: templatePath("gm/preview"), scrollable: [""] },
    questions: { template: templatePath("gm/questions"), scrollable: [".gw-problems"] },
  };

  protected override readonly styles = [css];
  #text = "";
  /** A line that has been ruled on keeps its place in the list, so that the ruling can be changed. */
  readonly #ruled = new Map<number, { problem: Problem; ruling: Ruling }>();
  /** The lines whose questions Accept all has put away. */
  readonly #accepted = new Set<number>();
  #problems: Problem[] = [];
  readonly #redraw = foundry.utils.debounce(
    () => this.rendered && void this.render({ parts: ["preview", "questions"] }),
    TYPING_PAUSE_MS,
  );

  constructor(private readonly firstText: string) {
    super(t("Notation.paste"));
  }

  get #box(): HTMLTextAreaElement | null {
    return this.element.querySelector("textarea");
  }

  #read(): Reading {
    return readPaste(this.#text, Object.fromEntries([...this.#ruled].map(([line, { ruling }]) => [line, ruling])));
  }

  protected override _prepareContext(): Promise<object> {
    const { descriptions, problems } = this.#read();
    const open = problems.filter((problem) => isLost(problem) || !this.#accepted.has(problem.line));
    const asked = new Set([...this.#accepted, ...problems.map(({ line }) => line)]);
    const settled = [...this.#ruled.values()].flatMap(({ problem }) => (asked.has(problem.line) ? [] : problem));
    this.#problems = [...open.slice(0, MOST_SHOWN), ...settled].sort((a, b) => a.line - b.line);
    const more = ({ length }: unknown[]) => length > MOST_SHOWN && t("Notation.more", { count: length - MOST_SHOWN });
    return Promise.resolve({
      documents: toDocuments(descriptions.slice(0, MOST_SHOWN), randomId).map(previewOf),
      moreDocuments: more(descriptions),
      moreProblems: more(open),
      toCheck: open.some(({ choices }) => choices.length > 0) && t("Notation.toCheck", { count: open.length }),
      problems: this.#problems.map((problem) => ({
        line: problem.line,
        text: problem.text,
        isLost: isLost(problem) && !settled.includes(problem),
        heading: t("Notation.line", { line: problem.line }),
        reason: settled.includes(problem) ? "" : explain(problem),
        ruling: this.#ruled.get(problem.line)?.ruling ?? "",
        choices: optionsOf(choicesFor(problem), (ruling) => `Notation.ruling.${ruling}`),
      })),
    });
  }

  protected override async _onFirstRender(...args: Parameters<FormWindow["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    this.#retype(this.firstText);
    onFileDropped(this.element, (text) => this.#retype(text));
    this.#box?.addEventListener("scroll", () => {
      const numbers = this.element.querySelector(".gw-line-numbers");
      if (numbers) numbers.scrollTop = this.#box?.scrollTop ?? 0;
    });
    this.element.addEventListener("input", (event) => {
      const { name, value, files } = closestTo(event, "textarea, select, input") as HTMLInputElement;
      const [file] = files ?? [];
      const problem = this.#problems.find(({ line }) => name === `line-${line}`);
      if (problem)
        this.#rule(
          problem,
          choicesFor(problem).find((choice) => choice === value),
        );
      else if (file) void attempt(async () => this.#retype(await textOfFile(file)));
      else if (name === "text") this.#retype(value);
    });
  }

  #rule(problem: Problem, ruling: Ruling | undefined): void {
    if (ruling) this.#ruled.set(problem.line, { problem, ruling });
    else this.#ruled.delete(problem.line);
    this.#redraw();
  }

  #acceptAll(): void {
    for (let round = 0; round < ROUNDS_OF_ACCEPTING; round++) {
      const { problems } = this.#read();
      const lost = problems.filter((problem) => isLost(problem) && problem.choices.length > 0);
      for (const { line } of problems) this.#accepted.add(line);
      for (const problem of lost) this.#ruled.set(problem.line, { problem, ruling: "notes" });
      if (lost.length === 0) break;
    }
    this.element.querySelector<HTMLElement>("button[type=submit]")?.focus();
    this.#redraw();
  }

  #showLine(line: number): void {
    const [box, lines] = [this.#box, this.#text.split("\n")];
    if (!box) return;
    const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
    box.focus();
    box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    box.scrollTop = ((line - 1) / lines.length) * box.scrollHeight - box.clientHeight / 2;
  }

  /** HTML is shown as the lines that it is read as. A ruling is for a line by its number, so it lapses when that changes. */
  #retype(typed: string): void {
    const text = asText(typed);
    const [before, after] = [this.#text.split("\n"), text.split("\n")];
    for (const answers of [this.#ruled, this.#accepted])
      for (const line of answers.keys()) if (before[line - 1] !== after[line - 1]) answers.delete(line);
    this.#text = text;
    const [box, numbers] = [this.#box, this.element.querySelector(".gw-line-numbers")];
    if (box && box.value !== text) box.value = text;
    if (numbers) numbers.textContent = after.map((_, index) => index + 1).join("\n");
    if (before.join("") + text !== "") this.#redraw();
  }

  protected override confirm(values: FormValues): Promise<unknown> {
    const { descriptions, problems } = this.#read();
    const lost = problems.find(isLost);
    if (lost) throw new Refusal("UnreadLine", { line: lost.line, reason: explain(lost) });
    if (descriptions.length === 0) throw new Refusal("NothingPasted");
    return createDescribed(descriptions, { inPlay: values.button === "play" });
  }
}

export const openPaste = (from?: Opener, text = ""): Promise<void> => openWindow(new PasteWindow(text), from);
