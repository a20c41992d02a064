/** Making the GM's documents, and moving them on and off the board. */
import { type GmSource, toDocuments } from "../../convert/documents/index.ts";
import { monsterOf, type QuickMonster } from "../../convert/documents/quick-monster.ts";
import type { Description } from "../../convert/notation/index.ts";
import { partsOf } from "../../data/board.ts";
import { type ChallengeItem, isChallenge } from "../../data/items/challenge.ts";
import { loadRoles, roleCalled } from "../../data/roles.ts";
import { assertGm, type GameDocument, updatePaths } from "../../platform/documents.ts";
import { randomId } from "../../platform/ids.ts";
import { Refusal } from "../../platform/refusal.ts";
import { TIERS } from "../../rules/opposition.ts";
import { checkCount, checkNamed, checkOneOf } from "../checks.ts";

export interface Placing {
  inPlay?: boolean;
  hidden?: boolean;
}

async function create(sources: GmSource[], placing: Placing): Promise<GameDocument[]> {
  assertGm();
  const items = sources.filter((source) => source.type === "challenge");
  const actors = sources.filter((source) => source.type !== "challenge");
  // A faction's goals have their own place on the board already.
  const parts = actors.flatMap((actor) => (actor.type === "faction" ? [] : actor.items));
  for (const { system } of [...items, ...parts]) Object.assign(system, placing);

  if (actors.length > 0) await Actor.createDocuments(actors as unknown as Actor.CreateData[], { keepId: true });
  if (items.length > 0) await Item.createDocuments(items as unknown as Item.CreateData[], { keepId: true });
  return sources.map(({ _id, name }) => {
    const stored = game.actors.get(_id) ?? game.items.get(_id);
    if (!stored) throw new Refusal("NotStored", { name });
    return stored;
  });
}

export const createDescribed = (descriptions: readonly Description[], placing: Placing = {}): Promise<GameDocument[]> =>
  create(toDocuments(descriptions, randomId), placing);

/** Makes a monster with its role's traits and moves, and puts it in play. */
export async function createMonster(order: QuickMonster): Promise<GameDocument[]> {
  checkNamed(order.name);
  checkOneOf(order.tier, TIERS);
  checkCount("pool", order.dice ?? 1, 1);
  const role = roleCalled(await loadRoles(), order.role);
  const { traits = {}, moves = {} } = role?.system.toObject() ?? {};
  const source = monsterOf(order, { traits, moves }, randomId);
  return create([{ ...source, img: role?.img ?? source.img }], { inPlay: true });
}

/** Gives a part that has no traits or moves those of a role. */
export async function applyRole(part: ChallengeItem, name: string): Promise<void> {
  const role = roleCalled(await loadRoles(), name)?.system.toObject();
  if (role) await updatePaths(part, { "system.traits": role.traits, "system.moves": role.moves });
}

/** Sets the same values on one challenge, or on every part of an actor. */
export async function changeParts(
  target: GameDocument,
  changesFor: (part: ChallengeItem) => Record<string, unknown>,
): Promise<void> {
  if (isChallenge(target)) await updatePaths(target, changesFor(target));
  else if (target instanceof Actor) {
    const updates = partsOf(target).map((part) => ({ _id: part.id, ...changesFor(part) }));
    await target.updateEmbeddedDocuments("Item", updates);
  }
}

export async function setInPlay(target: GameDocument, inPlay: boolean): Promise<void> {
  assertGm();
  await changeParts(target, () => ({ "system.inPlay": inPlay }));
}

/** Puts dice, heads and suspense back as they started. */
export const refill = (target: GameDocument): Promise<void> =>
  changeParts(target, ({ system: { pool, heads, suspense, fail } }) => ({
    "system.pool.value": pool.max,
    "system.heads.value": heads.max,
    "system.suspense.value": suspense.max,
    "system.fail.pool.value": fail.pool.max,
    "system.failed": false,
  }));
