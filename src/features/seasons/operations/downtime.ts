/** Expanded downtime: the GM asks, each player chooses, and one job books it all. */
import * as v from "valibot";
import type { CharacterActor } from "../../../data/actors/character.ts";
import { isChallenge } from "../../../data/items/challenge.ts";
import type { Card, CardData } from "../../../data/messages/cards.ts";
import { inSlot, linkedTo, slotFor } from "../../../data/messages/links.ts";
import { challengePool } from "../../../data/pools.ts";
import { defineCharacterRequest } from "../../../operations/characters/character-request.ts";
import { checkCount, checkNamed, checkOwnCharacter } from "../../../operations/checks.ts";
import { ownFolder } from "../../../operations/folders.ts";
import { passTime } from "../../../operations/gm/scenes-and-sessions.ts";
import { type Part, perform } from "../../../operations/jobs/job.ts";
import { note } from "../../../operations/jobs/note.ts";
import type { Step } from "../../../operations/jobs/request.ts";
import { createStep } from "../../../operations/jobs/world-requests.ts";
import { followPoolThrow, throwOf } from "../../../operations/pools/roll-pool.ts";
import { callOf } from "../../../operations/rolls/call.ts";
import { assertGm, owns } from "../../../platform/documents.ts";
import { privacyOf } from "../../../platform/generation.ts";
import { t } from "../../../platform/i18n.ts";
import { randomId } from "../../../platform/ids.ts";
import { SYSTEM_ID } from "../../../platform/system.ts";
import { gainSpark } from "../../../rules/character/spark.ts";
import type { GameEvent } from "../../../rules/events.ts";
import { inOrder } from "../../../rules/keyed-list.ts";
import { Refusal, refuse } from "../../../rules/refusal.ts";
import { giveUpTreasureStep } from "../../party/operations/requests.ts";
import {
  BOOKED_SLOT,
  choiceOn,
  choicesOn,
  choosersOn,
  goalsOf,
  treasuresLeft,
  treasuresOf,
  type Turn,
  TURNS,
} from "../data/choices.ts";
import { almanac } from "../data/settings.ts";
import { type Choice, type DowntimeAction, USUAL_GOAL_DICE } from "../rules/downtime.ts";
import { calendarTurn } from "./calendar.ts";

/** Any plan from the last downtime lapses. */
const spendTimeStep = defineCharacterRequest({
  name: "seasons.spendTime",
  payload: v.object({ plan: v.string(), unwinds: v.boolean() }),
  apply(character, { plan, unwinds }) {
    const events: GameEvent[] = character.plan ? [{ type: "planLapsed", plan: character.plan }] : [];
    character.plan = plan;
    if (plan) events.push({ type: "planMade", plan });
    return [...events, ...(unwinds ? gainSpark(character) : [])];
  },
});

const usePlanStep = defineCharacterRequest({
  name: "seasons.usePlan",
  payload: v.null(),
  apply(character) {
    if (!character.plan) throw new Refusal("AlreadyDone");
    character.plan = "";
    return [];
  },
});

export async function usePlan(actor: CharacterActor): Promise<Card<"note">> {
  checkOwnCharacter(actor);
  return note("planUsed", [usePlanStep(actor, null)], { actor, label: actor.system.plan });
}

type Terms = Partial<Pick<CardData<"downtime">, "span" | "rollsFactions" | "ticked">>;

export async function beginDowntime(actors: readonly CharacterActor[], terms: Terms = {}): Promise<Card<"downtime">> {
  assertGm();
  if (actors.length === 0) throw new Refusal("NobodyTicked");
  const system = { ...terms, targets: actors.map(({ uuid }) => uuid) };
  return perform([], { type: "downtime", system, privacy: privacyOf("public") });
}

export async function chooseDowntime(
  card: Card<"downtime">,
  actor: CharacterActor,
  turn: Turn,
  choice: Choice,
): Promise<Card> {
  const { action, text = "", goal, dice, treasure } = choice;
  checkOwnCharacter(actor);
  if (inSlot(card, BOOKED_SLOT)) throw new Refusal("AlreadyDone");
  if (TURNS.some((each) => choiceOn(card, actor, each)?.action === action)) throw new Refusal("SameActionTwice");
  if (action === "plan" && !text.trim()) throw new Refusal("NeedsPlan");
  if (action === "goal" && !goal) checkNamed(text);
  if (dice !== undefined) checkCount("pool", dice, 1);
  if (turn === "second" && !treasuresLeft(card, actor).some(({ uuid }) => uuid === treasure))
    throw new Refusal("NoTreasureToSell", { name: actor.name });
  const link = { card, slot: slotFor(turn, actor.uuid) };
  return perform([], { type: "downtimeChoice", system: { choice, label: text }, actor, link });
}

