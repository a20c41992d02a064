/** The moves that a GM makes without a roll to answer: suspense moves, vigilance, and impact moves paid with suspense. */
import { playerCharacters } from "../../data/actors/character.ts";
import { partsOnBoard } from "../../data/board.ts";
import { type ChallengeItem, failHolder } from "../../data/items/challenge.ts";
import type { Card } from "../../data/messages/cards.ts";
import { staysSecretInPlay } from "../../data/secrets.ts";
import { assertGm, assertInWorld, type GameDocument } from "../../platform/documents.ts";
import { edition } from "../../platform/settings.ts";
import { Refusal } from "../../rules/refusal.ts";
import { sparkStep } from "../characters/spark-and-story.ts";
import { note } from "../jobs/note.ts";
import type { Step } from "../jobs/request.ts";
import { mayCounter, refundFor } from "./counter.ts";
import { bringIntoPlay, failStep } from "./gm-requests.ts";
import { priceOfMove, suspenseStep } from "./suspense.ts";

export interface MoveOptions {
  label?: string;
  /** Something has prompted it already, such as an empty timer, so it costs no suspense. */
  isPrompted?: boolean;
}

/** Every player's character takes spark. The GM takes suspense, which in one edition a challenge takes the place of. */
export async function buildUp(challenge?: GameDocument, label = "", also: Step[] = []): Promise<Card<"note">> {
  assertGm();
  if (challenge) assertInWorld(challenge);
  const spark = playerCharacters().map((actor) => sparkStep(actor, null));
  const parts = challenge ? partsOnBoard(challenge) : [];
  const gain = [...(!challenge || edition().buildUpGivesBoth ? [suspenseStep(1)] : []), ...bringIntoPlay(parts)];
  return note("buildUp", [...spark, ...gain, ...also], {
    label: label || (parts.every(staysSecretInPlay) ? "" : challenge?.name),
  });
}

/** Clue In and Resolve each earn a suspense. */
export async function helpForSuspense(move: "clueIn" | "resolve", label = ""): Promise<Card<"note">> {
  assertGm();
  return note(move, [suspenseStep(1)], { label });
}

/** Posts a warning, which stays open until the players deal with it or it lands. */
export async function foreshadow(move: "foreshadow" | "reveal" | "hint", label = ""): Promise<Card<"note">> {
  assertGm();
  return note(move, [], { label });
}

const priceOf = ({ isPrompted }: MoveOptions, mover?: ChallengeItem): Step[] =>
  isPrompted ? [] : [priceOfMove(mover)];

export async function makeGmMove(move: "complicate" | "strike", options: MoveOptions = {}): Promise<Card<"note">> {
  assertGm();
  return note(move, priceOf(options), { label: options.label });
}

export async function lockDown(failing?: ChallengeItem, options: MoveOptions = {}): Promise<Card<"note">> {
  assertGm();
  const { label = "" } = options;
  return note("lockDown", [...priceOf(options, failing), ...(failing ? [failStep(failing)] : [])], {
    about: label ? undefined : failing,
    label: label || (failing && failHolder(failing).system.fail.text),
  });
}

/** Stops a roll's action, or with no roll takes away a permission. */
export async function counter(card?: Card, options: MoveOptions & { refunds?: boolean } = {}): Promise<Card<"note">> {
  assertGm();
  if (card && !mayCounter(card)) throw new Refusal("CannotCounter");
  const refund = card && options.refunds ? refundFor(card) : [];
  return note("counter", [...priceOf(options), ...refund], {
    label: options.label,
    link: card && { card, slot: "counter" },
  });
}
