/** Everything that follows from a move's card. Each is a card of its own, linked to the first. */
import type { Card } from "../../../data/messages/cards.ts";
import { isUndone } from "../../../data/messages/links.ts";
import { perform } from "../../../operations/jobs/job.ts";
import { note } from "../../../operations/jobs/note.ts";
import { assertGm } from "../../../platform/documents.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { answerOn, awaitedOn, FATE_SLOT, nextSpendSlot, playOn, speaksFor, voiceOf } from "../data/plays.ts";
import { stepsFor } from "./requests.ts";
import * as engine from "../rules/play.ts";

function playFor(card: Card<"move">, chooser: engine.Chooser): engine.Play {
  const play = playOn(card);
  if (!play || isUndone(card)) throw new Refusal("CardGone");
  if (!speaksFor(game.user, play.cast[chooser])) throw new Refusal("NotAllowed", { name: play.cast[chooser].name });
  return play;
}

function post(
  card: Card<"move">,
  play: engine.Play,
  answer: { slot: string; picks: string[] } & engine.Consequences,
): Promise<Card<"moveAnswer">> {
  const { slot, changes, blows } = answer;
  const { move, cast } = play;
  const picks = answer.picks.map((key) => ({ key, label: move.rules.options?.[key]?.label ?? "" }));
  const byHand = changes.flatMap(({ to, change }) =>
    to.kind === "stranger" && change.type === "modifier"
      ? { name: to.name, amount: change.modifier.amount, label: change.modifier.label }
      : [],
  );
  return perform(stepsFor(changes, { card: card.id, slot }), {
    type: "moveAnswer",
    system: { title: move.name, picks, blows, byHand },
    actor: voiceOf(slot === "target" ? cast.target : cast.roller),
    link: { card, slot },
  });
}

/** Takes exactly as many options as the result allows, and applies them with whatever else the move does. */
export async function answerMove(
  card: Card<"move">,
  chooser: engine.Chooser,
  answer: engine.Answer,
): Promise<Card<"moveAnswer">> {
  const play = playFor(card, chooser);
  if (awaitedOn(card, play) !== chooser) throw new Refusal("AlreadyDone");
  const rollerPicks = answerOn(card, "roller")?.system.picks.map(({ key }) => key) ?? [];
  const consequences =
    chooser === "roller" ? engine.rollerAnswers(play, answer) : engine.targetAnswers(play, answer, rollerPicks);
  return post(card, play, { slot: chooser, picks: answer.picks, ...consequences });
}

export async function spendHold(card: Card<"move">, option: string): Promise<Card<"moveAnswer">> {
  const play = playFor(card, "roller");
  const consequences = engine.spendHold(play, option);
  return post(card, play, { slot: nextSpendSlot(card), picks: [option], ...consequences });
}

export async function letFateIntervene(card: Card<"move">, label = ""): Promise<Card<"note">> {
  assertGm();
  return note("fate", [], { label, link: { card, slot: FATE_SLOT } });
}
