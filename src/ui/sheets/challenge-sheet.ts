import type { ChallengeItem } from "../../data/items/challenge.ts";
import { isKnown } from "../../data/secrets.ts";
import { withPhrases } from "./phrase-lists.ts";
import { type SheetBody, SystemItemSheet } from "./system-sheet.ts";
import { sheetPart } from "./widgets.ts";

export class ChallengeSheet extends SystemItemSheet<ChallengeItem> {
  static override DEFAULT_OPTIONS = { classes: ["gw-item"], position: { width: 440, height: 560 } };

  static override PARTS = {
    header: sheetPart("items/header"),
    challenge: withPhrases("items/challenge"),
    description: sheetPart("items/description"),
  };

  protected override readonly followsTable = true;

  protected override isLimited(): boolean {
    return super.isLimited() || !isKnown(this.document);
  }

  protected override isBlank(): boolean {
    const { traits, moves, pool, inPlay, description } = this.document.system;
    return Object.keys({ ...traits, ...moves }).length === 0 && !description && pool.value === pool.max && !inPlay;
  }

  protected override async loadBodies(): Promise<SheetBody[]> {
    return [(await import("./item-bodies/challenge.ts")).challengeBody];
  }
}
