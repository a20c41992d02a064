import type { Card } from "../../data/messages/cards.ts";
import { isHero } from "../../data/moves/actors.ts";
import { allParticipants, figureOf, type Participant } from "../../data/moves/figures.ts";
import { movesOf } from "../../data/moves/library.ts";
import { assertGm } from "../../platform/documents.ts";
import { hasTemporary } from "../../rules/moves/changes.ts";
import { type Consequences, onlyAnswer, rollerAnswers } from "../../rules/moves/play.ts";
import { note } from "../requests/note.ts";
import type { Step } from "../requests/request.ts";
import { stepsFor } from "./booking.ts";
import { prepareMove } from "./order.ts";

/** A player's hero makes each move that is marked for the session's end. Everyone else just loses what is temporary. */
async function changesAtEnd(actor: Participant): Promise<Consequences["changes"]> {
  if (!isHero(actor) || !actor.hasPlayerOwner) {
    const to = figureOf(actor);
    return hasTemporary(to.sheet) ? [{ to, change: { type: "clearTemporary" } }] : [];
  }
  return (await movesOf(actor))
    .filter(({ rules }) => rules.atSessionEnd)
    .flatMap((move) => {
      const play = { ...prepareMove(actor, move, {}), result: "use" as const };
      const answer = onlyAnswer(play);
      return answer ? rollerAnswers(play, answer).changes : [];
    });
}

async function sessionEndSteps(): Promise<Step[]> {
  const changes = await Promise.all(allParticipants().map(changesAtEnd));
  return stepsFor(changes.flat(), { card: "", slot: "" });
}

/** This is a job of its own, since a job changes each sheet once and Grimwild's own end of session changes some too. */
export async function endMovesSession(): Promise<Card<"note"> | undefined> {
  assertGm();
  const steps = await sessionEndSteps();
  return steps.length > 0 ? note("movesSessionEnd", steps) : undefined;
}
