import { myCharacters } from "../data/actors/character.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { openBuilder } from "./builder/open.ts";
import { showSheet } from "./windows/show-sheet.ts";

/** Opens a player's character the first time that they join with one, or the builder if it is still blank. */
export async function leadToCharacter(): Promise<void> {
  const led = game.settings.get(SYSTEM_ID, "ledToCharacter");
  const [character] = myCharacters();
  if (game.user.isGM || !character || led.includes(game.user.id)) return;
  await game.settings.set(SYSTEM_ID, "ledToCharacter", `${led} ${game.user.id}`);
  await (character.items.size > 0 ? showSheet(character) : openBuilder(character));
}
