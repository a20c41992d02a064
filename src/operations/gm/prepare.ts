/** Making the GM's documents. */
import { toDocuments } from "../../convert/documents/index.ts";
import { monsterOf, type QuickMonster } from "../../convert/documents/quick-monster.ts";
import type { GmSource } from "../../convert/documents/sources.ts";
import type { Description } from "../../convert/notation/descriptions.ts";
import { isOpposition } from "../../data/actors/opposition.ts";
import type { ChallengeItem } from "../../data/items/challenge.ts";
import { loadRoles, roleCalled } from "../../data/roles.ts";
import { assertGm, type GameDocument, updatePaths } from "../../platform/documents.ts";
import { randomId } from "../../platform/ids.ts";
import { TIERS } from "../../rules/opposition.ts";
import { Refusal } from "../../rules/refusal.ts";
import { checkCount, checkNamed, checkOneOf } from "../checks.ts";
import { ownFolder } from "../folders.ts";
import { startKit } from "./kits.ts";

export interface Placing {
  inPlay?: boolean;
  hidden?: boolean;
}

export async function create(sources: GmSource[], placing: Placing): Promise<GameDocument[]> {
  assertGm();
  const items = sources.filter((source) => source.type === "challenge");
  const actors = sources.filter((source) => source.type !== "challenge");
  // A faction's goals have their own place on the board already, and a kit is started once it is stored.
  const parts = actors.flatMap((actor) => (actor.type === "faction" || actor.type === "kit" ? [] : actor.items));
  for (const { system } of [...items, ...parts])
    Object.assign(system, placing, { hidden: system.hidden || placing.hidden === true });

  for (const source of sources) {
    const folder =
      source.type === "challenge"
        ? ownFolder("Item", "pools")
        : ownFolder("Actor", source.type === "faction" ? "factions" : source.type === "kit" ? "kits" : "foes");
    Object.assign(source, { folder: await folder });
  }
  if (actors.length > 0) await Actor.createDocuments(actors as unknown as Actor.CreateData[], { keepId: true });
  if (items.length > 0) await Item.createDocuments(items as unknown as Item.CreateData[], { keepId: true });
  return sources.map(({ _id, name }) => {
    const stored = game.actors.get(_id) ?? game.items.get(_id);
    if (!stored) throw new Refusal("NotStored", { name });
    return stored;
  });
}

export async function createDescribed(
  descriptions: readonly Description[],
  placing: Placing = {},
): Promise<GameDocument[]> {
  const created = await create(toDocuments(descriptions, randomId), placing);
  for (const each of created) if (placing.inPlay && isOpposition(each, "kit")) await startKit(each);
  return created;
}

/** Makes a monster with its role's traits and moves, and puts it in play. */
export async function createMonster(order: QuickMonster, hidden = false): Promise<GameDocument[]> {
  checkNamed(order.name);
  checkOneOf(order.tier, TIERS);
  checkCount("pool", order.dice ?? 1, 1);
  checkCount("heads", order.count ?? 1, 1, Infinity);
  const role = roleCalled(await loadRoles(), order.role);
  const { traits = {}, moves = {} } = role?.system.toObject() ?? {};
  const source = monsterOf(order, { traits, moves }, randomId);
  return create([{ ...source, img: role?.img ?? source.img }], { inPlay: true, hidden });
}

/** Gives a part that has no traits or moves those of a role. */
export async function applyRole(part: ChallengeItem, name: string): Promise<void> {
  const role = roleCalled(await loadRoles(), name)?.system.toObject();
  if (role) await updatePaths(part, { "system.traits": role.traits, "system.moves": role.moves });
}
