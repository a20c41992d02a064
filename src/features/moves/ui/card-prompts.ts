/** The buttons on a move's cards, each for the one who should press it. */
import type { CharacterActor } from "../../../data/actors/character.ts";
import type { Card } from "../../../data/messages/cards.ts";
import { inSlot } from "../../../data/messages/links.ts";
import { inflict } from "../../../operations/characters/damage.ts";
import { impactLink, makeImpactMove } from "../../../operations/gm/impact.ts";
import { owns } from "../../../platform/documents.ts";
import { t } from "../../../platform/i18n.ts";
import { sceneStakes } from "../../../platform/settings.ts";
import { weightOf } from "../../../rules/character/stakes.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { type Prompt, promptOf } from "../../../ui/cards/view.ts";
import { openHitHard } from "../../../ui/dialogs/hit-hard-dialog.ts";
import { ask, confirmWith, type Field } from "../../../ui/windows/ask.ts";
import { describeConsequence } from "../../../ui/wording.ts";
import { isMover } from "../data/figures.ts";
import { allMoves, ownMoves } from "../data/library.ts";
import { awaitedOn, FATE_SLOT, REPLY_SLOT, speaksFor, voiceOf } from "../data/plays.ts";
import { answerMove, letFateIntervene, spendHold } from "../operations/answer-move.ts";
import { makeMove } from "../operations/make-move.ts";
import { holdOn } from "../rules/figure.ts";
import { isRolled, needsOf } from "../rules/inspect.ts";
import {
  branchOf,
  choiceFor,
  type Chooser,
  holdOptions,
  onlyAnswer,
  type Play,
  priceOf,
  wantedOf,
} from "../rules/play.ts";
import { openGraftedRoll, openMoveDialog } from "./move-dialog.ts";
import { describePicking } from "./wording.ts";

/** A GM stands in only for a figure whose player is away, or cannot see the card. */
function isMine(card: Card, figure: { id: string }): boolean {
  if (!game.user.isGM) return speaksFor(game.user, figure);
  return (
    card.whisper.length > 0 || !game.users.some((user) => user.active && !user.isGM && owns(user, voiceOf(figure)))
  );
}

export function rollPrompt(card: Card<"move">): Prompt[] {
  if (!isMine(card, { id: card.system.actor })) return [];
  return promptOf([{ label: t("Roll.roll"), isSuggested: true, press: () => openGraftedRoll(card) }]);
}

export function answerPrompt(card: Card<"move">, play: Play): Prompt[] {
  const chooser = awaitedOn(card, play);
  if (!chooser || !isMine(card, play.cast[chooser])) return [];
  const { count } = choiceFor(play, chooser);
  const only = chooser === "roller" && onlyAnswer(play);
  const label = only || count === 0 ? t("Moves.card.apply") : describePicking(play.move.rules, count);
  const press = (): Promise<unknown> => (only ? answerMove(card, chooser, only) : askForAnswer(card, play, chooser));
  return promptOf([{ label, isSuggested: true, press }]);
}

function askForAnswer(card: Card<"move">, play: Play, chooser: Chooser): Promise<void> {
  const { move, cast } = play;
  const { count, options } = choiceFor(play, chooser);
  const wanted = wantedOf(play, chooser);
  const names = { roller: cast.roller.name, target: cast.target.name };
  const offered = move.rules.say ? card.system.label : "";
  const fields: Field[] = wanted.map((name) => ({
    type: "text",
    name,
    label: t(`Moves.card.words.${name}`, names),
    value: offered,
  }));
  if (wanted.includes("someone"))
    fields.push({ type: "checkbox", name: "isPenalty", label: t("Moves.card.isPenalty") });
  if (count > 0) {
    const ticks = options.map(({ key, label }) => ({ value: key, label }));
    fields.unshift({ type: "ticks", name: "picks", label: describePicking(move.rules, count), options: ticks });
  }
  return ask({
    title: t("Moves.dialog.title", { move: move.name, name: cast[chooser].name }),
    fields,
    buttons: confirmWith(t("Moves.card.confirm")),
    answer: (values) =>
      answerMove(card, chooser, {
        picks: values.list("picks"),
        words: Object.fromEntries(wanted.map((name) => [name, values.text(name)])),
        isPenalty: values.isTicked("isPenalty"),
      }),
  });
}

/** Hold is spent on the latest card that added to it. */
export function holdPrompt(card: Card<"move">, play: Play): Prompt[] {
  const { value, card: latest } = holdOn(play.cast.roller, play.move, play.cast.target);
  if (latest !== card.id || !isMine(card, play.cast.roller)) return [];
  const rows = holdOptions(play)
    .filter((option) => priceOf(option) <= value)
    .map((option) => ({
      buttons: [
        {
          label: t("Moves.card.price", { label: option.label, count: priceOf(option) }),
          press: () => spendHold(card, option.key),
        },
      ],
    }));
  return value > 0 ? [{ heading: t("Moves.card.hold", { count: value }), rows }] : [];
}

export function replyPrompt(card: Card<"move">, play: Play): Prompt[] {
  const { reply: key } = branchOf(play);
  const { roller, target } = play.cast;
  const actor = voiceOf(target);
  if (!key || !isMover(actor) || !isMine(card, target) || awaitedOn(card, play) || inSlot(card, REPLY_SLOT)) return [];
  const press = async (): Promise<void> => {
    const move = [...ownMoves(actor), ...(await allMoves())].find((each) => each.key === key);
    if (!move) throw new Refusal("MoveMissing", { key });
    const link = { card, slot: REPLY_SLOT };
    const { target: needsTarget } = needsOf(move.rules);
    if (needsTarget || isRolled(move.rules))
      await openMoveDialog(actor, move, { target: needsTarget ? roller : undefined, link });
    else await makeMove(actor, move, { link });
  };
  const name = card.system.replies.find((each) => each.key === key)?.name ?? key;
  return promptOf([{ label: t("Moves.card.reply", { move: name }), isSuggested: true, press }]);
}

/** A grafted failure needs none, since its action roll prompts an impact move. */
export function fatePrompt(card: Card<"move">, play: Play): Prompt[] {
  if (!game.user.isGM || !branchOf(play).fate || card.system.isGrafted || inSlot(card, FATE_SLOT)) return [];
  const press = (words: string): Promise<unknown> => letFateIntervene(card, words);
  const rows = [
    { box: t("Moves.card.fateBox"), buttons: [{ label: t("Moves.card.fateSay"), isSuggested: true, press }] },
    { buttons: [{ label: t("Moves.card.fateDone"), press }] },
  ];
  return [{ heading: t("Moves.card.fateHeading"), rows }];
}

/** A Grimwild character has no Health, so the GM turns their harm into damage. */
export function hitHardPrompt(card: Card<"moveAnswer">, character: CharacterActor, amount: number): Prompt[] {
  const link = impactLink(card, character.uuid);
  if (!game.user.isGM || inSlot(card, link.slot)) return [];
  const buttons = [
    ...weightOf(sceneStakes()).map((consequence) => ({
      label: describeConsequence(consequence),
      isSuggested: true,
      press: () => inflict(character, [consequence], link),
    })),
    { label: t("Impact.hitHard"), tooltip: t("Impact.hitHardHint"), press: () => openHitHard(card) },
    { label: t("Moves.card.fateDone"), press: () => makeImpactMove(card, character.uuid, "hitHard") },
  ];
  const heading = t("Moves.owned", {
    name: t("Note.hitHard.title"),
    what: t("Moves.card.hitHard", { name: character.name, amount }),
  });
  return promptOf(buttons, { heading });
}
