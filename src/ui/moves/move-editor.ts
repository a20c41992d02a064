import { allMoves, type KnownMove } from "../../data/moves/library.ts";
import type { MoveItem } from "../../data/moves/move.ts";
import { t } from "../../platform/i18n.ts";
import { moveRulesSchema } from "../../rules/moves/schema.ts";
import type { Terms } from "../talent-editor/controls.ts";
import { editorParts, RulesEditor, type Suggestions } from "../talent-editor/rules-editor.ts";
import { shapeOf } from "../talent-editor/shape.ts";
import { firstOf } from "../talent-editor/terms.ts";
import type { Opener } from "../windows/form-window.ts";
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
  static override DEFAULT_OPTIONS = { ...RulesEditor.DEFAULT_OPTIONS, classes: ["gw-move-editor"] };

  static override PARTS = editorParts("moves/preview", "moves/summary");

  constructor(
    item: MoveItem,
    private readonly known: KnownMove[],
  ) {
    super(item, shapeOf(moveRulesSchema, { owner: "item", name: "rules" }), TERMS);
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
