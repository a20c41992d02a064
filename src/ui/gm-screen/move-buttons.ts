/** The buttons down the side of the screen. A new one is an entry here and two strings. */
import { challengeName, challengesInPlay } from "../../data/board.ts";
import { failHolder, hasFailed, hasFailState, isChallenge } from "../../data/items/challenge.ts";
import { cardById, isCard } from "../../data/messages/cards.ts";
import { inSlot } from "../../data/messages/links.ts";
import { resultOf } from "../../data/messages/results.ts";
import { passagesOnOffer } from "../../operations/campaign/time-requests.ts";
import { mayCounter } from "../../operations/gm/counter.ts";
import { factionTurn } from "../../operations/gm/faction-turn.ts";
import {
  buildUp,
  counter,
  foreshadow,
  helpForSuspense,
  lockDown,
  makeGmMove,
  type MoveOptions,
} from "../../operations/gm/moves.ts";
import { checkSuspense } from "../../operations/gm/suspense.ts";
import { worldDocument } from "../../platform/documents.ts";
import { type Strings, t } from "../../platform/i18n.ts";
import { askToPassTime } from "../campaign/time-dialog.ts";
import { openHitHard } from "../dialogs/hit-hard-dialog.ts";
import { ask, confirmWith } from "../windows/ask.ts";
import type { Opener } from "../windows/form-window.ts";
import { rollTitle } from "../wording.ts";
import { preparedChallenges, preparedName } from "./prepared.ts";

/** Its label and its hint are under `Screen.button` in the strings. */
type ButtonKey = keyof Strings["Screen"]["button"];
type Press = (options: MoveOptions, from: Opener) => Promise<unknown>;

/** Counter is offered against the rolls among this many of the latest messages. */
const RECENT_MESSAGES = 12;

function askToBuildUp({ label }: MoveOptions, from: Opener): Promise<unknown> {
  const options = preparedChallenges().map((each) => ({
    value: each.uuid,
    label: preparedName(each),
  }));
  if (options.length === 0) return buildUp(undefined, label);
  const none = { value: "", label: t("Screen.noChallenge") };
  return ask(
    {
      title: t("Note.buildUp.title"),
      fields: [{ type: "select", name: "which", label: t("Screen.bringIn"), options: [none, ...options] }],
      buttons: confirmWith(t("Note.buildUp.title")),
      answer: (values) => buildUp(worldDocument(values.text("which")), label),
    },
    from,
  );
}

function askToCounter(move: MoveOptions, from: Opener): Promise<unknown> {
  const recent: unknown[] = game.messages.contents.slice(-RECENT_MESSAGES).reverse();
  const options = recent
    .filter((card) => isCard(card, "roll"))
    .filter((card) => card.system.actor !== "" && mayCounter(card) && !inSlot(card, "counter"))
    .map((card) => ({
      value: card.id,
      label: `${card.alias}: ${rollTitle(card.system.kind, card.system.stat)}, ${t(`Outcome.${resultOf(card).outcome}`)}`,
    }));
  if (options.length === 0) return counter(undefined, move);
  return ask(
    {
      title: t("Note.counter.title"),
      fields: [
        {
          type: "select",
          name: "roll",
          label: t("Screen.counterWhat"),
          value: options[0]?.value,
          options: [...options, { value: "", label: t("Screen.counterOther") }],
        },
        { type: "checkbox", name: "refunds", label: t("Screen.refund"), value: true },
      ],
      buttons: confirmWith(t("Note.counter.title")),
      answer: (values) => counter(cardById(values.text("roll")), { ...move, refunds: values.isTicked("refunds") }),
    },
    from,
  );
}

function askToLockDown(move: MoveOptions, from: Opener): Promise<unknown> {
  const options = challengesInPlay()
    .filter((part) => hasFailState(part) && !hasFailed(part))
    .map((part) => ({ value: part.uuid, label: `${challengeName(part)}: ${failHolder(part).system.fail.text}` }));
  if (options.length === 0) return lockDown(undefined, move);
  return ask(
    {
      title: t("Note.lockDown.title"),
      fields: [
        {
          type: "select",
          name: "which",
          label: t("Part.triggerFail"),
          options: [{ value: "", label: t("Call.noPool") }, ...options],
        },
      ],
      buttons: confirmWith(t("Note.lockDown.title")),
      answer(values) {
        const failing = worldDocument(values.text("which"));
        return lockDown(isChallenge(failing) ? failing : undefined, move);
      },
    },
    from,
  );
}

/** Refuses before a dialog is filled in for nothing. */
const paid =
  (press: Press): Press =>
  (move, from) => {
    if (!move.isPrompted) checkSuspense();
    return press(move, from);
  };

export const BUTTON_GROUPS: Record<keyof Strings["Screen"]["group"], Partial<Record<ButtonKey, Press>>> = {
  suspense: {
    buildUp: askToBuildUp,
    clueIn: ({ label }) => helpForSuspense("clueIn", label),
    foreshadow: ({ label }) => foreshadow("foreshadow", label),
    resolve: ({ label }) => helpForSuspense("resolve", label),
  },
  impact: {
    complicate: (move) => makeGmMove("complicate", move),
    counter: paid(askToCounter),
    hitHard: paid(({ isPrompted, label }, from) => openHitHard(undefined, { isUnprompted: !isPrompted, label }, from)),
    lockDown: paid(askToLockDown),
  },
  vigilance: {
    reveal: ({ label }) => foreshadow("reveal", label),
    hint: ({ label }) => foreshadow("hint", label),
    strike: (move) => makeGmMove("strike", move),
  },
  /** Whatever moves the whole party on in time belongs here. */
  time: {
    startSession: (_, from) => askToPassTime("sessionStart", undefined, from),
    newScene: (_, from) => askToPassTime("newScene", undefined, from),
    rest: (_, from) => askToPassTime("rest", undefined, from),
    refill: (_, from) => askToPassTime("refill", undefined, from),
    downtime: (_, from) => askToPassTime("downtime", undefined, from),
    endSession: (_, from) => askToPassTime("sessionEnd", undefined, from),
    factionTurn: () => factionTurn(),
  },
};

export const isOnOffer = (key: string): boolean => key !== "refill" || passagesOnOffer().includes(key);
