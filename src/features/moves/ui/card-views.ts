import { characterAt } from "../../../data/actors/character.ts";
import { type Card, isCard } from "../../../data/messages/cards.ts";
import { inSlot } from "../../../data/messages/links.ts";
import { awaitedOn, playOn, ROLL_SLOT, totalOn } from "../data/plays.ts";
import { t } from "../../../platform/i18n.ts";
import { needsOf } from "../rules/inspect.ts";
import { branchOf, choiceFor, type Play } from "../rules/play.ts";
import { signed } from "../rules/sheet.ts";
import type { CardView, DiceGroup, OutcomeView } from "../../../ui/cards/view.ts";
import { answerPrompt, fatePrompt, hitHardPrompt, holdPrompt, replyPrompt, rollPrompt } from "./card-prompts.ts";
import { describePicking, describeWeapon, RESULT_ICONS } from "./wording.ts";

export const cardView = (card: Card<"move" | "moveAnswer">): CardView =>
  isCard(card, "move") ? moveView(card) : answerView(card);

function moveView(card: Card<"move">): CardView {
  const { title, bonuses, target, unit, actor } = card.system;
  const play = playOn(card);
  const tags = [
    ...(unit.id === actor ? [] : [t("Moves.card.by", { name: unit.name })]),
    ...(target.name ? [t("Moves.card.against", { name: target.name })] : []),
    ...bonuses.map(({ label, amount }) => `${label} ${signed(amount)}`),
  ];
  if (inSlot(card, ROLL_SLOT)?.isContentVisible === false) return { title, tags };
  if (!play) return { title, tags, lines: [t("Moves.card.awaitsRoll")], prompts: rollPrompt(card) };

  const { move, way, weapon, cast, result } = play;
  const { text = "" } = branchOf(play);
  const wayLabel = move.rules.ways?.[way]?.label;
  return {
    title: wayLabel ? t("Moves.labelled", { what: title, label: wayLabel }) : title,
    tags: needsOf(move.rules).weapon ? [...tags, describeWeapon(weapon, cast.unit.kind)] : tags,
    dice: diceOn(card),
    outcome: outcomeOn(card, play),
    lines: [...(result === "use" && text ? [text] : []), ...choiceLines(card, play)],
    prompts: [answerPrompt, holdPrompt, replyPrompt, fatePrompt].flatMap((prompt) => prompt(card, play)),
  };
}

function diceOn({ system: { faces } }: Card<"move">): DiceGroup[] {
  const dice = faces.map(({ face, isKept }) => ({
    face,
    isThorn: false,
    role: isKept ? "" : "drops",
    description: t(isKept ? "Dice.die" : "Moves.card.die", { face }),
  }));
  return dice.length > 0 ? [{ caption: "", dice }] : [];
}

function outcomeOn(card: Card<"move">, play: Play): OutcomeView | undefined {
  if (play.result === "use") return undefined;
  const { text, fate } = branchOf(play);
  const result = t(`Moves.result.${play.result}`);
  return {
    key: play.result,
    icon: RESULT_ICONS[play.result],
    word: card.system.isGrafted ? result : t("Moves.card.total", { result, total: totalOn(card) }),
    meaning: [text, fate && t("Moves.card.fate")].filter(Boolean).join(" "),
  };
}

/** While a choice is open, everyone sees whose it is and what is on offer. */
function choiceLines(card: Card<"move">, play: Play): string[] {
  const chooser = awaitedOn(card, play);
  const { count = 0, options = [] } = chooser ? choiceFor(play, chooser) : {};
  if (!chooser || count === 0) return [];
  return [
    t("Moves.card.waiting", { name: play.cast[chooser].name, what: describePicking(play.move.rules, count) }),
    ...options.map(({ label }) => t("Moves.card.option", { label })),
  ];
}

function answerView(card: Card<"moveAnswer">): CardView {
  const { title, picks, blows, byHand } = card.system;
  const orSomeone = (name: string): string => name || t("Moves.someone");
  return {
    title,
    lines: [
      ...picks.map(({ label }) => t("Moves.card.picked", { label })),
      ...blows.map(({ toName, amount, base, bonus, armor }) =>
        t(bonus ? "Moves.card.blow" : "Moves.card.plainBlow", {
          name: orSomeone(toName),
          amount,
          base,
          armor,
          bonus: signed(bonus),
        }),
      ),
      ...byHand.map(({ name, amount, label }) =>
        t("Moves.card.byHand", { name: orSomeone(name), what: t("Moves.labelled", { what: signed(amount), label }) }),
      ),
    ],
    prompts: blows.flatMap(({ to, amount }) => {
      const character = amount > 0 ? characterAt(to) : undefined;
      return character ? hitHardPrompt(card, character, amount) : [];
    }),
  };
}
