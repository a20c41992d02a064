/** Protecting an ally: the offer on their card, and the GM's answer for both on the protector's. */
import { type CharacterActor, characterAt, myCharacters } from "../../../data/actors/character.ts";
import { type Card, isCard, parentOf } from "../../../data/messages/cards.ts";
import { linkedTo } from "../../../data/messages/links.ts";
import { protectedBy } from "../../../data/messages/protecting.ts";
import { type Resolution, resolutionOf } from "../../../data/messages/results.ts";
import { protectableOn, protectingOrder, settleProtection } from "../../../operations/rolls/protecting.ts";
import { roll } from "../../../operations/rolls/roll.ts";
import { listOf, t } from "../../../platform/i18n.ts";
import { edition } from "../../../platform/settings.ts";
import type { Consequence } from "../../../rules/character/damage.ts";
import { lessen, mayDropAtOnce, weightOf } from "../../../rules/character/stakes.ts";
import { STATS } from "../../../rules/character/stats.ts";
import { bringsTrouble } from "../../../rules/dice/outcome.ts";
import { openHitHard } from "../../dialogs/hit-hard-dialog.ts";
import { openRollDialog } from "../../dialogs/roll-dialog.ts";
import { describeConsequence } from "../../wording.ts";
import { type CardView, type Prompt, promptOf, type Row } from "../view.ts";
import { awaitingTogether } from "./trouble.ts";

function offerPrompt(card: Card<"roll">): Prompt[] {
  const buttons = myCharacters().flatMap((protector) =>
    protectableOn(card, protector).flatMap((ally) => {
      const names = { protector: protector.name, name: ally.name };
      const order = () => protectingOrder(card, protector, ally);
      return [
        {
          label: t(myCharacters().length > 1 ? "Protect.as" : "Protect.button", names),
          tooltip: t("Protect.hint"),
          press: () => roll(protector, order()),
        },
        { label: t("Protect.withOptions"), icon: "fa-sliders", press: () => openRollDialog(protector, order()) },
      ];
    }),
  );
  return promptOf(buttons);
}

/** The marks are those that the ally's trouble would lessen to, had they defended with the stat that they rolled. */
function lessenedOn({ card, stakes }: Resolution): Consequence[] {
  const troubled = parentOf(card);
  const stat = (isCard(troubled, "roll") && troubled.system.stat) || STATS[0];
  return weightOf(stakes).flatMap((weight) => lessen(weight, stat));
}

const weightsOn = ({ stakes, outcome }: Resolution): Consequence[] => [
  ...weightOf(stakes),
  ...(mayDropAtOnce(stakes, outcome, edition()) ? weightOf("dire") : []),
];

function answerPrompt(resolution: Resolution): Prompt[] {
  const pair = awaitingTogether(resolution).flatMap((uuid) => characterAt(uuid) ?? []);
  const [protector] = pair;
  if (!game.user.isGM || !protector) return [];
  const rowOf = (who: string, struck: CharacterActor[], consequences: Consequence[]): Row => ({
    label: who,
    buttons: consequences.map((consequence) => ({
      label: describeConsequence(consequence),
      fullLabel: t("Protect.choice", { who, what: describeConsequence(consequence) }),
      isSuggested: true,
      press: () => settleProtection(resolution, pair, struck, [consequence]),
    })),
  });
  const isMessy = resolution.outcome === "messy";
  const rows = [
    rowOf(t("Protect.both"), pair, isMessy ? lessenedOn(resolution) : weightsOn(resolution)),
    rowOf(t("Protect.only", { name: protector.name }), [protector], isMessy ? weightsOn(resolution) : []),
    {
      buttons: [
        { label: t("Impact.hitHard"), tooltip: t("Impact.hitHardHint"), press: () => openHitHard(resolution.card) },
        {
          label: t("Note.unhurt.title"),
          tooltip: t("Note.unhurt.text"),
          press: () => settleProtection(resolution, pair, [], []),
        },
      ],
    },
  ];
  return [
    {
      heading: t("Protect.heading", { names: listOf(pair.map(({ name }) => name)) }),
      hint: isMessy ? t("Protect.messyHint", { protector: protector.name }) : t("Protect.grimHint"),
      rows: rows.filter(({ buttons }) => buttons.length > 0),
    },
  ];
}

/** A roll's view, with whatever protecting adds to it. */
export function withProtecting(card: Card<"roll">, view: CardView): CardView {
  const resolution = resolutionOf(card);
  const stepsIn = linkedTo(card, "roll").flatMap((answer) => {
    const ally = characterAt(protectedBy(answer));
    return ally ? t("Protect.by", { protector: answer.alias, name: ally.name }) : [];
  });
  const isAvoided = protectedBy(card) !== "" && resolution && !bringsTrouble(resolution.outcome);
  return {
    ...view,
    lines: [...(view.lines ?? []), ...stepsIn, ...(isAvoided ? [t("Protect.avoided")] : [])],
    prompts: [...(resolution ? answerPrompt(resolution) : []), ...(view.prompts ?? []), ...offerPrompt(card)],
  };
}
