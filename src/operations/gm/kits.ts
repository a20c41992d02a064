/** Starting a story kit, putting it away and resetting it. The `kits` feature loads these requests for a writer. */
import * as v from "valibot";
import { isOpposition, type OppositionActor } from "../../data/actors/opposition.ts";
import { isInPlay } from "../../data/board.ts";
import { type ChallengeItem, partsOf } from "../../data/items/challenge.ts";
import type { Card } from "../../data/messages/cards.ts";
import { assertGm, assertInWorld } from "../../platform/documents.ts";
import { derivedId } from "../../platform/ids.ts";
import { KIT_STATES, type KitContent } from "../../rules/kit.ts";
import { Refusal, refuse } from "../../rules/refusal.ts";
import { ownFolder } from "../folders.ts";
import { note } from "../jobs/note.ts";
import type { Link } from "../jobs/post.ts";
import { defineRequest, type Step } from "../jobs/request.ts";
import { bringIntoPlay, defineChallengeRequest } from "./gm-requests.ts";

export type KitActor = OppositionActor<"kit">;

const stateStep = defineRequest({
  name: "kits.changeState",
  payload: v.object({ state: v.picklist(KIT_STATES), putAway: v.array(v.string()) }),
  apply(draft, { state, putAway }, { store }) {
    if (!isOpposition(store.document, "kit")) throw new Refusal("BadRequest");
    const kit = draft.system as KitContent;
    if (kit.state === state && state !== "ready") throw new Refusal("AlreadyDone");
    Object.assign(kit, { state, putAway });
    if (state === "ready")
      for (const setup of Object.values(kit.setups)) Object.assign(setup, { picked: "", otherPicked: "" });
    return [];
  },
});

const outOfPlayStep = defineChallengeRequest("kits.takeOutOfPlay", (system) => {
  system.inPlay = false;
  return [];
});

const refillStep = defineChallengeRequest("kits.refill", (system) => {
  for (const count of [system.pool, system.heads, system.suspense, system.fail.pool]) count.value = count.max;
  Object.assign(system, { failed: false, hasRepeated: false, inPlay: false });
  return [];
});

export const isRunning = (kit: KitActor): boolean => kit.system.state === "running" || partsOf(kit).some(isInPlay);

/** The world's copy of a compendium's kit, which is made the first time that it is wanted. */
async function inWorld(kit: KitActor): Promise<KitActor> {
  if (!kit.pack) return kit;
  const _id = derivedId(kit.uuid);
  const source = { ...kit.toObject(), _id, folder: await ownFolder("Actor", "kits") };
  const copy: unknown = game.actors.get(_id) ?? (await Actor.create(source as Actor.CreateData, { keepId: true }));
  return isOpposition(copy, "kit") ? copy : refuse("NotStored", { name: kit.name });
}

/** A kit starts with its pressure pools, and goes on with whatever was in play when it was put away. */
function openingParts(kit: KitActor): ChallengeItem[] {
  const { state, putAway } = kit.system;
  return partsOf(kit).filter(({ id, system }) =>
    state === "putAway" ? putAway.includes(id ?? "") : system.kind !== "task" && !system.section,
  );
}

/** A kit's name can give its secret away, so its cards are for the GMs. */
function tell(topic: "kitStarted" | "kitPutAway" | "kitReset", kit: KitActor, steps: Step[]): Promise<Card<"note">> {
  assertGm();
  assertInWorld(kit);
  return note(topic, steps, { label: kit.name, forGmsOnly: true });
}

export async function startKit(wanted: KitActor): Promise<Card<"note">> {
  assertGm();
  const kit = await inWorld(wanted);
  return tell("kitStarted", kit, [
    stateStep(kit.uuid, { state: "running", putAway: [] }),
    ...bringIntoPlay(openingParts(kit)),
  ]);
}

function puttingAway(kit: KitActor): Step[] {
  if (!isRunning(kit)) throw new Refusal("AlreadyDone");
  const parts = partsOf(kit).filter(isInPlay);
  const putAway = parts.map(({ id }) => id ?? "");
  // A part can be brought back in by itself, while the kit is put away.
  const opening = kit.system.state === "putAway" ? [stateStep(kit.uuid, { state: "running", putAway: [] })] : [];
  return [...opening, stateStep(kit.uuid, { state: "putAway", putAway }), ...parts.map(outOfPlayStep)];
}

export const putKitAway = async (kit: KitActor): Promise<Card<"note">> => tell("kitPutAway", kit, puttingAway(kit));

/** Tells the table that the story is over, in answer to the card of a pool that ends it. */
export async function endKit(kit: KitActor, link: Link): Promise<Card<"note">> {
  assertGm();
  return note("kitEnded", puttingAway(kit), { link });
}

/** Fills every pool, clears the ticks and takes it all out of play, for another table. */
export const resetKit = async (kit: KitActor): Promise<Card<"note">> =>
  tell("kitReset", kit, [stateStep(kit.uuid, { state: "ready", putAway: [] }), ...partsOf(kit).map(refillStep)]);
