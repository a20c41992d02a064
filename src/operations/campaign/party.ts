import { type CharacterActor, characterAt } from "../../data/actors/character.ts";
import { isParty, membersOf, MORNING_SLOT, type PartyActor, partyAt } from "../../data/actors/party.ts";
import { findContent } from "../../data/content.ts";
import type { Card } from "../../data/messages/cards.ts";
import { assertGm, assertInWorld, updatePaths } from "../../platform/documents.ts";
import { privacyOf } from "../../platform/generation.ts";
import { t } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import { iconPath } from "../../platform/system.ts";
import type { ArcanaContent, TreasureTier } from "../../rules/content.ts";
import { checkNamed } from "../checks.ts";
import { perform } from "../requests/job.ts";
import { note } from "../requests/note.ts";
import { addItem } from "../talents/items.ts";
import { partySparkStep, resolveGroupArcStep, sellTreasureStep } from "./party-requests.ts";

function checkOwnParty(party: PartyActor | undefined): asserts party is PartyActor {
  if (!party) throw new Refusal("Deleted");
  assertInWorld(party);
  if (!party.isOwner) throw new Refusal("NotAllowed", { name: party.name });
}

export async function createParty(): Promise<PartyActor> {
  assertGm();
  const name = t("Party.newName");
  const party: unknown = await Actor.create({ type: "party", name, img: iconPath("three-friends") });
  if (!isParty(party)) throw new Refusal("NotStored", { name });
  return party;
}

export const setMember = (party: PartyActor, actorId: string, isMember: boolean): Promise<unknown> =>
  updatePaths(party, { [`system.members.${actorId}`]: { isMember, sort: 0 } });

/** Takes a character from whichever players have it, and makes it this one's. Without a player, it is nobody's. */
export async function handTo(actor: CharacterActor, player: User.Stored | undefined): Promise<void> {
  assertGm();
  const { OWNER, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const others = game.users.filter((user) => !user.isGM && user !== player && actor.testUserPermission(user, "OWNER"));
  const levels = [...others.map(({ id }) => [id, OBSERVER] as const), ...(player ? [[player.id, OWNER] as const] : [])];
  await updatePaths(actor, { ownership: Object.fromEntries(levels) });
  for (const user of others) if (user.character?.id === actor.id) await updatePaths(user, { character: null });
  if (player) await updatePaths(player, { character: actor.id });
}

export async function resolveGroupArc(party: PartyActor, present: readonly CharacterActor[]): Promise<Card<"note">> {
  checkOwnParty(party);
  const { uuid, system } = party;
  const sparks = present.map((member) => partySparkStep(member, { party: uuid }));
  return note("arc", [resolveGroupArcStep(uuid, system.arc), ...sparks], { actor: party, label: system.arc });
}

/** Sells a minor treasure and calls for the montage, on one card. The spark waits for `endCarousing`. */
export async function carouse(
  party: PartyActor,
  treasureId: string,
  present: readonly CharacterActor[] = membersOf(party),
): Promise<Card<"call">> {
  checkOwnParty(party);
  if (present.length === 0) throw new Refusal("NobodyPresent");
  const targets = present.map(({ uuid, name }) => ({ uuid, name }));
  const system = { kind: "montage", stakes: "regular", label: t("Party.carousing"), targets } as const;
  const draft = { type: "call", system, actor: party, privacy: privacyOf("public") } as const;
  return perform([sellTreasureStep(party.uuid, treasureId)], draft);
}

export async function endCarousing(card: Card<"call">): Promise<Card<"note">> {
  const party = partyAt(card.system.actor);
  checkOwnParty(party);
  const steps = card.system.targets
    .flatMap(({ uuid }) => characterAt(uuid) ?? [])
    .map((member) => partySparkStep(member, { party: party.uuid, carousing: card.id }));
  return note("morningAfter", steps, { actor: party, link: { card, slot: MORNING_SLOT } });
}

async function gain(party: PartyActor, topic: "treasureFound" | "arcanaForged", item: Item.CreateData): Promise<void> {
  checkOwnParty(party);
  const [created] = await party.createEmbeddedDocuments("Item", [item]);
  if (!created) throw new Refusal("NotStored", { name: item.name });
  await note(topic, [], { actor: party, label: created.name });
}

/** A treasure needs no name until the story gives it one. */
export async function findTreasure(party: PartyActor, tier: TreasureTier, name: string): Promise<void> {
  const plain = await findContent("treasure", `${tier}-treasure`);
  const unnamed = t("Item.treasure", { tier: t(`Vocabulary.word.any.${tier}`) });
  await gain(party, "treasureFound", { type: "treasure", name: name || unnamed, img: plain?.img, system: { tier } });
}

export async function forgeArcana(
  party: PartyActor,
  name: string,
  system: Pick<ArcanaContent, "tier" | "kind" | "touchstones">,
): Promise<void> {
  checkNamed(name);
  await gain(party, "arcanaForged", { type: "arcana", name, img: iconPath("magic-swirl"), system });
}

/** The copy is made first, so that a failure halfway loses nothing. */
export async function giveTo(actor: CharacterActor, item: Item.Implementation): Promise<void> {
  if (!item.parent?.items.has(item.id ?? "")) throw new Refusal("Deleted");
  if (await addItem(actor, item)) await item.delete();
}
