/** Foundry needs sheet classes at start-up. These are empty frames, which the ruleset fills once it has loaded. */
import { templatePath } from "../../../platform/system.ts";
import { type SheetBody, SystemActorSheet, SystemItemSheet } from "../../../ui/sheets/system-sheet.ts";
import { sheetPart } from "../../../ui/sheets/widgets.ts";
import type { HeroActor, UnitActor } from "../data/actors.ts";
import type { MoveItem } from "../data/move.ts";
import { movesAreOn } from "../data/settings.ts";
import { loadMoves } from "../load.ts";

import HandlebarsApplicationMixin = foundry.applications.api.HandlebarsApplicationMixin;

type Part = HandlebarsApplicationMixin.HandlebarsTemplatePart;
type Parts = Record<string, Part>;

const PARTIALS = ["list", "tallies", "summary"];

export function movesPart(name: string): Part {
  const part = sheetPart(`moves/${name}`);
  return { ...part, templates: [...(part.templates ?? []), ...PARTIALS.map((each) => templatePath(`moves/${each}`))] };
}

const WHILE_OFF: SheetBody = { context: () => Promise.resolve({}) };

const shownOf = (parts: Parts, isShown: boolean): Parts =>
  Object.fromEntries(Object.entries(parts).filter(([id]) => id === "limited" || (id === "closed") !== isShown));

export class MoverSheet extends SystemActorSheet<HeroActor | UnitActor> {
  static override DEFAULT_OPTIONS = {
    classes: ["gw-mover"],
    position: { width: 780, height: 660 },
  };

  static override PARTS: Parts = {
    header: sheetPart("moves/header"),
    body: movesPart("mover"),
    description: sheetPart("items/description"),
    closed: sheetPart("moves/closed"),
  };

  protected override isBlank(): boolean {
    const { system } = this.document;
    return "leader" in system ? !system.leader : Object.values(system.stats).every((value) => value === 0);
  }

  protected override async loadBodies(): Promise<SheetBody[]> {
    return [movesAreOn() ? (await loadMoves()).moverBody : WHILE_OFF];
  }

  protected override _configureRenderParts(options: HandlebarsApplicationMixin.RenderOptions): Parts {
    return shownOf(super._configureRenderParts(options), movesAreOn());
  }
}

export class MoveSheet extends SystemItemSheet<MoveItem> {
  static override DEFAULT_OPTIONS = {
    classes: ["gw-item"],
    position: { width: 540, height: 600 },
  };

  static override PARTS: Parts = {
    header: sheetPart("items/header"),
    description: sheetPart("items/description"),
    rules: movesPart("move"),
    closed: sheetPart("moves/closed"),
  };

  protected override isBlank(): boolean {
    return Object.keys(this.document.system.rules).length === 0;
  }

  protected override async loadBodies(): Promise<SheetBody[]> {
    return [movesAreOn() ? (await loadMoves()).moveBody : WHILE_OFF];
  }

  protected override _configureRenderParts(options: HandlebarsApplicationMixin.RenderOptions): Parts {
    return shownOf(super._configureRenderParts(options), movesAreOn());
  }
}
