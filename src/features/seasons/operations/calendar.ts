import * as v from "valibot";
import type { Card } from "../../../data/messages/cards.ts";
import { checkCount } from "../../../operations/checks.ts";
import { type Part, perform } from "../../../operations/jobs/job.ts";
import { defineRequest } from "../../../operations/jobs/request.ts";
import { WORLD } from "../../../operations/jobs/store.ts";
import { crucibleCalled, drawAll } from "../../../operations/tables/drawing.ts";
import { wordsIn } from "../../../operations/tables/words.ts";
import { throwDice } from "../../../platform/dice.ts";
import { assertGm } from "../../../platform/documents.ts";
import { privacyOf } from "../../../platform/generation.ts";
import { listOf } from "../../../platform/i18n.ts";
import { setSetting } from "../../../platform/settings.ts";
import { Chance } from "../../../rules/creation/chance.ts";
import { pickedWords } from "../../../rules/crucible.ts";
import type { GameEvent } from "../../../rules/events.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { wholeNumber } from "../../../rules/schemas.ts";
import { calendarStyle, dateInWords, nameOfMonth, namesWith } from "../data/almanac.ts";
import { almanac } from "../data/settings.ts";
import {
  afterTimer,
  type CalendarDate,
  dateOf,
  DETAILS_PER_MONTH,
  monthAfter,
  monthOf,
  type Span,
  type Style,
  TIMER_DICE,
} from "../rules/calendar.ts";

const LAST_YEAR = 99_999;

/** The month and the timer that it starts from travel with it, so that two presses at once turn the calendar once. */
const turnStep = defineRequest({
  name: "seasons.turn",
  payload: v.object({
    ...{ from: wholeNumber(), to: wholeNumber(), name: v.string(), details: v.string() },
    timer: v.optional(v.object({ from: wholeNumber(), to: wholeNumber(), faces: v.array(wholeNumber()) })),
  }),
  apply({ settings }, { from, to, name, details, timer }) {
    if (settings?.month !== from || (timer && settings.seasonTimer !== timer.from)) throw new Refusal("AlreadyDone");
    if (timer) settings.seasonTimer = timer.to;
    const thrown: GameEvent[] = timer
      ? [{ type: "seasonTimerThrown", faces: timer.faces, to: to === from ? timer.to : 0 }]
      : [];
    if (to === from) return thrown;
    Object.assign(settings, { month: to, monthDetails: details }, name && { monthNames: namesWith(to, name) });
    return [...thrown, { type: details ? "monthArrived" : "bareMonthArrived", date: dateInWords(to, name), details }];
  },
});

export async function rollMonthName(month: number): Promise<string> {
  const { draws } = await drawAll(await crucibleCalled(`${dateOf(month).season}-months`));
  return pickedWords(draws)
    .map(({ text }) => text)
    .join("");
}

export async function pickDetails(month: number): Promise<string> {
  const chance = new Chance(Math.random() * 2 ** 32);
  return listOf(chance.some(await wordsIn(`${dateOf(month).season}-details`), DETAILS_PER_MONTH));
}

/** For a job that is still to be performed. With the timer, it is the dice that say how much time passes. */
export async function calendarTurn(span: Span): Promise<Part<"note">> {
  const [from, style, dice] = [almanac("month"), calendarStyle(), almanac("seasonTimer")];
  const thrown = style === "timer" ? await throwDice(Math.max(1, dice)) : undefined;
  const after = thrown && afterTimer(from, thrown.dice);
  const to = after?.month ?? monthAfter(from, span);
  const name = style === "months" ? nameOfMonth(to) || (await rollMonthName(to)) : "";
  const timer = thrown && after && { from: dice, to: after.timer, faces: thrown.dice };
  return {
    steps: [turnStep(WORLD, { from, to, name, timer, details: to === from ? "" : await pickDetails(to) })],
    draft: { type: "note", system: { topic: "calendar" }, privacy: privacyOf("public"), rolls: [thrown?.roll] },
  };
}

export async function turnCalendar(span: Span): Promise<Card<"note">> {
  assertGm();
  const { steps, draft } = await calendarTurn(span);
  return perform(steps, draft);
}

export interface CalendarEdit extends CalendarDate {
  style: Style;
  timer: number;
  /** Without these, the month keeps what it has. */
  name?: string | undefined;
  details?: string | undefined;
}

/** A hand edit, which simply sets values. */
export async function setCalendar(edit: CalendarEdit): Promise<void> {
  assertGm();
  checkCount("year", edit.year, 1, LAST_YEAR);
  checkCount("pool", edit.timer, 1, TIMER_DICE * 4);
  const month = monthOf(edit);
  const values = {
    ...{ month, calendarStyle: edit.style, seasonTimer: edit.timer },
    ...(edit.details !== undefined && { monthDetails: edit.details }),
    ...(edit.name !== undefined && { monthNames: namesWith(month, edit.name) }),
  };
  for (const [key, value] of Object.entries(values)) await setSetting(key, value);
}
