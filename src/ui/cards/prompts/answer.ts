/** How a call is answered from its card: spark and talents as ticks, the odds, and Roll. */
import type { CharacterActor } from "../../../data/actors/character.ts";
import type { Card } from "../../../data/messages/cards.ts";
import { answerableBy, orderFor } from "../../../operations/rolls/answer-call.ts";
import { requestFor, roll, type RollOrder } from "../../../operations/rolls/roll.ts";
import { t } from "../../../platform/i18n.ts";
import { STATS } from "../../../rules/character/stats.ts";
import { usesStat } from "../../../rules/dice/record.ts";
import { openRollDialog } from "../../dialogs/roll-dialog.ts";
import { offerId } from "../../talents/offer-fields.ts";
import { ticksOn } from "../../talents/remembered-ticks.ts";
import { rollTitle } from "../../wording.ts";
import { oddsView } from "../odds-view.ts";
import type { Button, Prompt, Row } from "../view.ts";
import { type Choices, choicesFor, talentTicks } from "./ticks.ts";

/** A GM can roll for anyone, but that is folded away where a connected player can do it. */
export function answerPrompt(call: Card<"call">): Prompt[] {
  const actors = answerableBy(call);
  if (actors.length === 0) return [];
  const isNamed = game.user.isGM || actors.length > 1;
  const rows = actors.flatMap((actor) =>
    answerRows(call, actor).map((row, place) => ({ ...row, label: isNamed && place === 0 ? actor.name : undefined })),
  );
  const hasPlayer = (actor: CharacterActor): boolean =>
    game.users.some((user) => user.active && !user.isGM && actor.testUserPermission(user, "OWNER"));
  if (game.user.isGM) return [{ heading: t("Call.rollFor"), isFolded: actors.every(hasPlayer), rows }];
  const { kind, stat, targets } = call.system;
  const isAsked = targets.length === 0 || actors.some((actor) => targets.some(({ uuid }) => uuid === actor.uuid));
  return [{ rows, waitsAs: isAsked ? rollTitle(kind, stat) : undefined }];
}

function sparkTicks(choices: Choices, held: number): Button[] {
  return Array.from({ length: Math.min(held, choices.spark + 1) }, (_, spent) => ({
    label: t(spent === 0 ? "Call.spendSpark" : "Call.spendAnother"),
    isTicked: spent < choices.spark,
    press: () => (choices.spark = spent < choices.spark ? spent : spent + 1),
  }));
}

function answerRows(call: Card<"call">, actor: CharacterActor): Row[] {
  const asked = orderFor(call, actor);
  const choices = choicesFor(call, actor, "roll");
  const { spark, stats } = actor.system;
  choices.spark = Math.min(choices.spark, spark.value);

  // Where the stat is the player's choice, the ticks of every stat are shown, and each roll takes those that fit it.
  const picksStat = usesStat(asked.kind) && !asked.stat;
  const ways = (picksStat ? STATS.map((stat) => ({ ...asked, stat })) : [asked]).map((order) => ({
    order,
    options: ticksOn(actor, requestFor(order)),
  }));
  const offered = [...new Map(ways.flatMap(({ options }) => options).map((one) => [offerId(one.ref), one])).values()];
  const { boxes, answers, needsDialog } = talentTicks(actor, offered, choices);

  const orderOf = ({ order, options }: (typeof ways)[number]): RollOrder => ({
    ...order,
    spark: choices.spark,
    ticks: answers(options),
  });
  const isAsked = call.system.targets.some(({ uuid }) => uuid === actor.uuid);
  const isJoining = asked.kind === "quarrel" && !isAsked;
  const rolls = ways.map((way): Button => {
    const { stat } = way.order;
    const odds = picksStat ? oddsView(actor, orderOf(way)) : undefined;
    return {
      label:
        picksStat && stat
          ? t("Call.statDice", { stat: t(`Stat.${stat}`), dice: stats[stat].value })
          : t(isJoining ? "Quarrel.join" : "Roll.roll"),
      isSuggested: !picksStat && !isJoining,
      chance: odds && "percent" in odds && odds.percent ? t("Roll.percent", { percent: odds.percent }) : undefined,
      press: () => (needsDialog(way.options) ? openRollDialog : roll)(actor, orderOf(way)),
    };
  });

  const [first = { order: asked, options: [] }] = ways;
  const inDialog = () => openRollDialog(actor, { ...orderOf(first), stat: asked.stat });
  const buttons = [...rolls, { label: t("Roll.withOptions"), icon: "fa-sliders", press: inDialog }];
  if (isJoining) return [{ buttons }];

  const ticks = [...boxes, ...sparkTicks(choices, spark.value)];
  const odds = picksStat || asked.kind === "quarrel" ? undefined : oddsView(actor, orderOf(first));
  return [
    ...(ticks.length > 0 ? [{ buttons: ticks }] : []),
    { buttons, odds: odds && "problem" in odds ? { total: odds.problem, chances: [] } : odds },
  ];
}
