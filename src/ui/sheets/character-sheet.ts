import type { CharacterActor } from "../../data/actors/character.ts";
import { ownerOf, playedItems } from "../../data/talents.ts";
import { addItem, addStoryDetail, removeItem, resolveArc, rollPool, tangle } from "../../operations/on-demand.ts";
import { updatePaths } from "../../platform/documents.ts";
import { openWindow } from "../../platform/generation.ts";
import { fullKey, t } from "../../platform/i18n.ts";
import { movesAreOn } from "../../platform/move-settings.ts";
import { onDemand } from "../../platform/on-demand.ts";
import { attempt, Refusal } from "../../platform/refusal.ts";
import { STATS } from "../../rules/character/stats.ts";
import { ROLL_KINDS } from "../../rules/dice/record.ts";
import { choicesOf } from "../../rules/talents/index.ts";
import { openBuilder, openLevelUp } from "../builder/entrances.ts";
import { askToPassTime } from "../campaign/open.ts";
import { rollFromClick } from "../dialogs/roll-dialog.ts";
import { MOVE_ACTIONS, movesPart } from "../moves/shells.ts";
import { askForChoice, askToChangeBond, askToQuarrel, askToTreat, openTakeDamage, pressOffer } from "../on-demand.ts";
import { handlers, once } from "../windows/actions.ts";
import { ask, confirmWith } from "../windows/ask.ts";
import { CharacterParts, type PartData } from "./character-parts.ts";
import { sheetOffers } from "./character-talents.ts";
import { DrawnParts } from "./drawn-parts.ts";
import { editingActions, type RenderOptions, SystemActorSheet } from "./system-sheet.ts";
import { sheetPart, splitList } from "./widgets.ts";

import HandlebarsApplicationMixin = foundry.applications.api.HandlebarsApplicationMixin;

type Parts = Record<string, HandlebarsApplicationMixin.HandlebarsTemplatePart>;

interface Context {
  byPart?: PartData;
}

type DropHandler = (event: DragEvent, item: Item.Implementation) => Promise<unknown>;

const edits = onDemand(() => import("./character-talent-edits.ts"));

const ACTIONS = editingActions<CharacterSheet>({
  roll: once((sheet, data, event) => {
    const kind = ROLL_KINDS.find((key) => key === data.kind) ?? "action";
    return rollFromClick(event, sheet.document, { kind, stat: STATS.find((key) => key === data.stat) }, sheet);
  }),
  rollPool: once((_, { pool = "" }) => rollPool(pool)),
  build: once(({ document }) => openBuilder(document)),
  levelUp: once(({ document }) => openLevelUp(document)),
  quarrel: once((sheet) => askToQuarrel(sheet.document, sheet)),
  takeDamage: once((sheet) => openTakeDamage(sheet.document, sheet)),
  treat: once((sheet) => askToTreat(sheet.document, sheet)),
  rest: once((sheet) => askToPassTime("rest", sheet.document, sheet)),
  tangle: once(({ document }) => tangle(document)),
  storyDetail: once(({ document }) => addStoryDetail(document)),
  resolveArc: once(({ document }, { id = "" }) => resolveArc(document, id)),
  changeBond: once((sheet, { id = "" }) => askToChangeBond(sheet.document, id, sheet)),
  addBackground: once(({ document }) =>
    document.createEmbeddedDocuments("Item", [{ type: "background", name: t("Sheet.newBackground") }]),
  ),
  addItem: once(({ document }, data) => {
    const type = (["talent", "arcana"] as const).find((key) => key === data.type) ?? "treasure";
    return document.createEmbeddedDocuments("Item", [{ type, name: t(`Talents.new.${type}`) }]);
  }),
  offer: once((sheet, data) => {
    const found = sheetOffers(sheet.document).find(({ id }) => id === data.offer);
    if (!found) throw new Refusal("NotOffered");
    return pressOffer(sheet.document, found.occasion, found.option, sheet);
  }),
  choose: once((sheet, { id, key }) => {
    const { talents, level } = ownerOf(sheet.document);
    const choice = talents
      .flatMap((talent) => choicesOf(talent, level))
      .find((one) => one.talent === id && one.key === key);
    return choice && askForChoice(sheet.document, choice, sheet);
  }),
  setTracker: ({ document }, { path = "", value }) => edits.setTrackerValue(document, path, Number(value)),
  setFreePush: ({ document }, { path = "", value }) => edits.setFreePush(document, path, value === "1"),
  removePool: once(({ document }, { path = "" }) => edits.removeNamedPool(document, path)),
  openItem: once((sheet, { id = "" }) => {
    const itemSheet = sheet.document.items.get(id)?.sheet;
    return itemSheet instanceof foundry.applications.api.ApplicationV2 && openWindow(itemSheet, sheet);
  }),
  removeItem: once((sheet, { id = "" }) => {
    const item = sheet.document.items.get(id);
    if (!item) return undefined;
    const hint = t("Sheet.confirmRemove", { name: item.name });
    return ask(
      {
        title: t("Sheet.remove"),
        hint,
        buttons: confirmWith(t("Sheet.remove")),
        answer: () => removeItem(sheet.document, item),
      },
      sheet,
    );
  }),
});

