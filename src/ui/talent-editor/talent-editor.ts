import { updatePaths } from "../../platform/documents.ts";
import { openWindow, replacement } from "../../platform/generation.ts";
import { closestTo } from "../../platform/html.ts";
import { t } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import { templatePath } from "../../platform/system.ts";
import { MAX_LEVEL } from "../../rules/character/level.ts";
import { BUILT_IN_KEYS, keySchema } from "../../rules/talents/schema.ts";
import type { RuledItem } from "../sheets/ruled-sheets.ts";
import { handlers, once } from "../windows/actions.ts";
import { FormWindow, type Opener } from "../windows/form-window.ts";
import { Controls } from "./controls.ts";
import { entriesOf, type FormNode, fromForm, labelOf, toForm } from "./form-model.ts";
import { summarize } from "./summary.ts";
import { type Surroundings, surroundingsFor } from "./surroundings.ts";
import { wordLabel } from "./terms.ts";

/** Each item's editor is kept until it is saved or discarded, so that a stray Escape loses nothing. */
const editors = new Map<string, TalentEditor>();

class TalentEditor extends FormWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["gw-editor"],
    position: { width: 880, height: 680 },
    window: { resizable: true },
    actions: handlers<TalentEditor>({
      edit: once((editor, { edit = "" }) => editor.#edit(edit, "", false)),
      discard(editor) {
        editors.delete(editor.item.uuid);
        return editor.close();
      },
    }),
  };

  static override PARTS = {
    form: { template: templatePath("talent-editor/form"), scrollable: [""] },
    preview: {
      template: templatePath("talent-editor/preview"),
      templates: [templatePath("items/summary")],
      scrollable: [""],
    },
    footer: { template: templatePath("talent-editor/footer") },
  };

  /** The rules that the form started from. */
  readonly base: string;
  readonly #form: FormNode;
  #controls: Controls | undefined;
  #level = 1;

  constructor(
    private readonly item: RuledItem,
    private readonly surroundings: Surroundings,
  ) {
    super(t("Editor.title", { name: item.name }));
    this.base = JSON.stringify(item.system.rules);
    this.#form = toForm(item.system.rules);
  }

  protected override _prepareContext(): Promise<object> {
    this.#controls = new Controls(this.#form, this.id);
    const { shared, tags, crucibleNames } = this.surroundings;
    const own = (part: string) => entriesOf(this.#form, part).map(([key, entry]) => [key, labelOf(entry)] as const);
    const others = (keys: readonly string[]) => keys.map((key) => [key, wordLabel({ name: "key" }, key)] as const);
    const suggestions = {
      trackers: [...own("trackers"), ...others([...BUILT_IN_KEYS, ...shared])],
      choices: [...own("choices"), ...others(shared)],
      tags: [...own("offers"), ...others(tags)],
      crucibles: [...crucibleNames],
    };
    return Promise.resolve({
      rootId: this.id,
      root: this.#controls.root,
      summary: summarize(fromForm(this.#form), this.#level, this.surroundings),
      levels: Array.from({ length: MAX_LEVEL }, (_, index) => ({ value: index + 1, is: index + 1 === this.#level })),
      suggestions: Object.entries(suggestions).map(([name, pairs]) => ({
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
      if ("level" in input.dataset) this.#level = Number(input.value);
      void this.#edit(input.dataset.edit ?? "", input.value, input.checked);
    });
    element.addEventListener("toggle", (event) => this.#fold(event.target as HTMLDetailsElement), { capture: true });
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
    edit?.apply(value, isTicked);
    return this.render({ parts: edit?.reshapes ? ["form", "preview"] : ["preview"] });
  }

  protected override async confirm(): Promise<void> {
    const { item } = this;
    // A dot in a key would be stored as a path.
    const keys = ["trackers", "choices", "offers"].flatMap((part) => entriesOf(this.#form, part).map(([key]) => key));
    const badKey = keys.find((key) => !keySchema.safeParse(key).success);
    if (badKey !== undefined) throw new Refusal("BadKey", { key: badKey });
    if (!(await fromUuid(item.uuid))) throw new Refusal("Deleted");
    await updatePaths(item, replacement("system.rules", fromForm(this.#form)));
    editors.delete(item.uuid);
  }
}

export async function openTalentEditor(item: RuledItem, from?: Opener): Promise<void> {
  const surroundings = await surroundingsFor(item);
  const kept = editors.get(item.uuid);
  const isCurrent = kept && (kept.rendered || kept.base === JSON.stringify(item.system.rules));
  const editor = isCurrent ? kept : new TalentEditor(item, surroundings);
  editors.set(item.uuid, editor);
  await openWindow(editor, from);
}
