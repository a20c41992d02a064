import type { CharacterActor } from "../../data/actors/character.ts";
import { bearerOf, playedItems } from "../../data/talents.ts";
import { updatePaths } from "../../platform/documents.ts";
import { fullKey } from "../../platform/i18n.ts";
import { attempt } from "../../platform/notices.ts";
import { STATS } from "../../rules/character/stats.ts";
import { roomBelowBar } from "../bar/room-below.ts";
import { CHARACTER_ACTIONS } from "./character-actions.ts";
import { CharacterParts, friendsOf, type PartData } from "./character-parts.ts";
import { type CharacterTab, hiddenTabIds, shownTabs } from "./character-tabs.ts";
import { addNamedPool, setFaces, setTrackerValue } from "./character-talent-edits.ts";
import { DrawnParts } from "./drawn-parts.ts";
import {
  dropAsFoundryDoes,
  type RenderOptions,
  type SheetBasics,
  type SheetBody,
  SystemActorSheet,
} from "./system-sheet.ts";
import { marksOf, showMarks, type StatMarks } from "./stat-marks.ts";
import { sheetPart, splitList } from "./widgets.ts";

import HandlebarsApplicationMixin = foundry.applications.api.HandlebarsApplicationMixin;

type Parts = Record<string, HandlebarsApplicationMixin.HandlebarsTemplatePart>;

type MakesOptions = InstanceType<typeof SystemActorSheet<CharacterActor>>["_initializeApplicationOptions"];

interface Context {
  byPart?: PartData;
  marks?: StatMarks[];
}

const SIZE = { width: 940, height: 720 };

/** With no more talents than this, there is room to read them all. */
const FEW_TALENTS = 2;

const ACTOR_HOOKS = ["createActor", "updateActor", "deleteActor"] as const;

/** Retiring is what comes of the drop in hand, so it settles that one. */
function setRetiring(actor: CharacterActor, retiring: boolean): Promise<unknown> {
  const settles = retiring && actor.system.harm.dropped;
  return updatePaths(actor, { "system.retiring": retiring, ...(settles && { "system.fateSettled": true }) });
}

function talentsToRead(actor: CharacterActor): string[] {
  const ids = playedItems(actor).map(({ id }) => id ?? "");
  return ids.length <= FEW_TALENTS ? ids : [];
}

export class CharacterSheet extends SystemActorSheet<CharacterActor> {
  static override DEFAULT_OPTIONS = {
    classes: ["gw-character"],
    position: SIZE,
    actions: CHARACTER_ACTIONS,
  };

  static override PARTS: Parts = {
    header: sheetPart("character/header"),
    stats: sheetPart("character/stats"),
    harm: sheetPart("character/harm"),
    details: sheetPart("character/details"),
    tabs: sheetPart("character/tabs"),
    talents: sheetPart("character/talents"),
    notes: sheetPart("character/notes"),
    conditions: sheetPart("character/conditions"),
    ties: sheetPart("character/ties"),
    limited: sheetPart("character/limited"),
  };

  static override TABS = {
    primary: {
      tabs: (["talents", "notes"] as const).map((id): { id: string; label: string } => ({
        id,
        label: fullKey(`Sheet.tab.${id}`),
      })),
      initial: "talents",
    },
  };

  /** A feature's tab goes after the talents. */
  static addTab({ id, label, part }: CharacterTab): void {
    const parts = Object.entries(CharacterSheet.PARTS);
    const notes = parts.findIndex(([each]) => each === "notes");
    CharacterSheet.PARTS = Object.fromEntries(parts.toSpliced(notes, 0, [id, part]));
    CharacterSheet.TABS.primary.tabs.splice(-1, 0, { id, label: fullKey(label) });
  }

  /** The ids of the items whose text is on show. */
  readonly unfolded = new Set(talentsToRead(this.document));

  #data = new CharacterParts(this.document);
  readonly #drawn = new DrawnParts();
  #hooks: [(typeof ACTOR_HOOKS)[number], number][] = [];

  override tabGroups = { primary: "talents" };

  override changeTab(...args: Parameters<foundry.applications.api.ApplicationV2["changeTab"]>): void {
    super.changeTab(...args);
    for (const tab of this.element.querySelectorAll(".gw-tabs a")) tab.ariaCurrent = String(tab.matches(".active"));
  }

