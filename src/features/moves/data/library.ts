/** Finds moves: an actor's own, and those in the world and its compendiums. */
import { readMoveRules } from "../rules/check.ts";
import type { Move } from "../rules/schema.ts";
import { COMMON_GROUPS } from "../rules/words.ts";
import { indexed, keyOf } from "../../../data/content.ts";
import { isHero } from "./actors.ts";
import { isMove, type MoveItem } from "./move.ts";

export interface KnownMove extends Move {
  uuid: string;
  /** The way that its owner has settled on, or blank. */
  way: string;
}

type Stored = Pick<MoveItem, "_id" | "uuid" | "name"> & {
  system: Pick<MoveItem["system"], "key" | "group" | "rules"> & { way?: string };
};

export function moveOf(item: Stored): KnownMove {
  const { uuid, name, system } = item;
  return {
    uuid,
    name,
    key: keyOf(item),
    group: system.group,
    rules: readMoveRules(system.rules).rules,
    way: system.way ?? "",
  };
}

export const ownMoves = (actor: Actor.Implementation): KnownMove[] =>
  (actor.items.contents as unknown[]).filter(isMove).map(moveOf);

const firstOfEachKey = (moves: KnownMove[]): KnownMove[] =>
  [...new Map(moves.toReversed().map((move) => [move.key, move])).values()].sort((a, b) =>
    a.name.localeCompare(b.name),
  );

export async function allMoves(): Promise<KnownMove[]> {
  const items = await indexed("Item", ["system.key", "system.group", "system.rules"]);
  return firstOfEachKey(items.filter(({ type }) => type === "move").map((item) => moveOf(item as Stored)));
}

/** An actor's own moves, and for a hero the common ones too. Their own copy of a move takes its place. */
export async function movesOf(actor: Actor.Implementation): Promise<KnownMove[]> {
  const common = isHero(actor) ? (await allMoves()).filter(({ group }) => COMMON_GROUPS.includes(group)) : [];
  return firstOfEachKey([...ownMoves(actor), ...common]);
}
