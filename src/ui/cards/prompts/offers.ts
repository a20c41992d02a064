/** The buttons that the viewer's own talents put on a card. They last until the scene ends. */
import { type CharacterActor, characterAt, myCharacters } from "../../../data/actors/character.ts";
import { type Card, isCard } from "../../../data/messages/cards.ts";
import { sceneOpening } from "../../../data/messages/links.ts";
import { bearerOf, playedItems } from "../../../data/talents.ts";
import { costThrownOn, hitsOn, type MomentRef, offersFor } from "../../../operations/talents/moments.ts";
import { t } from "../../../platform/i18n.ts";
import { missingChoices, type OfferOption } from "../../../rules/talents/index.ts";
import { askForChoice, pressOffer } from "../../talents/dialogs.ts";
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
      card === opening ? openingRows(opening, actor) : momentsOn(card).flatMap((at) => offerRows(actor, at, card));
    const isNamed = actors.length > 1 || game.user.isGM;
    return rows.length > 0 ? [{ heading: isNamed ? t("Talents.of", { name: actor.name }) : undefined, rows }] : [];
  });
}

function momentsOn(card: Card): MomentRef[] {
  if (isCard(card, "roll") || isCard(card, "pool") || costThrownOn(card)) return [{ when: "after", card: card.id }];
  // The mark for pushing yourself is a price, and nothing answers it.
  if (isCard(card, "note") && card.system.topic === "push") return [];
  return hitsOn(card).map(({ id }) => ({ when: "hit", card: card.id, hit: id }));
}

function offerRows(actor: CharacterActor, at: MomentRef, card?: Card): Row[] {
  const options = offersFor(actor, at, { card });
  const victim = characterAt((card && hitsOn(card).find(({ id }) => id === at.hit)?.victim) ?? "");
  const button = (option: OfferOption) => ({
    label: labelWithCost(bearerOf(actor), option),
    press: () => pressOffer(actor, at, option),
  });
  return [...new Set(options.map(({ name }) => name))].map((name) => ({
    label: victim && victim !== actor ? t("Talents.forAlly", { talent: name, name: victim.name }) : name,
    buttons: options.filter((option) => option.name === name).map(button),
  }));
}

function openingRows(note: Card<"note">, actor: CharacterActor): Row[] {
  const ending = offerRows(actor, { when: "scene" });
  if (note.system.topic === "newScene") return ending;
  const buttons = missingChoices(bearerOf(actor)).map((choice) => ({
    label: choice.label,
    press: () => askForChoice(actor, choice),
  }));
  return [
    ...offerRows(actor, { when: "session" }),
    ...(buttons.length > 0 ? [{ label: t("Talents.toChoose"), buttons }] : []),
  ];
}
