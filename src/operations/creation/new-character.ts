/** Starting a character. A player who may not create actors asks in the chat, and a GM's answer creates it. */
import { type CharacterActor, characterAt, isCharacter } from "../../data/actors/character.ts";
import { houseRules } from "../../data/house-rules.ts";
import { type Card, isCard } from "../../data/messages/cards.ts";
import { assertGm, updatePaths } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { derivedId } from "../../platform/ids.ts";
import { Refusal } from "../../rules/refusal.ts";
import { note } from "../jobs/note.ts";

type Wish = Card<"note"> & { system: { topic: "characterWanted" } };

const PATIENCE_MS = 10 * 60_000;

const wantedId = (card: Card): string => derivedId(card.id, "character");

const isWish = (card: unknown): card is Wish => isCard(card, "note") && card.system.topic === "characterWanted";

export const characterWantedBy = (card: Card): CharacterActor | undefined => characterAt(`Actor.${wantedId(card)}`);

export const myWishes = (): Card<"note">[] =>
  (game.messages.contents as unknown[]).filter(isWish).filter(({ isAuthor }) => isAuthor);

async function create(owner: User.Stored, _id?: string): Promise<CharacterActor> {
  const { NONE, OBSERVER, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const name = t("Builder.unnamed");
  const ownership = { default: owner.isGM ? NONE : OBSERVER, [owner.id]: OWNER };
  const actor: unknown = await Actor.create({ _id, name, type: "character", ownership }, { keepId: Boolean(_id) });
  if (!isCharacter(actor)) throw new Refusal("NotStored", { name });
  if ((!owner.isGM || houseRules().isSolo) && !owner.character) await updatePaths(owner, { character: actor.id });
  return actor;
}

/** Asking twice would make two characters, but an old wish may lie too far back in the log to be seen. */
const isWaiting = (): boolean =>
  myWishes().some((card) => !characterWantedBy(card) && Date.now() - card.timestamp < PATIENCE_MS);

/** Gives the new character, or nothing if a GM has been asked for one. */
export async function newCharacter(): Promise<CharacterActor | undefined> {
  if (Actor.canUserCreate(game.user)) return create(game.user);
  if (!isWaiting()) await note("characterWanted", [], { forGmsOnly: true });
  return undefined;
}

export async function grantWish(card: Card<"note">): Promise<CharacterActor> {
  assertGm();
  if (!card.author) throw new Refusal("Deleted");
  return characterWantedBy(card) ?? create(card.author, wantedId(card));
}
