/** Starting a character from the list of actors, and the card on which a player asks for one. */
import { type CharacterActor, hasPath, myCharacters } from "../../data/actors/character.ts";
import type { Card } from "../../data/messages/cards.ts";
import { characterWantedBy, grantWish, myWishes, newCharacter } from "../../operations/creation/new-character.ts";
import { t } from "../../platform/i18n.ts";
import { type CardView, promptOf } from "../cards/view.ts";
import { openBuilder } from "./open.ts";

/** Opens the builder on a character of this player's that has no path yet, or else on a new one. */
export async function buildCharacter(): Promise<void> {
  const actor = myCharacters().find((mine) => !game.user.isGM && !hasPath(mine)) ?? (await newCharacter());
  if (actor) await openBuilder(actor);
  else ui.notifications.info(t("Wanted.waiting"));
}

export async function buildIfWished(actor: CharacterActor): Promise<void> {
  if (myWishes().some((card) => characterWantedBy(card) === actor)) await openBuilder(actor);
}

export function wishView(card: Card<"note">): CardView {
  const actor = characterWantedBy(card);
  const agree = { label: t("Wanted.agree"), isSuggested: true, press: () => grantWish(card) };
  const build = actor?.isOwner ? [{ label: t("Builder.open"), press: () => openBuilder(actor) }] : [];
  return {
    title: t("Note.characterWanted.title"),
    lines: [actor ? t("Wanted.made", { name: actor.name }) : t("Wanted.waiting")],
    prompts: promptOf(!actor && game.user.isGM ? [agree] : build),
  };
}
