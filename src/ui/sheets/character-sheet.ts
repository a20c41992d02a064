import type { CharacterActor } from "../../data/actors/character.ts";
import { addStoryDetail, resolveArc, tangle } from "../../operations/characters/spark-and-story.ts";
import { rollPool } from "../../operations/pools/roll-pool.ts";
import { updatePaths } from "../../platform/documents.ts";
import { openWindow } from "../../platform/generation.ts";
import { fullKey, t } from "../../platform/i18n.ts";
import { STATS } from "../../rules/character/stats.ts";
import { ROLL_KINDS } from "../../rules/dice/record.ts";
import { askToChangeBond, askToQuarrel, askToTreat } from "../dialogs/character-dialogs.ts";
import { openTakeDamage } from "../dialogs/damage-dialog.ts";
import { rollFromClick } from "../dialogs/roll-dialog.ts";
import { once } from "../windows/actions.ts";
import { ask, confirmWith } from "../windows/ask.ts";
import { characterContext } from "./character-context.ts";
import { editingActions, SystemActorSheet } from "./system-sheet.ts";
import { splitList, sheetPart } from "./widgets.ts";

import HandlebarsApplicationMixin = foundry.applications.api.HandlebarsApplicationMixin;

type Parts = Record<string, HandlebarsApplicationMixin.HandlebarsTemplatePart>;

const ACTIONS = editingActions<CharacterSheet>({
  roll: once((sheet, data, event) => {
    const kind = ROLL_KINDS.find((key) => key === data.kind) ?? "action";
    return rollFromClick(event, sheet.document, { kind, stat: STATS.find((key) => key === data.stat) }, sheet);
  }),
  rollPool: once((_, { pool = "" }) => rollPool(pool)),
  quarrel: once((sheet) => askToQuarrel(sheet.document, sheet)),
  takeDamage: once((sheet) => openTakeDamage(sheet.document, sheet)),
  treat: once((sheet) => askToTreat(sheet.document, sheet)),
  tangle: once(({ document }) => tangle(document)),
  storyDetail: once(({ document }) => addStoryDetail(document)),
  resolveArc: once(({ document }, { id = "" }) => resolveArc(document, id)),
  changeBond: once((sheet, { id = "" }) => askToChangeBond(sheet.document, id, sheet)),
  addBackground: once(({ document }) =>
    document.createEmbeddedDocuments("Item", [{ type: "background", name: t("Sheet.newBackground") }]),
  ),
  openItem: once((sheet, { id = "" }) => {
    const itemSheet = sheet.document.items.get(id)?.sheet;
    return itemSheet instanceof foundry.applications.api.ApplicationV2 && openWindow(itemSheet, sheet);
  }),
  removeItem: once((sheet, { id = "" }) => {
    const item = sheet.document.items.get(id);
    if (!item) return undefined;
    const hint = t("Sheet.confirmRemove", { name: item.name });
    return ask(
      { title: t("Sheet.remove"), hint, buttons: confirmWith(t("Sheet.remove")), answer: () => item.delete() },
      sheet,
    );
  }),
});

export class CharacterSheet extends SystemActorSheet<CharacterActor> {
  static override DEFAULT_OPTIONS = {
    classes: ["gw-character"],
    position: { width: 800, height: 660 },
    actions: ACTIONS,
  };

  static override PARTS: Parts = {
    header: sheetPart("character/header"),
    stats: sheetPart("character/stats"),
    conditions: sheetPart("character/conditions"),
    tabs: sheetPart("character/tabs"),
    details: sheetPart("character/details"),
    notes: sheetPart("character/notes"),
    limited: sheetPart("character/limited"),
  };

  static override TABS = {
    primary: {
      tabs: (["details", "notes"] as const).map((id) => ({ id, label: fullKey(`Sheet.tab.${id}`) })),
      initial: "details",
    },
  };

  protected override isBlank(): boolean {
    return STATS.every((stat) => this.document.system.stats[stat].value === 1) && this.document.items.size === 0;
  }

  protected override contextFor(): object | Promise<object> {
    return this.document.limited ? { features: this.document.system.features } : characterContext(this.document);
  }

  protected override _configureRenderParts(options: HandlebarsApplicationMixin.RenderOptions): Parts {
    const parts = Object.entries(super._configureRenderParts(options));
    return Object.fromEntries(parts.filter(([id]) => (id === "limited") === this.document.limited));
  }

  protected override async saveField(field: string, { value, dataset }: HTMLInputElement): Promise<void> {
    const item = this.document.items.get(dataset.id ?? "");
    if (item && field === "wises") await updatePaths(item, { "system.wises": splitList(value) });
    if (item && field === "name" && value.trim()) await updatePaths(item, { name: value });
  }
}
