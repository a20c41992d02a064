/** What the builder and the level-up prompt share: pickers, the list of talents, and following the character. */
import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import css from "../../../styles/builder.scss?inline";
import type { CharacterActor } from "../../data/actors/character.ts";
import { blueprintOf } from "../../operations/creation/blueprint-of.ts";
import { revise, type Revision } from "../../operations/creation/build.ts";
import { catalogueFor, type Content, loadBuildingContent } from "../../operations/creation/catalogue.ts";
import { closestTo } from "../../platform/html.ts";
import { listOf, t } from "../../platform/i18n.ts";
import { attempt } from "../../platform/notices.ts";
import { SYSTEM_ID, templatePath } from "../../platform/system.ts";
import { bearerFor } from "../../rules/creation/talents.ts";
import { talentsAllowed } from "../../rules/talents/index.ts";
import { rollEntry } from "../talents/rolled-entry.ts";
import { handlers, onFirstClick } from "../windows/actions.ts";
import { ask, confirmWith } from "../windows/ask.ts";
import { HandlebarsWindow } from "../windows/form-window.ts";
import { isStaleChange, rememberTyping } from "../windows/keep-typing.ts";
import { showMissing } from "./missing.ts";
import { addEntry, type Picker, setDetail, toggleEntry } from "./picker.ts";
import { findPicker } from "./step-pickers.ts";

import ApplicationV2 = foundry.applications.api.ApplicationV2;

type RenderOptions = DeepPartial<ApplicationV2.RenderOptions>;

const FOLLOWED = ["createActor", "updateActor", "deleteActor", "createItem", "updateItem", "deleteItem"] as const;
const SETTING_CHANGED = "grimwild-community.settingChanged";
const CONTENT_SETTINGS = ["edition", "legacyTalents", "barredPaths", "magic"];
const REDRAW_DELAY_MS = 30;

export const builderPart = (
  name: string,
): foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart => ({
  template: templatePath(`builder/${name}`),
  templates: ["picker", "tiles", "talents", "search"].map((partial) => templatePath(`builder/${partial}`)),
  scrollable: ["", ".gw-tiles.backgrounds"],
});

export abstract class ChoosingWindow extends HandlebarsWindow {
  protected override readonly styles: readonly string[] = [css];

  static override DEFAULT_OPTIONS: ApplicationV2.DefaultOptions = {
    tag: "form",
    classes: [SYSTEM_ID, "gw-choosing"],
    window: { resizable: true },
    actions: handlers<ChoosingWindow>({
      pick: onFirstClick((window, { picker = "", value = "" }) => window.#answer(picker, toggleEntry, value)),
      crucible: onFirstClick(async (window, { picker: id = "" }) => {
        const picker = findPicker(id, blueprintOf(window.actor), catalogueFor(window.actor, window.content));
        const entry = picker && (await rollEntry(picker, window));
        if (entry) await window.#answer(id, addEntry, entry);
      }),
      talent: onFirstClick((window, { key = "" }) =>
        window.change((blueprint, catalogue) => {
          const { talents } = blueprint;
          const isSwap = talents.length === talentsAllowed(bearerFor(blueprint, catalogue));
          const swapped = isSwap ? talents.findLast((held) => !window.settledTalents.includes(held)) : undefined;
          const others = talents.filter((held) => held !== (talents.includes(key) ? key : swapped));
          blueprint.talents = talents.includes(key) ? others : [...others, key];
        }),
      ),
      showMissing: (window) => showMissing(window.element),
      finish: onFirstClick((window) => window.finish()),
    }),
  };

  search = "";
  shelf: string | undefined;
  settledTalents: string[] = [];

  #hooks: [(typeof FOLLOWED)[number] | typeof SETTING_CHANGED, number][] = [];

  constructor(
    id: string,
    readonly actor: CharacterActor,
    protected content: Content,
  ) {
    super({ id });
  }

  /** Saves a control that has a `data-field` which this class does not know. */
  protected saveField?(input: HTMLInputElement): Promise<unknown>;

  protected finish(): Promise<unknown> {
    return this.close();
  }

  protected async change(revision: Revision): Promise<void> {
    const losses = await revise(this.actor, this.content, revision);
    if (losses.length === 0) return;
    const hint = t("Builder.wouldLose", { names: listOf(losses) });
    const answer = (): Promise<unknown> => revise(this.actor, this.content, revision, true);
    await ask({ title: t("Sheet.remove"), hint, buttons: confirmWith(t("Sheet.remove")), answer }, this);
  }

  protected override _replaceHTML(
    parts: Record<string, HTMLElement>,
    content: HTMLElement,
    options: RenderOptions,
  ): void {
    const restoreTyping = rememberTyping(content);
    super._replaceHTML(parts, content, options);
    restoreTyping();
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const follow = foundry.utils.debounce(() => {
      const isMine = this.actor.isOwner && fromUuidSync(this.actor.uuid) === this.actor;
      if (this.rendered) void (isMine ? this.render({ window: { title: this.title } }) : this.close());
    }, REDRAW_DELAY_MS);
    const followIfShown = (changed: { parent: unknown }): void => {
      if (changed instanceof Actor || changed.parent === this.actor) follow();
    };
    this.#hooks = FOLLOWED.map((hook) => [hook, Hooks.on(hook, followIfShown)]);
    const reload = async (): Promise<void> => {
      this.content = await loadBuildingContent();
      follow();
    };
    this.#hooks.push([
      SETTING_CHANGED,
      Hooks.on(SETTING_CHANGED, (key) => void (CONTENT_SETTINGS.includes(key) && attempt(reload))),
    ]);
    this.element.addEventListener("submit", (event) => event.preventDefault());
    this.element.addEventListener("change", (event) => void attempt(() => this.#save(event)));
    this.element.addEventListener("input", (event) => {
      const box = closestTo(event, "[data-search]") as HTMLInputElement | null;
      if (!box) return;
      this.search = box.value;
      follow();
    });
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    for (const [hook, id] of this.#hooks.splice(0)) Hooks.off(hook, id);
  }

  #answer(id: string, edit: (picker: Picker, entry: string) => void, entry: string): Promise<void> {
    return this.change((blueprint, catalogue) => {
      const picker = findPicker(id, blueprint, catalogue);
      if (picker) edit(picker, entry);
    });
  }

  #save(event: Event): unknown {
    const input = closestTo(event, "[data-field]") as HTMLInputElement | null;
    if (!input || isStaleChange(event)) return undefined;
    const { field, picker = "" } = input.dataset;
    if (field === "shelf") return Object.assign(this, { shelf: input.value, search: "" }).render();
    if (field === "detail") {
      const { value, dataset } = input;
      return this.#answer(picker, (asked, entry) => setDetail(asked, entry, value), dataset.entry ?? "");
    }
    if (field !== "entry") return this.saveField?.(input);
    const entry = input.value.trim();
    input.value = "";
    return entry && this.#answer(picker, addEntry, entry);
  }
}
