import type { CharacterActor } from "../../../data/actors/character.ts";
import { type Card, isCard } from "../../../data/messages/cards.ts";
import { inSlot } from "../../../data/messages/links.ts";
import { worldDocument } from "../../../platform/documents.ts";
import { listOf, t } from "../../../platform/i18n.ts";
import { readAs } from "../../../rules/schemas.ts";
import { type CardView, type Prompt, promptOf } from "../../../ui/cards/view.ts";
import { hasSpans } from "../data/almanac.ts";
import { BOOKED_SLOT, choiceOn, choicesOn, choosersOn, treasuresLeft, TURNS } from "../data/choices.ts";
import { ACTIONS, choiceSchema, USUAL_GOAL_DICE } from "../rules/downtime.ts";
import { askToBook, askToChoose } from "./downtime-dialogs.ts";

function choosingPrompt(card: Card<"downtime">, actor: CharacterActor): Prompt[] {
  const turn = TURNS.find((each) => !choiceOn(card, actor, each));
  if (!turn || !actor.isOwner || (turn === "second" && treasuresLeft(card, actor).length === 0)) return [];
  const taken = TURNS.map((each) => choiceOn(card, actor, each)?.action);
  const buttons = ACTIONS.filter((action) => !taken.includes(action)).map((action) => ({
    label: t(`Seasons.action.${action}`),
    tooltip: t(`Seasons.actionHint.${action}`),
    press: () => askToChoose(card, actor, turn, action),
  }));
  return promptOf(buttons, {
    heading: t(`Seasons.turn.${turn}`, { name: actor.name }),
    isFolded: turn === "second" || game.user.isGM,
    waitsAs: turn === "first" ? t("Seasons.timePasses") : undefined,
  });
}

function downtimeView(card: Card<"downtime">): CardView {
  const actors = choosersOn(card);
  const roster = actors.map((actor) => ({
    name: actor.name,
    status: listOf(choicesOn(card, actor).map(({ action }) => t(`Seasons.action.${action}`))) || t("Seasons.noAction"),
  }));
  const tags = hasSpans() ? [t(`Seasons.span.${card.system.span}`)] : [];
  const view = { title: t("Seasons.timePasses"), tags, roster };
  if (inSlot(card, BOOKED_SLOT)) return view;
  const isSuggested = actors.every((actor) => choicesOn(card, actor).length > 0);
  const booking = game.user.isGM ? [{ label: t("Seasons.book"), isSuggested, press: () => askToBook(card) }] : [];
  return {
    ...view,
    lines: [t("Seasons.choose")],
    prompts: [...actors.flatMap((actor) => choosingPrompt(card, actor)), ...promptOf(booking)],
  };
}

function choiceView({ system }: Card<"downtimeChoice">): CardView {
  const {
    action = "rest",
    goal = "",
    dice = USUAL_GOAL_DICE,
    treasure = "",
  } = readAs(choiceSchema, system.choice) ?? {};
  const [begun, sold] = [goal, treasure].map((uuid) => worldDocument(uuid)?.name);
  const tags = [
    action === "goal" && !goal ? t("Pool.size", { dice }) : begun,
    sold && t("Seasons.sells", { treasure: sold }),
  ];
  return {
    title: t(`Seasons.action.${action}`),
    tags: tags.flatMap((tag) => (tag ? [tag] : [])),
    lines: [t(`Seasons.actionHint.${action}`)],
  };
}

export const cardView = (card: Card<"downtime" | "downtimeChoice">): CardView =>
  isCard(card, "downtime") ? downtimeView(card) : choiceView(card);
