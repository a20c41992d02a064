import { DIE_SIDES, THORN_SIDES } from "../rules/dice/faces.ts";

export interface Throw {
  roll: Roll.Evaluated<Roll>;
  dice: number[];
  thorns: number[];
}

/** Throws ordinary d6s and d8s, so that physical and 3D dice work. With physical dice it waits for a person. */
export async function throwDice(dice: number, thorns = 0): Promise<Throw> {
  const formula = thorns > 0 ? `${dice}d${DIE_SIDES} + ${thorns}d${THORN_SIDES}` : `${dice}d${DIE_SIDES}`;
  const roll = await new Roll(formula).evaluate();
  const [dieFaces = [], thornFaces = []] = roll.dice.map((term) => term.results.map(({ result }) => result));
  return { roll, dice: dieFaces, thorns: thornFaces };
}

interface DiceSoNice {
  waitFor3DAnimationByMessageID(messageId: string): Promise<unknown>;
}

const diceSoNice = (): DiceSoNice | undefined => (game as { dice3d?: DiceSoNice }).dice3d;

export const diceAreAnimated = (): boolean => diceSoNice() !== undefined;

const LONGEST_ANIMATION_MS = 15_000;

/** Waits until Dice So Nice has shown a message's dice. A module that fails or hangs never holds up play. */
export async function diceToLand(messageId: string): Promise<void> {
  const animation = diceSoNice()?.waitFor3DAnimationByMessageID(messageId);
  if (!animation) return;
  await new Promise((resolve) => {
    setTimeout(resolve, LONGEST_ANIMATION_MS);
    animation.then(resolve, resolve);
  });
}
