import type { RollCommand } from "../../convert/dice-shorthand.ts";
import { myCharacters } from "../../data/actors/character.ts";
import type { Card } from "../../data/messages/cards.ts";
import { actingCharacter, selectedActors } from "../../data/tokens.ts";
import { THORN_SOURCES } from "../../rules/dice/record.ts";
import { checkCount } from "../checks.ts";
import { rollLoosePool } from "../pools/roll-pool.ts";
import { roll } from "./roll.ts";

function typedCount(what: "dice" | "thorns", typed: string, min: number): number {
  checkCount(what, /^\+?\d+$/.test(typed) ? Number(typed) : typed, min);
  return Number(typed);
}

/** Rolls exactly the dice and thorns that were typed, for the selected character or the user's own. */
export async function rollShorthand({ shorthand, mode, flavor }: RollCommand): Promise<Card | undefined> {
  const dice = typedCount("dice", shorthand.dice, 1);
  if (shorthand.type === "pool") return rollLoosePool(dice, flavor, mode);

  const thorns = typedCount("thorns", shorthand.thorns, 0);
  const actor = actingCharacter();
  const isGuess =
    myCharacters().length > 1 && ![game.user.character, ...selectedActors()].some((each) => each === actor);
  const roller = isGuess ? undefined : actor;
  return roll(roller, { kind: "action", dice, thorns, ignored: THORN_SOURCES, setups: [], label: flavor, mode });
}
