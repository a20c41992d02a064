/** What a move's card and the cards linked to it add up to. */
import { owns, worldDocument } from "../../../platform/documents.ts";
import { readMoveRules } from "../rules/check.ts";
import type { Figure } from "../rules/figure.ts";
import { resultOfOutcome } from "../rules/graft.ts";
import { isRolled } from "../rules/inspect.ts";
import { totalOf } from "../rules/modifiers.ts";
import { asksRoller, choiceFor, type Chooser, type Play } from "../rules/play.ts";
import { resultFor } from "../rules/resolve.ts";
import type { Card } from "../../../data/messages/cards.ts";
import { allLinkedTo, inSlot } from "../../../data/messages/links.ts";
import { resultOf } from "../../../data/messages/results.ts";
import { isUnit } from "./actors.ts";
import { figureAt, leaderOf, type Participant, participantAt } from "./figures.ts";

export const ROLL_SLOT = "roll";
export const REPLY_SLOT = "reply";
export const FATE_SLOT = "fate";
const SPEND_SLOT = "spend";

export const totalOn = ({ system }: Card<"move">): number =>
  system.faces.reduce((sum, { face, isKept }) => sum + (isKept ? face : 0), totalOf(system.bonuses));

function resultOn(card: Card<"move">, rolled: boolean): Play["result"] | undefined {
  if (!rolled) return "use";
  if (!card.system.isGrafted) return resultFor(totalOn(card), card.system.thresholds);
  const action = inSlot(card, ROLL_SLOT, "roll");
  return action?.system.actor === card.system.actor ? resultOfOutcome(resultOf(action).outcome) : undefined;
}

/** The move on a card, with its figures as they are now. A grafted move has none until its action roll is made. */
export function playOn(card: Card<"move">): Play | undefined {
  const { system } = card;
  const { rules } = readMoveRules(system.rules);
  const result = resultOn(card, isRolled(rules));
  const cast = {
    roller: figureAt({ id: system.actor, name: card.alias }),
    unit: figureAt(system.unit),
    target: figureAt(system.target),
    allies: system.allies.map(figureAt),
    enemies: system.enemies.map(figureAt),
  };
  const move = { key: system.key, name: system.title, group: system.group, rules };
  return result && { move, cast, result, way: system.way, weapon: system.weapon, toggled: system.toggled };
}

export const answerOn = (card: Card<"move">, chooser: Chooser): Card<"moveAnswer"> | undefined =>
  inSlot(card, chooser, "moveAnswer");

/** Whose answer a card waits for. The target answers after the roller. */
export function awaitedOn(card: Card<"move">, play: Play): Chooser | undefined {
  if (asksRoller(play) && !answerOn(card, "roller")) return "roller";
  return choiceFor(play, "target").count > 0 && !answerOn(card, "target") ? "target" : undefined;
}

export const nextSpendSlot = (card: Card<"move">): string =>
  `${SPEND_SLOT}:${allLinkedTo(card).filter(({ system }) => system.slot.startsWith(SPEND_SLOT)).length}`;

/** Who decides for a figure: its own sheet, or a unit's leader. For a stranger it is the GM. */
export function voiceOf({ id }: Pick<Figure, "id">): Participant | undefined {
  const actor = participantAt(id);
  return isUnit(actor) ? (leaderOf(actor) ?? actor) : actor;
}

export const speaksFor = (user: User, figure: Pick<Figure, "id">): boolean => owns(user, voiceOf(figure));

/** A card gives rights over others only if its author could really make that move. */
export const isGenuineMove = ({ author, system }: Card<"move">): boolean =>
  author !== null && owns(author, worldDocument(system.actor));
