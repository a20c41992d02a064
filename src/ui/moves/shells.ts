/** Foundry needs sheet classes at start-up. These are empty frames, which the ruleset fills once it has loaded. */
import type { HeroActor, UnitActor } from "../../data/moves/actors.ts";
import type { MoveItem } from "../../data/moves/move.ts";
import { movesAreOn } from "../../platform/move-settings.ts";
import { templatePath } from "../../platform/system.ts";
import { SystemActorSheet, SystemItemSheet } from "../sheets/system-sheet.ts";
import { sheetPart } from "../sheets/widgets.ts";
import { handlers, once } from "../windows/actions.ts";
import { loadMoves } from "./loader.ts";

import HandlebarsApplicationMixin = foundry.applications.api.HandlebarsApplicationMixin;

type Part = HandlebarsApplicationMixin.HandlebarsTemplatePart;
type Parts = Record<string, Part>;

export type AnySheet = foundry.applications.api.DocumentSheetV2.Any;

/** The action behind every control of the ruleset on a sheet. Its `data-do` says which it is. */
export const MOVE_ACTIONS = handlers<AnySheet>({
  moves: once(async (sheet, data) => (await loadMoves()).act(sheet, data)),
});

const PARTIALS = ["list", "tallies", "summary"];

export function movesPart(name: string): Part {
  const part = sheetPart(`moves/${name}`);
  return { ...part, templates: [...(part.templates ?? []), ...PARTIALS.map((each) => templatePath(`moves/${each}`))] };
}

const shownOf = (parts: Parts, isShown: boolean): Parts =>
  Object.fromEntries(Object.entries(parts).filter(([id]) => (id === "closed") !== isShown));

export class MoverSheet extends SystemActorSheet<HeroActor | UnitActor> {
  static override DEFAULT_OPTIONS = {
    classes: ["gw-mover"],
    position: { width: 780, height: 660 },
    actions: MOVE_ACTIONS,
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

  protected override async contextFor(): Promise<object> {
    if (!movesAreOn()) return { isOff: true };
    return (await loadMoves()).moverContext(this.document);
  }

  protected override _configureRenderParts(options: HandlebarsApplicationMixin.RenderOptions): Parts {
    return shownOf(super._configureRenderParts(options), movesAreOn() && !this.document.limited);
  }

  protected override async saveField(field: string, input: HTMLInputElement): Promise<unknown> {
    return (await loadMoves()).saveMoverField(this.document, field, input);
  }
}

export class MoveSheet extends SystemItemSheet<MoveItem> {
  static override DEFAULT_OPTIONS = {
    classes: ["gw-item"],
    position: { width: 540, height: 600 },
    actions: MOVE_ACTIONS,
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

  protected override async contextFor(): Promise<object> {
    if (!movesAreOn()) return { isOff: true };
    return (await loadMoves()).moveContext(this.document);
  }

  protected override _configureRenderParts(options: HandlebarsApplicationMixin.RenderOptions): Parts {
    return shownOf(super._configureRenderParts(options), movesAreOn());
  }
}
