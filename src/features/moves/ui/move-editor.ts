import editorCss from "../../../../styles/editor.scss?inline";
import css from "./moves.scss?inline";
import { allMoves, type KnownMove } from "../data/library.ts";
import type { MoveItem } from "../data/move.ts";
import { t } from "../../../platform/i18n.ts";
import { moveRulesSchema } from "../rules/schema.ts";
import type { Terms } from "../../../ui/talent-editor/controls.ts";
import { editorParts, RulesEditor, type Suggestions } from "../../../ui/talent-editor/rules-editor.ts";
import { shapeOf } from "../../../ui/talent-editor/shape.ts";
import { firstOf } from "../../../ui/talent-editor/terms.ts";
import type { Opener } from "../../../ui/windows/form-window.ts";
import { summarizeMove } from "./move-context.ts";

const WORD_GROUPS = ["editor.word", "stat", "range", "group", "on"];
const OPTION_FIELDS = ["from", "theirsFrom", "ifThey"];

const fieldLabel = ({ name }: { name: string }): string => firstOf([`Moves.editor.field.${name}.label`], name);

const wordLabel = (_: object, word: string): string =>
  firstOf(
    WORD_GROUPS.map((group) => `Moves.${group}.${word}`),
    word,
  );

const TERMS: Terms = {
  fieldLabel,
  fieldHint: ({ name }) => firstOf([`Moves.editor.field.${name}.hint`], ""),
  addLabel: ({ name }) => firstOf([`Moves.editor.field.${name}.add`], t("Editor.addAnother")),
  wordLabel,
  optionLabel(option) {
    if (option.kind === "fixed") return wordLabel(option, option.word);
    return option.kind === "group" ? fieldLabel(option) : t("Moves.editor.word.number");
  },
  suggestionsFor: ({ name }) => (OPTION_FIELDS.includes(name) ? "options" : "moves"),
};

class MoveEditor extends RulesEditor {
  protected override readonly styles = [editorCss, css];

  static override DEFAULT_OPTIONS = { ...RulesEditor.DEFAULT_OPTIONS, classes: ["gw-move-editor"] };

  static override PARTS = editorParts("moves/preview", "moves/summary");

  constructor(
    item: MoveItem,
    private readonly known: KnownMove[],
  ) {
    super(item, shapeOf(moveRulesSchema, { within: "item", name: "rules" }), TERMS);
  }

  protected override previewOf(rules: unknown): object {
    return { summary: summarizeMove(rules) };
  }

  protected override suggestions(): Suggestions {
    return { options: this.keysIn("options"), moves: this.known.map(({ key, name }) => [key, name] as const) };
  }
}

export async function openMoveEditor(item: MoveItem, from?: Opener): Promise<void> {
  await new MoveEditor(item, await allMoves()).open(from);
}
