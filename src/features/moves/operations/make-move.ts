import { isCharacter } from "../../../data/actors/character.ts";
import type { Card } from "../../../data/messages/cards.ts";
import { inSlot } from "../../../data/messages/links.ts";
import { perform } from "../../../operations/jobs/job.ts";
import type { RollOrder } from "../../../operations/rolls/roll.ts";
import { diceToLand } from "../../../platform/dice.ts";
import { assertInWorld } from "../../../platform/documents.ts";
import { attempt } from "../../../platform/notices.ts";
import { KeyedQueue } from "../../../platform/queue.ts";
import { Refusal } from "../../../rules/refusal.ts";
import type { Mover } from "../data/figures.ts";
import { allMoves } from "../data/library.ts";
import { awaitedOn, playOn, ROLL_SLOT } from "../data/plays.ts";
import { graftedStat, movesAreOn } from "../data/settings.ts";
import type { Figure } from "../rules/figure.ts";
import { writeFormula } from "../rules/formula.ts";
import { graftedRoll } from "../rules/graft.ts";
import { branchesOf, isRolled, isUsable } from "../rules/inspect.ts";
import { onlyAnswer, rollerAnswers } from "../rules/play.ts";
import type { Move } from "../rules/schema.ts";
import { answerMove } from "./answer-move.ts";
import { checkNumbers, type MoveOrder, type Named, type PreparedMove, prepareMove, tableDice } from "./order.ts";
import { checkChanges, stepsFor } from "./requests.ts";

/** One mover's moves go one at a time, so that two of them never both use the same forward. */
const moving = new KeyedQueue();

/**
 * Posts a move's card, and applies the result if it leaves nothing to choose. A Grimwild character's card waits for an
 * action roll instead, which `graftedOrder` describes.
 */
export async function makeMove(actor: Mover, move: Move, order: MoveOrder = {}): Promise<Card<"move">> {
  if (!movesAreOn()) throw new Refusal("MovesOff");
  assertInWorld(actor);
  if (!actor.isOwner) throw new Refusal("NotAllowed", { name: actor.name });
  if (!isUsable(move.rules)) throw new Refusal("MoveUnusable", { name: move.name });
  checkNumbers(order);

  const card = await moving.run(actor.uuid, () => throwAndPost(actor, prepareMove(actor, move, order), order));
  if (card.system.faces.length > 0) await diceToLand(card.id);
  const play = playOn(card);
  const answer = play && !card.blind && awaitedOn(card, play) === "roller" && onlyAnswer(play);
  // If this is refused, the card keeps a button for it.
  if (answer) await attempt(() => answerMove(card, "roller", answer));
  return card;
}

function checkPossible(prepared: PreparedMove, { link }: MoveOrder): void {
  if (link?.slot && inSlot(link.card, link.slot)) throw new Refusal("AlreadyDone");
  const { rules } = prepared.move;
  const needsSomeone = branchesOf(rules).some((branch) => branch.hold ?? branch.theyChoose ?? branch.reply);
  if (needsSomeone && !prepared.cast.target.name) throw new Refusal("NeedsTarget");
  const play = { ...prepared, result: "use" as const };
  const answer = !isRolled(rules) && onlyAnswer(play);
  if (answer) checkChanges(rollerAnswers(play, answer).changes);
}

const named = ({ id, name }: Figure): Named => ({ id, name });

async function repliesTo({ rules }: Move): Promise<{ key: string; name: string }[]> {
  const keys = branchesOf(rules).flatMap(({ reply }) => reply ?? []);
  const known = keys.length > 0 ? await allMoves() : [];
  return known.filter(({ key }) => keys.includes(key)).map(({ key, name }) => ({ key, name }));
}

async function throwAndPost(actor: Mover, prepared: PreparedMove, order: MoveOrder): Promise<Card<"move">> {
  checkPossible(prepared, order);
  const { move, cast, way, stat, weapon, toggled, bonuses, modifiers } = prepared;
  const { label = "", link } = order;
  const replies = await repliesTo(move);
  const isGrafted = isCharacter(actor) && isRolled(move.rules);
  const dice = isRolled(move.rules) && !isGrafted ? tableDice() : undefined;
  const roll = dice && (await new Roll(writeFormula(dice.formula)).evaluate());
  const faces = roll?.dice[0]?.results.map(({ result, active }) => ({ face: result, isKept: active !== false })) ?? [];

  const usedUp = modifiers
    .filter(({ lasts }) => lasts === "forward")
    .map(({ holder, id }) => ({ to: holder, change: { type: "useUp" as const, id } }));
  const system = {
    title: move.name,
    key: move.key,
    group: move.group,
    rules: move.rules,
    replies,
    way,
    stat: stat ?? ("" as const),
    label,
    unit: named(cast.unit),
    target: named(cast.target),
    allies: cast.allies.map(named),
    enemies: cast.enemies.map(named),
    weapon,
    toggled,
    bonuses,
    faces,
    isGrafted,
    ...(dice && { thresholds: dice.thresholds }),
  };
  const steps = stepsFor(usedUp, { card: "", slot: "" });
  return perform(steps, { type: "move", system, actor, link, rolls: [roll] });
}

/** The ordinary action roll that gives a Grimwild character's move its result. */
export function graftedOrder(card: Card<"move">): RollOrder {
  const { stat, bonuses, title } = card.system;
  return { ...graftedRoll(graftedStat(stat || "power"), bonuses), label: title, link: { card, slot: ROLL_SLOT } };
}
