/** A window that edits an item's `rules` through a form made from their schema, beside a preview. */
import * as v from "valibot";
import css from "../../../styles/editor.scss?inline";
import { updatePaths } from "../../platform/documents.ts";
import { openWindow, replacement } from "../../platform/generation.ts";
import { closestTo, isRepeatClick } from "../../platform/html.ts";
import { t } from "../../platform/i18n.ts";
import { templatePath } from "../../platform/system.ts";
import { isSameJson } from "../../rules/json.ts";
import { Refusal } from "../../rules/refusal.ts";
import { keySchema } from "../../rules/talents/schema.ts";
import { handlers, onFirstClick } from "../windows/actions.ts";
import { FormWindow, type Opener } from "../windows/form-window.ts";
import { Controls, type Terms } from "./controls.ts";
import { entriesOf, type FormNode, fromForm, labelOf, toForm } from "./form-model.ts";
import { References, type Suggestion } from "./references.ts";
import type { Shape } from "./shape.ts";

import HandlebarsApplicationMixin = foundry.applications.api.HandlebarsApplicationMixin;

type Part = HandlebarsApplicationMixin.HandlebarsTemplatePart;
type EditedItem = Item.OfType<"talent" | "arcana" | "rule" | "move">;

/** Lists of keys to suggest, each with its label. */
export type Suggestions = Record<string, Suggestion[]>;

/** Each item's editor is kept until it is saved or discarded, so that a stray Escape loses nothing. */
const editors = new Map<string, RulesEditor>();

export const editorParts = (preview: string, summary: string): Record<string, Part> => ({
  form: { template: templatePath("talent-editor/form"), scrollable: [""] },
  preview: { template: templatePath(preview), templates: [templatePath(summary)], scrollable: [""] },
  footer: { template: templatePath("talent-editor/footer") },
});

export abstract class RulesEditor extends FormWindow {
  protected override readonly styles: readonly string[] = [css];

  static override DEFAULT_OPTIONS = {
    classes: ["gw-editor"],
    position: { width: 880, height: 680 },
    window: { resizable: true },
    actions: handlers<RulesEditor>({
      edit: onFirstClick((editor, { edit = "" }) => editor.#edit(edit, "", false)),
      discard(editor) {
        editors.delete(editor.item.uuid);
        return editor.close();
      },
    }),
  };

  /** The rules that the form started from. */
  readonly #base: string;
  /** Newer rules, which the user has been told that saving would replace. */
  #warnedOf: string | undefined;
  readonly #form: FormNode;
  readonly #references: References;
  #controls: Controls | undefined;

  constructor(
    private readonly item: EditedItem,
    shape: Shape,
    private readonly terms: Terms,
  ) {
    super(t("Editor.title", { name: item.name }));
    this.#base = JSON.stringify(item.system.rules);
    this.#form = toForm(item.system.rules, shape);
    this.#references = new References(this.#form, () => this.suggestions(), terms.suggestionsFor);
  }

  /** What the preview is drawn from. */
  protected abstract previewOf(rules: unknown): object;

  protected abstract suggestions(): Suggestions;

  /** Hears of an input in the preview, or anywhere else. */
  protected onInput?(input: HTMLInputElement): void;

  protected keysIn(part: string): Suggestions[string] {
    return entriesOf(this.#form, part).map(([key, entry]) => [key, labelOf(entry), entry] as const);
  }

  /** Opens this editor, unless the item has one with unsaved work in it. */
  async open(from?: Opener): Promise<void> {
    const kept = editors.get(this.item.uuid);
    const editor = kept && (kept.rendered || kept.#base === this.#base) ? kept : this;
    editors.set(this.item.uuid, editor);
    await openWindow(editor, from);
  }

  protected override _prepareContext(): Promise<object> {
    this.#controls = new Controls(this.#form, this.id, this.terms);
    return Promise.resolve({
      ...this.previewOf(fromForm(this.#form)),
      rootId: this.id,
      root: this.#controls.root,
      suggestions: Object.entries(this.suggestions()).map(([name, pairs]) => ({
        name,
        options: pairs.map(([value, label]) => ({ value, label })),
      })),
    });
  }

  protected override async _onFirstRender(...args: Parameters<FormWindow["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    const { element } = this;
    element.addEventListener("input", (event) => {
      const input = event.target as HTMLInputElement;
      this.onInput?.(input);
      void this.#edit(input.dataset.edit ?? "", input.value, input.checked);
    });
    element.addEventListener("toggle", (event) => this.#fold(event.target as HTMLDetailsElement), { capture: true });
    element.addEventListener("click", (event) => {
      // A double click would pass over a warning.
      if (isRepeatClick(event) && closestTo(event, "[type=submit]")) event.preventDefault();
    });
    element.addEventListener("keydown", (event) => {
      // Enter in a box would save and close a form that is half made.
      if (event.key === "Enter" && closestTo(event, "input")) event.preventDefault();
    });
  }

  #fold({ dataset, open }: HTMLDetailsElement): void {
    this.#controls?.edits.get(dataset.fold ?? "")?.apply("", open);
  }

  /** Typing redraws only the preview, so the keyboard keeps its place. */
  #edit(id: string, value: string, isTicked: boolean): Promise<unknown> {
    const edit = this.#controls?.edits.get(id);
    if (edit) this.#references.edit(id, () => edit.apply(value, isTicked));
    for (const box of this.element.querySelectorAll<HTMLInputElement>("input[data-edit]")) {
      const node = this.#controls?.keyBoxes.get(box.id);
      if (node && box.id !== id) box.value = String(node.value);
    }
    return this.render({ parts: edit?.reshapes ? ["form", "preview"] : ["preview"] });
  }

  protected override async confirm(): Promise<void> {
    const { item } = this;
    // A dot in a key would be stored as a path.
    const parts = this.#form.kind === "group" ? [...this.#form.fields.keys()] : [];
    const keys = parts.flatMap((part) => this.keysIn(part).map(([key]) => key));
    const badKey = keys.find((key) => !v.safeParse(keySchema, key).success);
    if (badKey !== undefined) throw new Refusal("BadKey", { key: badKey });
    if (!(await fromUuid(item.uuid))) throw new Refusal("Deleted");
    const stored = JSON.stringify(item.system.rules);
    if (stored !== this.#base && stored !== this.#warnedOf) {
      this.#warnedOf = stored;
      throw new Refusal("RulesChanged");
    }
    const rules = fromForm(this.#form);
    const isStored = await updatePaths(item, replacement("system.rules", rules));
    if (!isStored && !isSameJson(item.system.rules, rules)) throw new Refusal("NotStored", { name: item.name });
    editors.delete(item.uuid);
  }
}
