import { type CharacterActor, partyCharacters } from "../../data/actors/character.ts";
import { houseRules } from "../../data/house-rules.ts";
import { features } from "../../feature.ts";
import { blueprintOf } from "../../operations/creation/blueprint-of.ts";
import { catalogueFor, loadBuildingContent } from "../../operations/creation/catalogue.ts";
import { callForRoll } from "../../operations/rolls/call.ts";
import { t } from "../../platform/i18n.ts";
import { randomId } from "../../platform/ids.ts";
import { levelsAt } from "../../rules/character/level.ts";
import { STATS, statTotal } from "../../rules/character/stats.ts";
import { backgroundFrom, type Blueprint, type Catalogue, entryIn } from "../../rules/creation/blueprint.ts";
import {
  CHOOSING_STEPS,
  CREATION_STEPS,
  type CreationStep,
  openSteps,
  stepsTaken,
} from "../../rules/creation/steps.ts";
import { surprise, surpriseStep } from "../../rules/creation/surprise.ts";
import type { Button } from "../cards/view.ts";
import { pickFromCrucible } from "../dialogs/crucible-picker.ts";
import type { CharacterSheet } from "../sheets/character-sheet.ts";
import { handlers, onFirstClick } from "../windows/actions.ts";
import { showSheet } from "../windows/show-sheet.ts";
import { openOnce } from "../windows/open-once.ts";
import { builderPart, ChoosingWindow } from "./choosing-window.ts";
import { missingLine, missingTalents } from "./missing.ts";
import { controlId, type Picker, pickerView } from "./picker.ts";
import { backgroundShelf, pathShelf, talentShelf } from "./shelves.ts";
import { STEP_PICKERS } from "./step-pickers.ts";
import { premises, summaryOf } from "./summary.ts";
import { windowId } from "./window-id.ts";

const HERITAGE_CRUCIBLE = "heritage-crucible";

const newSeed = (): number => Math.floor(Math.random() * 2 ** 32);

