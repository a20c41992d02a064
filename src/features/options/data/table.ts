/** What the optional rules work out from the table as it stands. */
import { type CharacterActor, partyCharacters } from "../../../data/actors/character.ts";
import { type ContentListing, listContent } from "../../../data/content.ts";
import { isPath } from "../../../data/items/path.ts";
import { isTalent } from "../../../data/items/talent.ts";
import { isCard } from "../../../data/messages/cards.ts";
import { isUndone } from "../../../data/messages/links.ts";
import { readingOf } from "../../../data/talents.ts";
import { absentees, isOn } from "../../../platform/settings.ts";
import { SYSTEM_ID } from "../../../platform/system.ts";
import { castsSpells } from "../../../rules/creation/magic.ts";
import type { Settings } from "../rules/flavors.ts";
import { ARCANA_RULES, ITEM_SWITCHES, ruleKeyOf } from "../rules/options.ts";
import { options } from "./settings.ts";

export const currentSettings = (): Settings => ({ ...options(), slowXp: isOn("slowXp") });

export const isIntenseMoment = (): boolean =>
  options().tokenInitiative && game.settings.get(SYSTEM_ID, "intenseMoment");

export const presentCharacters = (): CharacterActor[] =>
  partyCharacters().filter(({ uuid }) => !absentees().includes(uuid));

export const withoutSides = (actors: readonly CharacterActor[]): CharacterActor[] =>
  actors.filter(({ system }) => !system.isSide);

export const tokenHolders = (): CharacterActor[] => withoutSides(presentCharacters());

export const isMagical = (item: unknown): boolean =>
  isPath(item) ? item.system.magical : isTalent(item) && castsSpells(readingOf(item).rules);

/** The party's magic users, if magic is rare and there is more than one. */
export function surplusMagicUsers(): string[] {
  const users = partyCharacters().filter(({ items }) => items.some(isMagical));
  return options().magic === "rare" && users.length > 1 ? users.map(({ name }) => name) : [];
}

/** The house rules of the world and of modules. The system's own have switches of their own. */
export async function otherRules(): Promise<ContentListing[]> {
  const own = [...ITEM_SWITCHES.map(ruleKeyOf), ...ARCANA_RULES];
  return (await listContent("rule")).filter(({ key }) => !own.includes(key));
}

/** The uuids of those who, since the last session ended, have changed a bond or finished an arc of their own or the group's. */
export function grewThisSession(): Set<string> {
  const log = (game.messages.contents as unknown[])
    .filter((card) => isCard(card, "note"))
    .filter((card) => ["sessionEnd", "bond", "arc"].includes(card.system.topic) && !isUndone(card));
  const session = log.slice(log.findLastIndex(({ system }) => system.topic === "sessionEnd" && !system.actor) + 1);
  return new Set(
    session.flatMap(({ system: { topic, actor, effects } }) => {
      if (topic === "arc") return Object.values(effects).map(({ address }) => address);
      return topic === "bond" ? actor : [];
    }),
  );
}
