import { characterAt } from "../../data/actors/character.ts";
import { type Card, isCard, parentOf } from "../../data/messages/cards.ts";
import { inSlot, linkedTo } from "../../data/messages/links.ts";
import { answerSlot, answersTo, resolutionOf, resultOf, riskSharersOn, rollWith } from "../../data/messages/results.ts";
import { findPool } from "../../data/pools.ts";
import { isKnown } from "../../data/secrets.ts";
import { addOutsideHelp } from "../../operations/rolls/assist.ts";
import { isOpen } from "../../operations/rolls/standing.ts";
import { listOf, t } from "../../platform/i18n.ts";
import { isSuccess } from "../../rules/dice/outcome.ts";
import type { AmendedRoll, Taken } from "../../rules/talents/index.ts";
import { describeConsequences, rollTitle } from "../wording.ts";
import { describeCut, diceGroups, outcomeView, thornGroups } from "./dice-view.ts";
import { troubleFor } from "./gm-prompts.ts";
import { foePicture, talentPicture } from "./pictures.ts";
import { endingButtons } from "./prompts/aftermath.ts";
import { lateAssistPrompt } from "./prompts/assists.ts";
import { gmTools } from "./prompts/gm-tools.ts";
import { criticalPrompt, interruptPrompt, potencyPrompt, progressPrompt } from "./prompts/success.ts";
import { type CardView, type Prompt, promptOf } from "./view.ts";

/** The facts of a roll's situation, shared by a call and its answers. */
export function circumstanceTags(card: Card<"roll" | "call">): string[] {
  const { system } = card;
  const { tags } = isCard(card, "roll") ? resultOf(card) : system;
  const pool = findPool(system.pool);
  return [
    ...(system.stakes === "regular" || system.kind === "quarrel" ? [] : [t(`Stakes.${system.stakes}.tag`)]),
    ...(pool && isKnown(pool.document) ? [t("Roll.against", { name: pool.name })] : []),
    ...(system.threat.length > 0 ? [t("Roll.threat", { what: describeConsequences(system.threat) })] : []),
    ...(tags.includes("potent") ? [t("Roll.potent")] : []),
  ];
}

export async function rollView(card: Card<"roll">): Promise<CardView> {
  const { kind, stat, record, powerPool } = card.system;
  const result = resultOf(card);
  const { dice, thorns, second, taken } = result;
  const sharing = riskSharersOn(card).map(({ alias }) => alias);
  const resolution = resolutionOf(card);
  const power = findPool(powerPool);
  const outsideHelp = { label: t("Assist.outside"), icon: "fa-handshake-angle", press: () => addOutsideHelp(card) };

  return {
    title: power && isKnown(power.document) ? power.name : rollTitle(kind, stat),
    picture: foePicture(findPool(card.system.pool)?.document) ?? talentPicture(taken[0]),
    tags: circumstanceTags(card),
    dice: [...diceGroups(withLateOnesTagged(card, dice), record.stat, result.highest), ...thornGroups(thorns, result)],
    outcome:
      kind === "quarrel"
        ? undefined
        : {
            ...outcomeView(kind, result.outcome),
            cut: describeCut(
              thorns.filter(({ ignored }) => !ignored),
              result,
            ),
          },
    second: second && {
      ...outcomeView("action", second.outcome),
      word: t("Talents.secondResult", { outcome: t(`Outcome.${second.outcome}`) }),
    },
    headline: kind === "quarrel" ? t("Quarrel.highest", { face: result.highest }) : undefined,
    lines: [
      ...takenLines(taken.slice(record.talents?.taken?.length ?? 0)),
      ...(sharing.length > 0 && kind !== "quarrel" ? [t("Assist.sharing", { names: listOf(sharing) })] : []),
    ],
    prompts: [
      ...lateAssistPrompt(card),
      ...criticalPrompt(card),
      ...interruptPrompt(card),
      ...endingPrompt(card),
      ...potencyPrompt(card),
      ...(resolution ? progressPrompt(resolution) : []),
      // Two actions at once prompt one impact move at most, which the worse result decides.
      ...(resolution ? await troubleFor({ ...resolution, outcome: second?.outcome ?? result.outcome }) : []),
    ],
    tools: [...(game.user.isGM && isOpen(card) ? [outsideHelp] : []), ...gmTools(card)],
  };
}

export function assistView(card: Card<"assist">): CardView {
  const { actor, leader, dice, promised } = card.system;
  const parent = parentOf(card);
  if (!isCard(parent, "call")) {
    const title = actor ? t("Assist.helps", { name: parent?.alias ?? t("Assist.someone") }) : t("Assist.outside");
    return { title, dice: diceGroups(dice) };
  }
  const thrown = rollWith(card);
  const name = thrown?.alias ?? parent.system.targets.find(({ uuid }) => uuid === leader)?.name ?? t("Assist.someone");
  const isLate = leader ? inSlot(parent, answerSlot(leader)) : answersTo(parent).length > 0;
  const waiting = isLate ? t("Assist.tooLate") : t("Assist.pledged", { count: dice.length + promised.length });
  return { title: t("Assist.helps", { name }), lines: thrown ? [] : [waiting] };
}

/** Says which of the helpers' dice came after the roll's own. */
function withLateOnesTagged(card: Card<"roll">, dice: AmendedRoll["dice"]): AmendedRoll["dice"] {
  const late = linkedTo(card, "assist").map(({ id }) => `${id}:0`);
  return dice.map((die) =>
    die.source === "assist" && late.includes(die.id)
      ? { ...die, label: t("Assist.afterwards", { name: die.label }) }
      : die,
  );
}

function endingPrompt(card: Card<"roll">): Prompt[] {
  const actor = characterAt(card.system.actor);
  if (card.system.kind !== "dropped" || !actor?.isOwner || isSuccess(resultOf(card).outcome)) return [];
  return promptOf(endingButtons(card, actor), { heading: t("Damage.endings") });
}

/** The offers that others took on a card, which its own effects do not tell of. */
export const takenLines = (taken: readonly Taken[]): string[] =>
  taken.map(({ owner, name, label }) =>
    t("Event.offerTaken", { name: characterAt(owner)?.name ?? "", talent: name, label }),
  );
