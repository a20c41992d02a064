import { OPPOSITION_TYPES } from "../../data/actors/opposition.ts";
import { fullKey } from "../../platform/i18n.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { CharacterSheet } from "./character-sheet.ts";
import { OppositionSheet } from "./opposition-sheet.ts";
import { PartySheet } from "./party-sheet.ts";

export function registerActorSheets(): void {
  const { Actors } = foundry.documents.collections;
  const asDefault = { makeDefault: true, label: fullKey("Sheet.label") };
  Actors.registerSheet(SYSTEM_ID, CharacterSheet, { ...asDefault, types: ["character"] });
  Actors.registerSheet(SYSTEM_ID, PartySheet, { ...asDefault, types: ["party"] });
  Actors.registerSheet(SYSTEM_ID, OppositionSheet, { ...asDefault, types: [...OPPOSITION_TYPES] });
}
