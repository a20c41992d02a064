import type { CharacterActor } from "../../data/actors/character.ts";
import { houseRules } from "../../data/house-rules.ts";
import { blueprintOf } from "../../operations/creation/blueprint-of.ts";
import { revise } from "../../operations/creation/build.ts";
import { catalogueFor, type Content, loadBuildingContent } from "../../operations/creation/catalogue.ts";
import { t } from "../../platform/i18n.ts";
import { BEST_STAT, STATS } from "../../rules/character/stats.ts";
import { lowerRaisedStat, pointOnOffer, raiseStat } from "../../rules/creation/stat-points.ts";
import { bearerFor, growthSince } from "../../rules/creation/talents.ts";
import { talentsAllowed } from "../../rules/talents/index.ts";
import { handlers, onFirstClick } from "../windows/actions.ts";
import { openOnce } from "../windows/open-once.ts";
import { builderPart, ChoosingWindow } from "./choosing-window.ts";
import { missingLine, missingTalents } from "./missing.ts";
import { isMissing, pickerView } from "./picker.ts";
import { talentShelf } from "./shelves.ts";
import { talentChoices } from "./step-pickers.ts";
import { windowId } from "./window-id.ts";

/** Asks for what a new level brings. What the character had before it opened cannot be taken away here. */
class LevelUp extends ChoosingWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["gw-level-up"],
    position: { width: 560, height: 680 },
    actions: handlers<LevelUp>({
      lower: onFirstClick((window) => window.change(lowerRaisedStat)),
      raise: onFirstClick((window, data) => {
        const stat = STATS.find((key) => key === data.stat);
        return window.change((blueprint, catalogue) => stat && raiseStat(blueprint, catalogue, houseRules(), stat));
      }),
    }),
  };

  static override PARTS = { step: builderPart("level-up"), footer: builderPart("footer") };

  /** The entries that each open choice had at first, by its id. It stays on show once it is made. */
  readonly #asked = new Map<string, string[]>();
  readonly #hadRaised = this.actor.system.raisedStat !== "";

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
    const bearer = bearerFor(blueprint, catalogue);
    const choices = talentChoices(blueprint, catalogue).flatMap((picker) => {
      if (isMissing(picker) && !this.#asked.has(picker.id)) this.#asked.set(picker.id, picker.entries);
      return this.#asked.has(picker.id) ? { ...picker, fixed: this.#asked.get(picker.id) } : [];
    });
    const point = pointOnOffer(blueprint, catalogue, houseRules());
    const missing = missingLine([
      ...(point === "last" ? [t("Level.raise.missing")] : []),
      ...missingTalents(blueprint, catalogue, choices),
    ]);
    return {
      rootId: this.id,
      search: this.search,
      growth: growthSince(bearer, this.lastLevel).map((growth) => t("Level.grown", { ...growth })),
      lower:
        blueprint.raisedStat && !this.#hadRaised && t("Level.raise.back", { stat: t(`Stat.${blueprint.raisedStat}`) }),
      raise: point && {
        hint: t(`Level.raise.${point}`),
        stats: STATS.filter((key) => blueprint.stats[key] < BEST_STAT).map((key) => ({
          key,
          label: t("Level.raise.stat", { stat: t(`Stat.${key}`), value: blueprint.stats[key] + 1 }),
        })),
      },
      missing,
      isComplete: !missing,
      ...(this.settledTalents.length < talentsAllowed(bearer)
        ? await talentShelf(this, blueprint, catalogue, choices)
        : { pickers: choices.map((picker) => pickerView(picker, this.id)) }),
    };
  }
}

export async function showLevelUp(actor: CharacterActor, lastLevel = actor.system.level - 1): Promise<void> {
  const content = await loadBuildingContent();
  // Building adds whatever the level calls for and the character lacks, which after level 0 is the core talent.
  if (houseRules().pace.fromZero) await revise(actor, content, () => undefined);
  await openOnce(windowId("level", actor), () => new LevelUp(actor, content, lastLevel));
}
