import { type CharacterActor, characterAt } from "../../../data/actors/character.ts";
import { findContent } from "../../../data/content.ts";
import type { Card } from "../../../data/messages/cards.ts";
import { addItemStep } from "../../../operations/characters/belongings.ts";
import { checkNamed } from "../../../operations/checks.ts";
import type { DocumentData } from "../../../operations/jobs/held-documents.ts";
import { perform } from "../../../operations/jobs/job.ts";
import { note } from "../../../operations/jobs/note.ts";
import { assertGm, assertInWorld, updatePaths } from "../../../platform/documents.ts";
import { privacyOf } from "../../../platform/generation.ts";
import { t } from "../../../platform/i18n.ts";
import { iconPath } from "../../../platform/system.ts";
import type { ArcanaContent, TreasureTier } from "../../../rules/content.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { isParty, membersOf, MORNING_SLOT, type PartyActor, partyAt } from "../data/party.ts";
import { partySparkStep, resolveGroupArcStep, sellTreasureStep } from "./requests.ts";

export function checkOwnParty(party: PartyActor | undefined): asserts party is PartyActor {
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

/** Sells a treasure and calls for the montage, on one card. The spark waits for `endCarousing`. */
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

async function gain(
  party: PartyActor,
  topic: "treasureFound" | "arcanaForged",
  item: Omit<DocumentData, "_id"> & { name: string },
): Promise<void> {
  checkOwnParty(party);
  await note(topic, [addItemStep(party, item)], { actor: party, label: item.name });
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
  system: Pick<ArcanaContent, "tier" | "kind" | "touchstones"> & Partial<ArcanaContent>,
  icon = "magic-swirl",
): Promise<void> {
  checkNamed(name);
  await gain(party, "arcanaForged", { type: "arcana", name, img: iconPath(icon), system });
}
