import type { CharacterActor } from "../../data/actors/character.ts";
import { blueprintOf } from "../../operations/creation/blueprint-of.ts";
import { catalogueFor, type Content, loadBuildingContent } from "../../operations/creation/catalogue.ts";
import { openWindow } from "../../platform/generation.ts";
import { t } from "../../platform/i18n.ts";
import { growthSince, ownerFor, talentsAllowed } from "../../rules/creation/talents.ts";
import { builderPart, ChoosingWindow } from "./choosing-window.ts";
import { windowId } from "./entrances.ts";
import { pickerView, talentChoices } from "./pickers.ts";
import { talentShelf } from "./shelves.ts";

/** Asks for what a new level brings. What the character had before it opened cannot be taken away here. */
class LevelUp extends ChoosingWindow {
  static override DEFAULT_OPTIONS = { classes: ["gw-level-up"], position: { width: 560, height: 680 } };

  static override PARTS = { step: builderPart("level-up"), footer: builderPart("footer") };

  /** The entries that each open choice had at first, by its id. It stays on show once it is made. */
  readonly #asked = new Map<string, string[]>();

  constructor(
    actor: CharacterActor,
    content: Content,
    private readonly lastLevel: number,
  ) {
    super(windowId("level", actor), actor, content);
    this.settledTalents = blueprintOf(actor).talents;
  }

  override get title(): string {
    return t("Level.title", { name: this.actor.name, level: this.actor.system.level });
  }

  protected override async _prepareContext(): Promise<object> {
    const [blueprint, catalogue] = [blueprintOf(this.actor), catalogueFor(this.actor, this.content)];
    const owner = ownerFor(blueprint, catalogue);
    const choices = talentChoices(blueprint, catalogue);
    for (const { id, entries, count } of choices)
      if (entries.length < count && !this.#asked.has(id)) this.#asked.set(id, entries);
    const owesTalent = this.settledTalents.length < talentsAllowed(owner);
    return {
      rootId: this.id,
      search: this.search,
      growth: growthSince(owner, this.lastLevel).map((growth) => t("Level.grown", { ...growth })),
      pickers: choices
        .filter(({ id }) => this.#asked.has(id))
        .map((picker) => pickerView(picker, this.id, this.#asked.get(picker.id))),
      talents: owesTalent && (await talentShelf(this, blueprint, catalogue, this.settledTalents)),
    };
  }
}

export async function openLevelUp(actor: CharacterActor, lastLevel = actor.system.level - 1): Promise<void> {
  const content = await loadBuildingContent();
  const open = foundry.applications.instances.get(windowId("level", actor));
  await openWindow(open ?? new LevelUp(actor, content, lastLevel));
}
