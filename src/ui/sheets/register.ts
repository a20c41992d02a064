import { features } from "../../feature.ts";
import { fullKey } from "../../platform/i18n.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { BackgroundSheet } from "./background-sheet.ts";
import { ChallengeSheet } from "./challenge-sheet.ts";
import { CharacterSheet } from "./character-sheet.ts";
import { OppositionSheet } from "./opposition-sheet.ts";
import { PathSheet } from "./path-sheet.ts";
import { RoleSheet } from "./role-sheet.ts";
import { ArcanaSheet, TalentSheet } from "./ruled-sheets.ts";
import { TreasureSheet } from "./treasure-sheet.ts";

export interface SheetRegistration {
  documentName: "Actor" | "Item";
  types: readonly string[];
  sheet: new (...args: never[]) => object;
}

const CORE_SHEETS: SheetRegistration[] = [
  { documentName: "Actor", types: ["character"], sheet: CharacterSheet },
  { documentName: "Actor", types: ["monster", "encounter", "faction"], sheet: OppositionSheet },
  { documentName: "Item", types: ["challenge"], sheet: ChallengeSheet },
  { documentName: "Item", types: ["role"], sheet: RoleSheet },
  { documentName: "Item", types: ["background"], sheet: BackgroundSheet },
  { documentName: "Item", types: ["path"], sheet: PathSheet },
  { documentName: "Item", types: ["talent"], sheet: TalentSheet },
  { documentName: "Item", types: ["arcana"], sheet: ArcanaSheet },
  { documentName: "Item", types: ["treasure"], sheet: TreasureSheet },
];

export function registerSheets(): void {
  const { Actors, Items } = foundry.documents.collections;
  for (const { characterTab } of features) if (characterTab) CharacterSheet.addTab(characterTab);
  for (const { documentName, types, sheet } of [...CORE_SHEETS, ...features.flatMap(({ sheets = [] }) => sheets)]) {
    const options = { makeDefault: true, label: fullKey("Sheet.label"), types: [...types] };
    if (documentName === "Actor") Actors.registerSheet(SYSTEM_ID, sheet as typeof CharacterSheet, options);
    else Items.registerSheet(SYSTEM_ID, sheet as typeof TalentSheet, options);
  }
}
