import { type CharacterActor, characterAt, myCharacters } from "../../data/actors/character.ts";
import type { Card } from "../../data/messages/cards.ts";
import { inSlot, isUndone, linkedTo } from "../../data/messages/links.ts";
import { answerSlot, answersTo } from "../../data/messages/results.ts";
import { assertGm, updatePaths } from "../../platform/documents.ts";
import type { Stakes } from "../../rules/character/stakes.ts";
import { usesStat } from "../../rules/dice/record.ts";
import type { RollOrder } from "./roll.ts";

/** The characters that this user can still answer a call with. */
export function answerableBy(call: Card<"call">): CharacterActor[] {
  const { targets, kind, verdict } = call.system;
  const isClosed = linkedTo(call).some(
    ({ type, system }) => type !== "roll" && type !== "assist" && system.slot !== "",
  );
  if (verdict || isUndone(call) || (isClosed && (kind === "quarrel" || kind === "montage"))) return [];
  const named = targets.flatMap(({ uuid }) => characterAt(uuid) ?? []).filter((actor) => actor.isOwner);
  const joiners = targets.length === 0 || kind === "quarrel" ? myCharacters() : [];
  const assisting = answersTo(call).flatMap((answer) => linkedTo(answer, "assist").map(({ system }) => system.actor));
  const pledged = linkedTo(call, "assist").map(({ system }) => system.actor);
  const helpers = kind === "quarrel" ? [...pledged, ...assisting] : pledged;
  return [...new Set([...named, ...joiners])].filter(
    ({ uuid }) => !inSlot(call, answerSlot(uuid)) && !helpers.includes(uuid),
  );
}

/** The roll that answers a call, before the player's own choices. */
export function orderFor(call: Card<"call">, actor: CharacterActor): RollOrder {
  const { kind, stat, label, stakes, pool, threat, tags, dice, thorns, namedThorns } = call.system;
  return {
    ...{ kind, label, stakes, threat, tags, thorns, namedThorns },
    ...(usesStat(kind) ? { stat: stat || null } : { dice }),
    // A montage rolls its pool once, for the whole group, from the call.
    pool: kind === "montage" ? "" : pool,
    link: { card: call, slot: answerSlot(actor.uuid) },
  };
}

/** Changes the stakes of the rolls that have not been made yet. */
export async function changeStakes(call: Card<"call">, stakes: Stakes): Promise<void> {
  assertGm();
  await updatePaths(call, { "system.stakes": stakes });
}
