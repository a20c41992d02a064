import css from "../../../styles/paste.scss?inline";
import { toDocuments } from "../../convert/documents/index.ts";
import type { GmSource } from "../../convert/documents/sources.ts";
import { type Problem, type Reading, readNotation, type Ruling } from "../../convert/notation/index.ts";
import { createDescribed } from "../../operations/gm/prepare.ts";
import { openWindow } from "../../platform/generation.ts";
import { closestTo } from "../../platform/html.ts";
import { t } from "../../platform/i18n.ts";
import { randomId } from "../../platform/ids.ts";
import { templatePath } from "../../platform/system.ts";
import { inOrder, textsOf } from "../../rules/keyed-list.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { FormValues } from "../windows/form-values.ts";
import { FormWindow, type Opener } from "../windows/form-window.ts";
import { optionsOf } from "../wording.ts";
import { describeRank } from "./part-view.ts";

/** How many documents, and how many problems, a preview draws. */
const MOST_SHOWN = 50;
const TYPING_PAUSE_MS = 120;

function previewOf(source: GmSource): object {
  const resources = source.type === "faction" ? inOrder(source.system.resources) : [];
  return {
    name: source.name,
    type: game.i18n.localize(`TYPES.${source.type === "challenge" ? "Item" : "Actor"}.${source.type}`),
    rank: source.type === "monster" && describeRank(source.system),
    traits:
      source.type === "encounter"
        ? textsOf(source.system.features)
        : resources.map(({ name, tags }) => (tags ? `${name} (${tags})` : name)),
    parts: (source.type === "challenge" ? [source] : source.items).map(({ name, system }) => ({
      name,
      size: system.pool.max > 0 ? t("Pool.size", { dice: system.pool.max }) : system.heads.max || "",
      suspense: "●".repeat(system.suspense.max),
      tag: describeRank(system.rank) || (system.section && t(`Section.${system.section}`)),
      traits: textsOf(system.traits),
      moves: textsOf(system.moves),
      fail:
        system.fail.pool.max > 0
          ? t("Pool.label", { dice: system.fail.pool.max, name: system.fail.text })
          : system.fail.text,
    })),
  };
}

function explain(problem: Problem): string {
  return t(`Notation.problem.${problem.code}`, {
    ...("limit" in problem && { limit: problem.limit }),
    ...("readAs" in problem && { readAs: t(`Notation.ruling.${problem.readAs}`) }),
  });
}

class PasteWindow extends FormWindow {
  static override DEFAULT_OPTIONS = { classes: ["gw-paste"], position: { width: 720 } };
  static override PARTS = {
    text: { template: templatePath("gm/paste") },
    preview: { template: templatePath("gm/preview"), scrollable: [""] },
  };

  protected override readonly styles = [css];
  #text = "";
  /** A line that has been ruled on keeps its place in the list, so that the ruling can be changed. */
  readonly #ruled = new Map<number, { problem: Problem; ruling: Ruling }>();
  #problems: Problem[] = [];

  constructor() {
    super(t("Notation.paste"));
  }

  #read(): Reading {
    return readNotation(this.#text, Object.fromEntries([...this.#ruled].map(([line, { ruling }]) => [line, ruling])));
  }

  protected override _prepareContext(): Promise<object> {
    const { descriptions, problems } = this.#read();
    const settled = [...this.#ruled.values()].flatMap(({ problem }) =>
      problems.some(({ line }) => line === problem.line) ? [] : problem,
    );
    this.#problems = [...problems.slice(0, MOST_SHOWN), ...settled].sort((a, b) => a.line - b.line);
    const more = Math.max(0, descriptions.length - MOST_SHOWN) + Math.max(0, problems.length - MOST_SHOWN);
    return Promise.resolve({
      documents: toDocuments(descriptions.slice(0, MOST_SHOWN), randomId).map(previewOf),
      more: more > 0 && t("Notation.more", { count: more }),
      problems: this.#problems.map((problem) => ({
        line: problem.line,
        text: problem.text,
        heading: t("Notation.line", { line: problem.line }),
        reason: settled.includes(problem) ? "" : explain(problem),
        ruling: this.#ruled.get(problem.line)?.ruling ?? "",
        choices: optionsOf(problem.choices, (ruling) => `Notation.ruling.${ruling}`),
      })),
    });
  }

  protected override async _onFirstRender(...args: Parameters<FormWindow["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    const redraw = foundry.utils.debounce(() => void this.render({ parts: ["preview"] }), TYPING_PAUSE_MS);
    this.element.addEventListener("input", (event) => {
      const { name, value } = closestTo(event, "textarea, select") as HTMLSelectElement;
      const problem = this.#problems.find(({ line }) => name === `line-${line}`);
      const ruling = problem?.choices.find((choice) => choice === value);
      if (problem && ruling) this.#ruled.set(problem.line, { problem, ruling });
      else if (problem) this.#ruled.delete(problem.line);
      else this.#retype(value);
      redraw();
    });
  }

  /** A ruling is for a line by its number, so it lapses when that line changes. */
  #retype(text: string): void {
    const [before, after] = [this.#text.split("\n"), text.split("\n")];
    for (const line of this.#ruled.keys()) if (before[line - 1] !== after[line - 1]) this.#ruled.delete(line);
    this.#text = text;
  }

  protected override confirm(values: FormValues): Promise<unknown> {
    const { descriptions, problems } = this.#read();
    const lost = problems.find(({ code }) => code !== "ambiguous");
    if (lost) throw new Refusal("UnreadLine", { line: lost.line, reason: explain(lost) });
    if (descriptions.length === 0) throw new Refusal("NothingPasted");
    return createDescribed(descriptions, { inPlay: values.button === "play" });
  }
}

export const openPaste = (from?: Opener): Promise<void> => openWindow(new PasteWindow(), from);
