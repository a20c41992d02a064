import { type CharacterActor, partyCharacters } from "../../../data/actors/character.ts";
import type { Card } from "../../../data/messages/cards.ts";
import { challengePool } from "../../../data/pools.ts";
import { features } from "../../../feature.ts";
import { campaignPools } from "../../../operations/gm/faction-turn.ts";
import { t } from "../../../platform/i18n.ts";
import { absentees } from "../../../platform/settings.ts";
import { inOrder } from "../../../rules/keyed-list.ts";
import { ask, confirmWith, type Field } from "../../../ui/windows/ask.ts";
import type { FormValues } from "../../../ui/windows/form-values.ts";
import type { Opener } from "../../../ui/windows/form-window.ts";
import { optionsOf, poolLabel } from "../../../ui/wording.ts";
import { hasSpans } from "../data/almanac.ts";
import { goalsOf, treasuresLeft, type Turn } from "../data/choices.ts";
import { beginDowntime, bookDowntime, chooseDowntime, takersOf, usePlan } from "../operations/downtime.ts";
import { type Span, SPANS } from "../rules/calendar.ts";
import { type Choice, type DowntimeAction, USUAL_GOAL_DICE } from "../rules/downtime.ts";

const FACTIONS = "factions";

export async function askToBeginDowntime(span: Span = "month", from?: Opener): Promise<void> {
  const candidates = partyCharacters();
  const ticks = (
    await Promise.all(features.map(async (feature) => feature.passageTicks?.("downtime", candidates) ?? []))
  ).flat();
  if (campaignPools().length > 0) ticks.unshift({ id: FACTIONS, label: t("Seasons.factionTurn"), is: true });
  const who = candidates.map(({ uuid, name }) => ({ value: uuid, label: name, ticked: !absentees().includes(uuid) }));
  const also = ticks.map(({ id, label, is = false }) => ({ value: id, label, ticked: is }));
  const spans = optionsOf(SPANS, (each) => `Seasons.span.${each}`);
  const fields: (Field | false)[] = [
    hasSpans() && {
      type: "select",
      name: "span",
      label: t("Seasons.howLong"),
      value: span,
      options: spans,
    },
    { type: "ticks", name: "who", label: t("Time.who"), options: who },
    also.length > 0 && { type: "ticks", name: "also", label: t("Seasons.meanwhile"), options: also },
  ];
  const answer = (values: FormValues): Promise<unknown> =>
    beginDowntime(
      candidates.filter(({ uuid }) => values.list("who").includes(uuid)),
      {
        span: values.oneOf("span", SPANS) ?? span,
        rollsFactions: values.list("also").includes(FACTIONS),
        ticked: values.list("also").filter((id) => id !== FACTIONS),
      },
    );
  const words = { title: t("Seasons.timePasses"), hint: t("Seasons.askHint"), buttons: confirmWith(t("Seasons.ask")) };
  return ask({ ...words, fields: fields.filter((field) => field !== false), answer }, from);
}

function goalFields(actor: CharacterActor): Field[] {
  const begun = goalsOf(actor).map((goal) => ({ value: goal.uuid, label: poolLabel(challengePool(goal)) }));
  const options = [...begun, { value: "", label: t("Seasons.newGoal") }];
  return [
    ...(begun.length > 0 ? [{ type: "select", name: "goal", label: t("Seasons.goal"), options } as const] : []),
    { type: "text", name: "text", label: t("Seasons.newGoal") },
    { type: "number", name: "dice", label: t("Seasons.goalDice"), value: USUAL_GOAL_DICE },
  ];
}

function choiceFrom(action: DowntimeAction, values: FormValues): Choice {
  const [text, goal, treasure] = [values.text("text"), values.text("goal"), values.text("treasure")];
  // Whoever names a goal means a new one, whatever the list shows.
  const details = action !== "goal" ? { text } : goal && !text ? { goal } : { text, dice: values.number("dice") };
  return { action, ...details, ...(treasure && { treasure }) };
}

/** It asks only if the action needs more than its name. */
export function askToChoose(
  card: Card<"downtime">,
  actor: CharacterActor,
  turn: Turn,
  action: DowntimeAction,
): Promise<unknown> {
  const options = treasuresLeft(card, actor).map(({ uuid, name }) => ({ value: uuid, label: name }));
  const fields: Field[] = [
    ...(action === "plan" ? [{ type: "text", name: "text", label: t("Seasons.planWords") } as const] : []),
    ...(action === "goal" ? goalFields(actor) : []),
    ...(turn === "second" ? [{ type: "select", name: "treasure", label: t("Party.sell"), options } as const] : []),
  ];
  if (fields.length === 0) return chooseDowntime(card, actor, turn, { action });
  const title = t(`Seasons.action.${action}`);
  const answer = (values: FormValues) => chooseDowntime(card, actor, turn, choiceFrom(action, values));
  return ask({ title, hint: t(`Seasons.actionHint.${action}`), fields, buttons: confirmWith(title), answer });
}

/** It asks only if somebody who rests has a long-term condition. */
export function askToBook(card: Card<"downtime">): Promise<unknown> {
  const options = takersOf(card, "rest").flatMap((actor) =>
    inOrder(actor.system.conditions)
      .filter(({ duration }) => duration === "long")
      .map(({ id, name }) => ({ value: id, label: t("Undo.owned", { name: actor.name, what: name }) })),
  );
  if (options.length === 0) return bookDowntime(card);
  return ask({
    title: t("Seasons.book"),
    fields: [{ type: "ticks", name: "kept", label: t("Seasons.outlasts"), options }],
    buttons: confirmWith(t("Seasons.book")),
    answer: (values) => bookDowntime(card, values.list("kept")),
  });
}

export const askToUsePlan = (actor: CharacterActor): Promise<void> =>
  ask({
    title: t("Note.planUsed.title"),
    hint: t("Seasons.usePlanHint", { plan: actor.system.plan }),
    buttons: confirmWith(t("Seasons.usePlan")),
    answer: () => usePlan(actor),
  });
