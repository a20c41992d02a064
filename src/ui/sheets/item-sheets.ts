import { fullKey } from "../../platform/i18n.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { BackgroundSheet } from "./background-sheet.ts";
import { ChallengeSheet } from "./challenge-sheet.ts";
import { PathSheet } from "./path-sheet.ts";
import { RoleSheet } from "./role-sheet.ts";
import { ArcanaSheet, TalentSheet } from "./ruled-sheets.ts";
import { TreasureSheet } from "./treasure-sheet.ts";

export function registerItemSheets(): void {
  const { Items } = foundry.documents.collections;
  const asDefault = { makeDefault: true, label: fullKey("Sheet.label") };
  Items.registerSheet(SYSTEM_ID, ChallengeSheet, { ...asDefault, types: ["challenge"] });
  Items.registerSheet(SYSTEM_ID, RoleSheet, { ...asDefault, types: ["role"] });
  Items.registerSheet(SYSTEM_ID, BackgroundSheet, { ...asDefault, types: ["background"] });
  Items.registerSheet(SYSTEM_ID, PathSheet, { ...asDefault, types: ["path"] });
  Items.registerSheet(SYSTEM_ID, TalentSheet, { ...asDefault, types: ["talent"] });
  Items.registerSheet(SYSTEM_ID, ArcanaSheet, { ...asDefault, types: ["arcana"] });
  Items.registerSheet(SYSTEM_ID, TreasureSheet, { ...asDefault, types: ["treasure"] });
}
