/** What the optional rules add to the core's cards. */
import { type CharacterActor, characterAt } from "../../../data/actors/character.ts";
import { type Card, eventsOf, isCard } from "../../../data/messages/cards.ts";
import { inSlot, linkedTo, slotFor } from "../../../data/messages/links.ts";
import { resultOf, vexSlot } from "../../../data/messages/results.ts";
import { damageStep } from "../../../operations/characters/damage.ts";
import { note } from "../../../operations/jobs/note.ts";
import { hitsOn, offersFor } from "../../../operations/talents/moments.ts";
import { takeOffer } from "../../../operations/talents/take-offer.ts";
import { t } from "../../../platform/i18n.ts";
import type { Consequence } from "../../../rules/character/damage.ts";
import type { GameEvent } from "../../../rules/events.ts";
import { type Button, type Prompt, promptOf } from "../../../ui/cards/view.ts";
import { options } from "../data/settings.ts";
import { answerVigilance, rollVex, VIGILANCE, vigilanceMove } from "../operations/fates.ts";
import { GROWTH_SLOT, reward } from "../operations/growth.ts";

const URGENT_DICE = [4, 6];

export function cardPrompts(card: Card): Prompt[] {
  const touched = Object.values(card.system.effects).flatMap(({ address }) => characterAt(address) ?? []);
  const own = [...new Set(touched)].filter(({ isOwner }) => isOwner);
  return [
    ...own.flatMap((actor) => [...vexPrompt(card, actor), ...desperatePrompt(card, actor), ...dropPrompt(card, actor)]),
    ...(isCard(card, "note") ? carousingOffers(card, own) : []),
    ...(game.user.isGM && isCard(card, "note") ? rewardPrompt(card, touched) : []),
    ...(game.user.isGM && isCard(card, "roll") ? vigilancePrompt(card) : []),
  ];
}

/** What a card did to a character, less any hit that has been taken back. */
function standingEvents(card: Card, actor: CharacterActor): GameEvent[] {
  const negated = hitsOn(card, actor).flatMap((hit) => (hit.negated ? hit.events : []));
  return Object.values(card.system.effects)
    .flatMap(({ address, events }) => (address === actor.uuid ? events : []))
    .filter((event) => !negated.includes(event));
}

function vexPrompt(card: Card, actor: CharacterActor): Prompt[] {
  const slot = vexSlot(actor);
  if (!options().randomVex || inSlot(card, slot)) return [];
  if (!standingEvents(card, actor).some(({ type }) => type === "vexed")) return [];
  const label = t("Options.rollVex", { name: actor.name });
  return promptOf([{ label, isSuggested: true, press: () => rollVex(card, actor) }], { slot, waitsAs: label });
}

const dealing = (card: Card, slot: string, actor: CharacterActor, consequence: Consequence) => () =>
  note("damage", [damageStep(actor, [consequence])], { actor, link: { card, slot } });

function desperatePrompt(card: Card, actor: CharacterActor): Prompt[] {
  const slot = slotFor("urgent", actor.uuid);
  const isNew = standingEvents(card, actor).some((event) => event.type === "harmed" && event.harm === "desperate");
  if (!options().desperateIsUrgent || !isNew || !actor.system.harm.desperate || inSlot(card, slot)) return [];
  const condition = { name: t("Options.failingFast"), duration: "urgent", fate: t("Options.beingDropped") } as const;
  const buttons = URGENT_DICE.map((dice) => ({
    label: t("Pool.label", { dice, name: condition.name }),
    isSuggested: dice === URGENT_DICE[0],
    press: dealing(card, slot, actor, { type: "condition", dice, ...condition }),
  }));
  const heading = t("Options.desperatePrompt", { name: actor.name });
  return promptOf(buttons, { heading, waitsAs: heading });
}

function dropPrompt(card: Card, actor: CharacterActor): Prompt[] {
  const slot = slotFor("drop", actor.uuid);
  const hasCome = (event: GameEvent): boolean =>
    event.type === "fateArrived" && event.fate === t("Options.beingDropped");
  if (!options().desperateIsUrgent || !standingEvents(card, actor).some(hasCome) || inSlot(card, slot)) return [];
  const label = t("Options.drop", { name: actor.name });
  const press = dealing(card, slot, actor, { type: "dropped" });
  return promptOf([{ label, isSuggested: true, press }], { waitsAs: label });
}

/** An offer whose key is `carousing` is also made on the morning after, once. */
function carousingOffers(card: Card<"note">, actors: readonly CharacterActor[]): Prompt[] {
  if (card.system.topic !== "morningAfter") return [];
  const at = { when: "use", card: card.id } as const;
  const hasTaken = ({ uuid }: CharacterActor): boolean =>
    linkedTo(card, "offer").some(({ system }) => system.actor === uuid);
  const buttonsOf = (actor: CharacterActor): Button[] =>
    offersFor(actor, at)
      .filter(({ ref, refusal }) => ref.offer === "carousing" && !refusal)
      .map(({ ref, label }) => ({
        label: t("Campaign.setting", { name: actor.name, value: label }),
        isSuggested: true,
        press: () => takeOffer(actor, at, ref),
      }));
  return promptOf(actors.filter((actor) => !hasTaken(actor)).flatMap(buttonsOf));
}

function rewardPrompt(card: Card<"note">, actors: readonly CharacterActor[]): Prompt[] {
  const { milestones, carousingXp } = options();
  const isDue = milestones
    ? eventsOf(card).some(({ type }) => type === "groupArcResolved")
    : carousingXp && card.system.topic === "morningAfter";
  if (!isDue || inSlot(card, GROWTH_SLOT)) return [];
  const topic = milestones ? "milestone" : "carousingXp";
  return promptOf([{ label: t(`Options.${topic}`), isSuggested: true, press: () => reward(topic, actors, card) }]);
}

function vigilancePrompt(card: Card<"roll">): Prompt[] {
  if (!card.system.tags.includes(VIGILANCE) || inSlot(card, VIGILANCE)) return [];
  const { outcome } = resultOf(card);
  const move = vigilanceMove(outcome);
  const press = () => answerVigilance(card, outcome);
  return promptOf([{ label: t(`Note.${move}.title`), isSuggested: true, press }], { hint: t(`Note.${move}.text`) });
}