function newGoal(actor: CharacterActor, { text, dice = USUAL_GOAL_DICE }: Choice, folder: string | null) {
  const { OWNER, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const players = game.users.filter((user) => !user.isGM && owns(user, actor));
  return {
    ...{ _id: randomId(), name: text?.trim() ? text : actor.name, type: "challenge" as const, img: actor.img, folder },
    ownership: { default: OBSERVER, ...Object.fromEntries(players.map(({ id }) => [id, OWNER])) },
    flags: { [SYSTEM_ID]: { goalOf: actor.uuid } } as object,
    system: { kind: "task" as const, pool: { value: dice, max: dice }, suspense: { value: 0, max: 0 }, inPlay: true },
  };
}

/** Starts the goal if it is new, and throws its pool once. */
async function pursue(actor: CharacterActor, choice: Choice): Promise<{ steps: Step[]; parts: Part[] }> {
  const source = choice.goal ? undefined : newGoal(actor, choice, await ownFolder("Item", "pools"));
  const goal: unknown = source
    ? new CONFIG.Item.documentClass(source)
    : goalsOf(actor).find(({ uuid }) => uuid === choice.goal);
  if (!isChallenge(goal)) throw new Refusal("GoalGone", { name: actor.name });
  const thrown = await throwOf(challengePool(goal), {});
  return {
    steps: source ? [createStep("Item", source)] : [],
    parts: thrown ? [{ ...thrown, draft: { ...thrown.draft, actor } }] : [],
  };
}

export const takersOf = (card: Card<"downtime">, action: DowntimeAction): CharacterActor[] =>
  choosersOn(card).filter((actor) => choicesOn(card, actor).some((choice) => choice.action === action));

function sales(card: Card<"downtime">): Step[] {
  const sold = new Set<unknown>();
  return choosersOn(card).flatMap((actor) => {
    const [, second] = choicesOn(card, actor);
    if (!second) return [];
    const treasure = treasuresOf(actor).find((each) => each.uuid === second.treasure && !sold.has(each));
    sold.add(treasure);
    return giveUpTreasureStep(treasure ?? refuse("TreasureGone", { name: actor.name }));
  });
}

/** The steps and the further cards of the characters' actions, and of the calendar. */
async function bookings(card: Card<"downtime">): Promise<{ steps: Step[]; parts: Part[] }> {
  const [steps, parts] = [sales(card), [] as Part[]];
  if (almanac("calendar")) parts.push(await calendarTurn(card.system.span));
  for (const actor of choosersOn(card)) {
    const chosen = (wanted: DowntimeAction) => choicesOn(card, actor).find(({ action }) => action === wanted);
    steps.push(spendTimeStep(actor, { plan: chosen("plan")?.text ?? "", unwinds: chosen("unwind") !== undefined }));
    const goal = chosen("goal");
    const pursuit = goal && (await pursue(actor, goal));
    // A job that creates a pool must begin with that.
    steps.unshift(...(pursuit?.steps ?? []));
    parts.push(...(pursuit?.parts ?? []));
    if (chosen("venture"))
      parts.push(
        callOf([actor], { kind: "story", label: t("Seasons.ventureOf", { name: actor.name }) }, { card, slot: "" }),
      );
  }
  return { steps, parts };
}

/** `kept` has the ids of the long-term conditions that the GM lets outlast a rest. */
export async function bookDowntime(card: Card<"downtime">, kept: readonly string[] = []): Promise<Card<"note">> {
  assertGm();
  if (inSlot(card, BOOKED_SLOT)) throw new Refusal("AlreadyDone");
  const [actors, resting] = [choosersOn(card), takersOf(card, "rest")];
  const cured = resting
    .flatMap(({ system }) => inOrder(system.conditions))
    .flatMap(({ id, duration }) => (duration === "permanent" || kept.includes(id) ? [] : id));
  const { rollsFactions, ticked } = card.system;
  const booked = await passTime(
    "downtime",
    { actors, cured, rollsFactions, ticked },
    {
      link: { card, slot: BOOKED_SLOT },
      unrested: actors.filter((actor) => !resting.includes(actor)),
      more: () => bookings(card),
    },
  );
  for (const part of linkedTo(booked, "pool")) if (part.system.pool) await followPoolThrow(part);
  return booked;
}