  /** A sheet that opened blank is in edit mode, which is wrong for a character who has since been built. */
  async startPlaying(): Promise<void> {
    this.isEditing = false;
    this.tabGroups.primary = "talents";
    for (const id of talentsToRead(this.document)) this.unfolded.add(id);
    await this.render();
  }

  protected override _initializeApplicationOptions(...args: Parameters<MakesOptions>): ReturnType<MakesOptions> {
    const options = super._initializeApplicationOptions(...args);
    return { ...options, position: { ...options.position, ...roomBelowBar(SIZE) } };
  }

  protected override isBlank(): boolean {
    return STATS.every((stat) => this.document.system.stats[stat].value === 1) && this.document.items.size === 0;
  }

  protected override loadBodies(): Promise<SheetBody[]> {
    return Promise.all(shownTabs().map((tab) => tab.loadBody()));
  }

  protected override async contextFor(basics: SheetBasics): Promise<object> {
    const bearer = bearerOf(this.document);
    const byPart = await this.#data.forDrawing(this.unfolded, bearer);
    for (const tab of this.document.limited ? [] : shownTabs())
      byPart[tab.id] = await (await tab.loadBody()).context(this, basics);
    return { byPart, marks: marksOf(this.document, bearer) };
  }

  protected override _preparePartContext(id: string, { byPart, ...shared }: Context): Promise<object> {
    return Promise.resolve({ ...shared, ...byPart?.[id] });
  }

  protected override async _preRender(context: Context, options: RenderOptions & { parts?: string[] }): Promise<void> {
    await super._preRender(context, options);
    const shared = { ...context, byPart: undefined, marks: undefined };
    const isShown = (id: string): boolean =>
      this.#drawn.isRepeat(id, [shared, context.byPart?.[id]]) && this.parts[id]?.isConnected === true;
    const stale = options.parts?.filter((id) => !this.isBeingWritten(id) && !isShown(id));
    if (options.renderContext && !options.isFirstRender) options.parts = stale;
  }

  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    showMarks(this.element, context.marks ?? []);
    await super._onRender(context, options);
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.#drawn.watch(this.element);
    let shown = friendsOf(this.document).join();
    const followFriends = (changed: unknown): void => {
      const before = shown;
      shown = friendsOf(this.document).join();
      if (shown !== before && changed !== this.document && this.rendered) void this.render();
    };
    this.#hooks = ACTOR_HOOKS.map((hook) => [hook, Hooks.on(hook, followFriends)]);
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#data = new CharacterParts(this.document);
    for (const [hook, id] of this.#hooks.splice(0)) Hooks.off(hook, id);
  }

  /** Core sorts an item that the character already has. */
  protected async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown> {
    const { document: actor } = this;
    if (!this.isEditable || item.parent === actor) {
      return dropAsFoundryDoes(this, event, item);
    }
    const tab = shownTabs().find(({ itemTypes }) => itemTypes.includes(item.type))?.id ?? "talents";
    this.changeTab(tab, "primary");
    const { changesHands, handOver } = await import("../../operations/characters/belongings.ts");
    const { addItem } = await import("../../operations/talents/items.ts");
    let added: Item.Implementation | undefined;
    if (changesHands(item, actor)) await attempt(() => handOver(item, actor));
    else await attempt(async () => (added = await addItem(actor, item)));
    return added ?? null;
  }

  protected override _configureRenderParts(options: HandlebarsApplicationMixin.RenderOptions): Parts {
    const [hidden, isLimited] = [hiddenTabIds(), this.document.limited];
    const parts = Object.entries(super._configureRenderParts(options));
    return Object.fromEntries(parts.filter(([id]) => !hidden.includes(id) && (id === "limited") === isLimited));
  }

  protected override async saveField(field: string, { value, checked, dataset }: HTMLInputElement): Promise<void> {
    const { path = "" } = dataset;
    if (field === "retiring") await setRetiring(this.document, checked);
    if (field === "tracker") await setTrackerValue(this.document, path, Number(value));
    if (field === "faces") await setFaces(this.document, path, value);
    if (field === "newPool") await addNamedPool(this.document, path, value.trim());
    const item = this.document.items.get(dataset.id ?? "");
    if (item && field === "wises") await updatePaths(item, { "system.wises": splitList(value) });
    if (item && field === "name" && value.trim()) await updatePaths(item, { name: value });
  }
}
