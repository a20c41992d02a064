/** Editing by hand what a character has done with a talent. */
import { type CharacterActor, isCharacter } from "../../data/actors/character.ts";
import { draftOf, isPlayed, type PlayedItem, talentOf } from "../../data/talents.ts";
import { updatePaths } from "../../platform/documents.ts";
import { storeEntries, type Talent } from "../../rules/talents/index.ts";
import { changesBetween, updateOf } from "../jobs/changes.ts";

/** A hand edit: it sets a value, sends only what changed, and posts nothing. */
async function editItem(item: PlayedItem, edit: (talent: Talent) => void): Promise<void> {
  const draft = draftOf(item);
  edit(talentOf(item, draft));
  await updatePaths(item, updateOf(changesBetween(draftOf(item), draft, "system")));
}

export async function editTalent(actor: CharacterActor, id: string, edit: (talent: Talent) => void): Promise<void> {
  const item: unknown = actor.items.get(id);
  if (isPlayed(item)) await editItem(item, edit);
}

export function setEntriesOn(item: PlayedItem, key: string, entries: string[]): Promise<void> {
  const level = isCharacter(item.parent) ? item.parent.system.level : 1;
  return editItem(item, (talent) => storeEntries(talent, key, level, entries));
}
