import { importAdventure } from "../../operations/campaign/adventure.ts";
import { showSheet } from "../windows/show-sheet.ts";

/** Imports an adventure, and opens the world's copy of its text. */
export async function startAdventure(uuid: string): Promise<void> {
  await showSheet(await importAdventure(uuid));
}
