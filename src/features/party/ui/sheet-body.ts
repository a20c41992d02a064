import css from "./party.scss?inline";
import { allCharacters, type CharacterActor } from "../../../data/actors/character.ts";
import { listTables } from "../../../data/tables.ts";
import { isArcana } from "../../../data/items/arcana.ts";
import { isPath } from "../../../data/items/path.ts";
import { isTreasure } from "../../../data/items/treasure.ts";
import { wordsIn } from "../../../operations/tables/words.ts";
import { enrich } from "../../../platform/html.ts";
import { listOf, t } from "../../../platform/i18n.ts";
import { textsOf } from "../../../rules/keyed-list.ts";
import { refuse } from "../../../rules/refusal.ts";
import type { SheetBody } from "../../../ui/sheets/system-sheet.ts";
import { showSheet } from "../../../ui/windows/show-sheet.ts";
import { communityIsOn, loadCommunity } from "../../community/load.ts";
import { almanac } from "../../seasons/data/settings.ts";
import { isSpent, membersOf, saleableTreasures, type PartyActor } from "../data/party.ts";
import { PARTY_ACTIONS, saveMemberField } from "./actions.ts";
import type { PartySheet } from "./sheet.ts";

function memberRow(actor: CharacterActor, isMember: boolean): object {
  const { id, uuid, name, img } = actor;
  const owners = game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));
  const player = owners.find(({ character }) => character?.id === id) ?? owners[0];
  const paths = (actor.items.contents as unknown[]).filter(isPath).map((path) => path.name);
  return {
    ...{ id, uuid, name, img, isMember },
    isVisible: actor.visible,
    summary: actor.testUserPermission(game.user, "OBSERVER")
      ? [...paths, t("Sheet.level", { level: actor.system.level })].join(" · ")
      : "",
    player: { id: player?.id ?? "", name: player?.name, label: t("Party.playedBy", { name }) },
  };
}

function itemRow(item: Item.Implementation): object {
  const { id, uuid, name, img } = item;
  const tier = isArcana(item) || isTreasure(item) ? t(`Vocabulary.word.any.${item.system.tier}`) : "";
  const summary = [tier, ...(isArcana(item) ? item.system.touchstones : [])].join(" · ");
  return { id, uuid, name, img, summary, give: t("Party.giveItem", { name }), remove: t("Party.removeItem", { name }) };
}

async function partyContext(party: PartyActor, isEditing: boolean): Promise<object> {
  const system = party.system.toObject();
  const { first, second, not } = system.concepts;
  const members = party.pack ? [] : membersOf(party);
  const listed = isEditing ? allCharacters().filter((actor) => actor.visible || members.includes(actor)) : members;
  const players = game.users.filter(({ isGM }) => !isGM).map(({ id, name }) => ({ value: id, label: name }));
  return {
    system,
    isGm: game.user.isGM,
    concepts: { are: listOf([first, second].filter(Boolean)), not: not && t("Sheet.butNot", { not }) },
    suggestions: isEditing && { concepts: await wordsIn("party-concepts"), arcs: await wordsIn("story-arcs") },
    pastArcs: textsOf(system.pastArcs),
    members: listed.map((actor) => memberRow(actor, members.includes(actor))),
    players: [{ value: "", label: t("Party.nobody") }, ...players],
    items: party.items.filter((item) => !isSpent(party, item)).map(itemRow),
    spent: listOf(party.items.filter((item) => isSpent(party, item)).map(({ name }) => name)),
    hasPotions: (await listTables()).some(({ key }) => key === "potion-touchstones"),
    canCarouse: saleableTreasures(party).length > 0 && !almanac("expandedDowntime"),
    notes: await enrich(system.notes, party),
  };
}

const partyBody: SheetBody<PartySheet> = {
  styles: css,
  context: async ({ document, isEditing }, basics) => ({
    ...(await partyContext(document, isEditing)),
    community: communityIsOn() && (await (await loadCommunity()).communityHtml(document, basics)),
  }),
  actions: {
    open: async (_, { uuid = "" }) => showSheet((await fromUuid<Actor.Implementation>(uuid)) ?? refuse("Deleted")),
  },
  editingActions: PARTY_ACTIONS,
  saveField: ({ document }, field, input) => saveMemberField(document, field, input),
};

export const partyBodies = async (): Promise<SheetBody<PartySheet>[]> =>
  communityIsOn() ? [partyBody, (await loadCommunity()).communityBody] : [partyBody];
