/** The buttons that the viewer's own talents put on a card. They last until the scene ends. */
import { type CharacterActor, characterAt, myCharacters } from "../../../data/actors/character.ts";
import { type Card, isCard } from "../../../data/messages/cards.ts";
import { sceneOpening } from "../../../data/messages/links.ts";
import { ownerOf, playedItems } from "../../../data/talents.ts";
import { hitsOn, type Occasion, offersFor } from "../../../operations/talents/occasions.ts";
import { t } from "../../../platform/i18n.ts";
import { choicesOwed, type OfferOption } from "../../../rules/talents/index.ts";
import { askForChoice, pressOffer } from "../../on-demand.ts";
import { labelWithCost } from "../../talents/offer-words.ts";
import type { Prompt, Row } from "../view.ts";

export function offerPrompts(card: Card): Prompt[] {
  const opening = sceneOpening();
  if (opening && card.timestamp < opening.timestamp) return [];
  // A GM is offered the talents of a character that they roll for, but not of every character that they own.
  const subjects = [card.system.actor, ...Object.values(card.system.effects).map(({ address }) => address)];
  const standsInFor = (actor: CharacterActor): boolean =>
    actor.isOwner && !game.users.some((user) => user.active && !user.isGM && actor.testUserPermission(user, "OWNER"));
  const unplayed = card === opening ? [] : subjects.flatMap((uuid) => characterAt(uuid) ?? []).filter(standsInFor);
  const actors = [...new Set([...myCharacters(), ...unplayed])].filter((actor) => playedItems(actor).length > 0);

  return actors.flatMap((actor) => {
    const rows =
      card === opening
        ? openingRows(opening, actor)
        : occasionsOn(card, actor).flatMap((occasion) => offerRows(actor, occasion));
    const isNamed = actors.length > 1 || game.user.isGM;
    return rows.length > 0 ? [{ heading: isNamed ? t("Talents.of", { name: actor.name }) : undefined, rows }] : [];
  });
}

function occasionsOn(card: Card, actor: CharacterActor): Occasion[] {
  if (isCard(card, "roll") || isCard(card, "pool")) return [{ when: "after", card: card.id }];
  // The mark for pushing yourself is a price, and nothing answers it.
  if (isCard(card, "note") && card.system.topic === "push") return [];
  return hitsOn(card, actor).map(({ id }) => ({ when: "hit", card: card.id, hit: id }));
}

function offerRows(actor: CharacterActor, occasion: Occasion): Row[] {
  const options = offersFor(actor, occasion);
  const button = (option: OfferOption) => ({
    label: labelWithCost(ownerOf(actor), option),
    press: () => pressOffer(actor, occasion, option),
  });
  return [...new Set(options.map(({ name }) => name))].map((name) => ({
    label: name,
    buttons: options.filter((option) => option.name === name).map(button),
  }));
}

function openingRows(note: Card<"note">, actor: CharacterActor): Row[] {
  const ending = offerRows(actor, { when: "scene" });
  if (note.system.topic === "newScene") return ending;
  const buttons = choicesOwed(ownerOf(actor)).map((choice) => ({
    label: choice.label,
    press: () => askForChoice(actor, choice),
  }));
  return [
    ...offerRows(actor, { when: "session" }),
    ...(buttons.length > 0 ? [{ label: t("Talents.toChoose"), buttons }] : []),
  ];
}