class Builder extends ChoosingWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["gw-builder"],
    position: { width: 960, height: 700 },
    actions: handlers<Builder>({
      step: onFirstClick((builder, { step }) => builder.#show(CREATION_STEPS.find((key) => key === step))),
      background: onFirstClick((builder, { key = "" }) =>
        builder.change((blueprint, catalogue) => {
          const others = blueprint.backgrounds.filter((background) => background.key !== key);
          const entry = others.length === blueprint.backgrounds.length && entryIn(catalogue.backgrounds, key);
          blueprint.backgrounds = entry ? [...others, backgroundFrom(entry)] : others;
        }),
      ),
      ownBackground: onFirstClick((builder) => builder.#addBackground(t("Sheet.newBackground"))),
      heritage: onFirstClick(async (builder) => {
        const words = await pickFromCrucible(HERITAGE_CRUCIBLE, builder);
        if (words) await builder.#addBackground(words.join(" "));
      }),
      path: onFirstClick((builder, { key = "" }) => {
        Object.assign(builder, { shelf: undefined, search: "" });
        builder.#reading = "";
        return builder
          .change((blueprint) => blueprint.path === key || Object.assign(blueprint, { path: key, core: undefined }))
          .then(() => builder.render());
      }),
      readPath: onFirstClick(async (builder, { key = "" }) => {
        builder.#reading = builder.#reading === key ? "" : key;
        await builder.render();
        builder.element.querySelector(".gw-reading")?.scrollIntoView({ block: "nearest" });
      }),
      surprise: onFirstClick((builder, data) => {
        const [step, seed] = [CHOOSING_STEPS.find((key) => key === data.step), newSeed()];
        return builder.change((blueprint, catalogue) =>
          Object.assign(
            blueprint,
            step ? surpriseStep(blueprint, step, catalogue, seed) : surprise(blueprint, catalogue, seed),
          ),
        );
      }),
      otherEnding: onFirstClick((builder, { place }, event) => builder.#endings[Number(place)]?.press("", event)),
      openPremise: onFirstClick((_, { id = "" }) => showSheet(game.actors.get(id) ?? { sheet: null })),
      montage: onFirstClick(() => callForRoll(partyCharacters(), { kind: "montage", label: t("Party.lastAdventure") })),
    }),
  };

  static override PARTS = Object.fromEntries(
    ["header", "steps", "step", "summary", "footer"].map((name) => [name, builderPart(name)]),
  );

  /** It opens at the first step that lacks something. */
  #step: CreationStep = openSteps(blueprintOf(this.actor), catalogueFor(this.actor, this.content))[0] ?? "review";

  /** The key of the path that is open for reading. */
  #reading = "";

  /** The features' buttons at its foot, as they were last drawn. */
  #endings: Button[] = [];

  override get title(): string {
    return t("Builder.title", { name: this.actor.name });
  }

  protected override async _prepareContext(): Promise<object> {
    const [blueprint, catalogue] = [blueprintOf(this.actor), catalogueFor(this.actor, this.content)];
    const open: CreationStep[] = openSteps(blueprint, catalogue);
    const taken = stepsTaken(CREATION_STEPS, catalogue);
    const steps = taken.map((key, place) => ({
      key,
      number: place + 1,
      label: t(`Builder.name.${key}`),
      isCurrent: key === this.#step,
      isDone: CHOOSING_STEPS.some((step) => step === key) && !open.includes(key),
    }));
    const pickers = STEP_PICKERS[this.#step]?.(blueprint, catalogue) ?? [];
    this.#endings = (await Promise.all(features.map(async (each) => each.builderButtons?.(this.actor) ?? []))).flat();
    return {
      rootId: this.id,
      endings: this.#endings.map(({ label }) => label),
      name: blueprint.name,
      level: blueprint.level,
      levels: levelsAt(houseRules().pace).map((value) => ({ value, label: String(value) })),
      search: this.search,
      steps,
      step: { key: this.#step, label: t(`Builder.name.${this.#step}`), hint: t(`Builder.hint.${this.#step}`) },
      at: { [this.#step]: true },
      canSurprise: CHOOSING_STEPS.some((key) => key === this.#step),
      next: taken[taken.indexOf(this.#step) + 1],
      openSteps: steps.filter(({ key }) => open.includes(key)),
      isComplete: open.length === 0,
      pickers: pickers.map((picker) => pickerView(picker, this.id)),
      summary: summaryOf(blueprint, catalogue),
      ...(await this.#stepContext(blueprint, catalogue, pickers)),
    };
  }

  protected override saveField({ value, dataset: { field, key } }: HTMLInputElement): Promise<void> {
    return this.change((blueprint) => {
      const background = blueprint.backgrounds.find((each) => each.key === key);
      if (field === "level") blueprint.level = Number(value);
      if (field === "name" && value.trim()) (background ?? blueprint).name = value.trim();
    });
  }

  protected override async finish(): Promise<void> {
    await this.close();
    const sheet: unknown = this.actor.sheet;
    await showSheet(this.actor);
    // A module may have given the character a sheet of its own.
    await (sheet as Partial<CharacterSheet> | null)?.startPlaying?.();
  }

  async #stepContext(blueprint: Blueprint, catalogue: Catalogue, pickers: Picker[]): Promise<object> {
    switch (this.#step) {
      case "backgrounds":
        return {
          backgrounds: backgroundShelf(this, blueprint, catalogue),
          taken: blueprint.backgrounds.map((each) => ({ ...each, controlId: controlId(this.id, "name", each.key) })),
        };
      case "features":
        return {
          missing: missingLine(blueprint.name ? [] : [t("Builder.missing.name")]),
          isNameMissing: !blueprint.name,
        };
      case "path":
        return {
          paths: await pathShelf(this, blueprint, catalogue, this.#reading),
          ...((blueprint.path || this.search) && (await talentShelf(this, blueprint, catalogue, pickers))),
          missing: blueprint.path && missingLine(missingTalents(blueprint, catalogue, pickers)),
        };
      case "stats": {
        const count = STATS.reduce((left, stat) => left - blueprint.stats[stat], statTotal(blueprint));
        return { pointsLeft: t("Builder.pointsLeft", { count: Math.max(0, count) }), isOver: count < 0 };
      }
      default:
        return { isGm: game.user.isGM, premises: premises() };
    }
  }

  async #show(step = this.#step): Promise<void> {
    this.#step = step;
    this.search = "";
    if (step === "bonds" && houseRules().rollsBonds) await this.#rollBonds();
    await this.render();
    this.parts.step?.scrollTo({ top: 0 });
  }

  /** Those that are written already stay. */
  #rollBonds(): Promise<void> {
    return this.change((blueprint, catalogue) => {
      if (openSteps(blueprint, catalogue).includes("bonds"))
        Object.assign(blueprint, surpriseStep(blueprint, "bonds", catalogue, newSeed()));
    });
  }

  #addBackground(name: string): Promise<void> {
    return this.change(({ backgrounds }) => backgrounds.push({ key: `id-${randomId()}`, name, wises: [] }));
  }
}

export async function showBuilder(actor: CharacterActor): Promise<void> {
  const [id, content] = [windowId("builder", actor), await loadBuildingContent()];
  await openOnce(id, () => new Builder(id, actor, content));
}