const READING_ACTIONS = handlers<CharacterSheet>({
  unfold(sheet, { id = "" }) {
    if (!sheet.unfolded.delete(id)) sheet.unfolded.add(id);
    return sheet.render();
  },
  print: once(async ({ document }) => (await import("../paper/paper.ts")).printCharacter(document)),
});

export class CharacterSheet extends SystemActorSheet<CharacterActor> {
  static override DEFAULT_OPTIONS = {
    classes: ["gw-character"],
    position: { width: 764, height: 720 },
    actions: { ...ACTIONS, ...READING_ACTIONS, ...MOVE_ACTIONS },
  };

  static override PARTS: Parts = {
    header: sheetPart("character/header"),
    stats: sheetPart("character/stats"),
    harm: sheetPart("character/harm"),
    conditions: sheetPart("character/conditions"),
    tabs: sheetPart("character/tabs"),
    talents: sheetPart("character/talents"),
    moves: movesPart("graft"),
    details: sheetPart("character/details"),
    notes: sheetPart("character/notes"),
    limited: sheetPart("character/limited"),
  };

  static override TABS = {
    primary: {
      tabs: (["talents", "moves", "details", "notes"] as const).map((id) => ({
        id,
        label: fullKey(`Sheet.tab.${id}`),
      })),
      initial: "details",
    },
  };

  /** The ids of the items whose text is on show. */
  readonly unfolded = new Set<string>();

  #data = new CharacterParts(this.document);
  readonly #drawn = new DrawnParts();

  override tabGroups = { primary: playedItems(this.document).length > 0 ? "talents" : "details" };

  override changeTab(...args: Parameters<foundry.applications.api.ApplicationV2["changeTab"]>): void {
    super.changeTab(...args);
    for (const tab of this.element.querySelectorAll(".gw-tabs a")) tab.ariaCurrent = String(tab.matches(".active"));
  }

  /** A sheet that opened blank is in edit mode, on the wrong tab for a character who has since been built. */
  async startPlaying(): Promise<void> {
    this.isEditing = false;
    this.tabGroups.primary = "talents";
    await this.render();
  }

  protected override isBlank(): boolean {
    return STATS.every((stat) => this.document.system.stats[stat].value === 1) && this.document.items.size === 0;
  }

  protected override async contextFor(): Promise<object> {
    return { byPart: await this.#data.forDrawing(this.unfolded) };
  }

  protected override _preparePartContext(id: string, { byPart, ...shared }: Context): Promise<object> {
    return Promise.resolve({ ...shared, ...byPart?.[id] });
  }

  protected override async _preRender(context: Context, options: RenderOptions & { parts?: string[] }): Promise<void> {
    await super._preRender(context, options);
    const { byPart, ...shared } = context;
    const isShown = (id: string): boolean =>
      this.#drawn.isRepeat(id, [shared, byPart?.[id]]) && this.parts[id]?.isConnected === true;
    const stale = options.parts?.filter((id) => !this.isBeingWritten(id) && !isShown(id));
    if (options.renderContext && !options.isFirstRender) options.parts = stale;
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.#drawn.watch(this.element);
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#data = new CharacterParts(this.document);
  }

  /** Core sorts an item that the character already has. */
  protected async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown> {
    const { document: actor } = this;
    if (!this.isEditable || item.parent === actor) {
      const core = foundry.applications.sheets.ActorSheetV2.prototype as unknown as { _onDropItem: DropHandler };
      return core._onDropItem.call(this, event, item);
    }
    const tab = item.type === "move" && movesAreOn() ? "moves" : "talents";
    this.changeTab(item.type === "background" ? "details" : tab, "primary");
    let added: Item.Implementation | undefined;
    await attempt(async () => (added = await addItem(actor, item)));
    return added ?? null;
  }

  protected override _configureRenderParts(options: HandlebarsApplicationMixin.RenderOptions): Parts {
    const parts = Object.entries(super._configureRenderParts(options)).filter(([id]) => id !== "moves" || movesAreOn());
    return Object.fromEntries(parts.filter(([id]) => (id === "limited") === this.document.limited));
  }

  protected override async saveField(field: string, { value, dataset }: HTMLInputElement): Promise<void> {
    const { path = "" } = dataset;
    if (field === "tracker") await edits.setTrackerValue(this.document, path, Number(value));
    if (field === "faces") await edits.setFaces(this.document, path, value);
    if (field === "newPool") await edits.addNamedPool(this.document, path, value.trim());
    const item = this.document.items.get(dataset.id ?? "");
    if (item && field === "wises") await updatePaths(item, { "system.wises": splitList(value) });
    if (item && field === "name" && value.trim()) await updatePaths(item, { name: value });
  }
}
