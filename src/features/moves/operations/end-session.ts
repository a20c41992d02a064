import { isHero } from "../data/actors.ts";
import { allParticipants, figureOf, type Participant } from "../data/figures.ts";
import { movesOf } from "../data/library.ts";
import { hasTemporary } from "../rules/changes.ts";
import { type Consequences, onlyAnswer, rollerAnswers } from "../rules/play.ts";
import type { Step } from "../../../operations/jobs/request.ts";
import { stepsFor } from "./requests.ts";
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

/** `absent` lists the uuids of the characters who missed the session, and so keep what they have. */
export async function sessionEndSteps(absent: readonly string[]): Promise<Step[]> {
  const present = allParticipants().filter(({ uuid }) => !absent.includes(uuid));
  const changes = await Promise.all(present.map(changesAtEnd));
  return stepsFor(changes.flat(), { card: "", slot: "" });
}
