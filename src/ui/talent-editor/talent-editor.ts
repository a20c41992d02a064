import { MAX_LEVEL } from "../../rules/character/level.ts";
import { BUILT_IN_KEYS } from "../../rules/talents/schema.ts";
import type { RuledItem } from "../sheets/ruled-sheets.ts";
import type { Opener } from "../windows/form-window.ts";
import { editorParts, RulesEditor, type Suggestions } from "./rules-editor.ts";
import { RULES_SHAPE } from "./shape.ts";
import { summarize } from "./summary.ts";
import { type Surroundings, surroundingsFor } from "./surroundings.ts";
import * as terms from "./terms.ts";

class TalentEditor extends RulesEditor {
  static override PARTS = editorParts("talent-editor/preview", "items/summary");

  #level = 1;

  constructor(
    item: RuledItem,
    private readonly surroundings: Surroundings,
  ) {
    super(item, RULES_SHAPE, terms);
  }

  protected override previewOf(rules: unknown): object {
    return {
      summary: summarize(rules, this.#level, this.surroundings),
      levels: Array.from({ length: MAX_LEVEL }, (_, index) => ({ value: index + 1, is: index + 1 === this.#level })),
    };
  }

  protected override suggestions(): Suggestions {
    const { shared, tags, crucibleNames } = this.surroundings;
    const others = (keys: readonly string[]) =>
      keys.map((key) => [key, terms.wordLabel({ name: "key" }, key)] as const);
    return {
      trackers: [...this.keysIn("trackers"), ...others([...BUILT_IN_KEYS, ...shared])],
      choices: [...this.keysIn("choices"), ...others(shared)],
      tags: [...this.keysIn("offers"), ...others(tags)],
      crucibles: [...crucibleNames],
    };
  }

  protected override onInput({ dataset, value }: HTMLInputElement): void {
    if ("level" in dataset) this.#level = Number(value);
  }
}

export async function openTalentEditor(item: RuledItem, from?: Opener): Promise<void> {
  await new TalentEditor(item, await surroundingsFor(item)).open(from);
}
