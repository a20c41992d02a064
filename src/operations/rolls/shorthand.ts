import type { RollCommand } from "../../convert/dice-shorthand.ts";
import { myCharacters } from "../../data/actors/character.ts";
import type { Card } from "../../data/messages/cards.ts";
import { THORN_SOURCES } from "../../rules/dice/record.ts";
import { checkCount } from "../checks.ts";
import { rollLoosePool } from "../pools/roll-pool.ts";
import { roll } from "./roll.ts";

function typedCount(what: "dice" | "thorns", typed: string, min: number): number {
  checkCount(what, /^\+?\d+$/.test(typed) ? Number(typed) : `"${typed}"`, min);
  return Number(typed);
}

/** Rolls exactly the dice and thorns that were typed, for the user's own character if they have one. */
export async function rollShorthand({ shorthand, mode, flavor }: RollCommand): Promise<Card | undefined> {
  const dice = typedCount("dice", shorthand.dice, 1);
  if (shorthand.type === "pool") return rollLoosePool(dice, flavor, mode);

  const thorns = typedCount("thorns", shorthand.thorns, 0);
  const [actor, ...others] = myCharacters();
  const roller = others.length === 0 || actor === game.user.character ? actor : undefined;
  return roll(roller, { kind: "action", dice, thorns, ignored: THORN_SOURCES, setups: [], label: flavor, mode });
}
