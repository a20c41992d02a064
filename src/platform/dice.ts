import { DIE_SIDES, THORN_SIDES } from "../rules/dice/faces.ts";
import { pause } from "./queue.ts";

export interface Throw {
  roll: Roll.Evaluated<Roll>;
  dice: number[];
  thorns: number[];
}

/** How Dice So Nice draws a thorn, whatever dice the roller has chosen. */
const THORN_APPEARANCE = {
  colorset: "custom",
  foreground: "#f6efdd",
  background: "#4a1052",
  outline: "#1c0620",
  edge: "#1c0620",
  texture: "none",
};

/** Throws ordinary d6s and d8s, so that physical and 3D dice work. With physical dice it waits for a person. */
export async function throwDice(dice: number, thorns = 0): Promise<Throw> {
  const formula = thorns > 0 ? `${dice}d${DIE_SIDES} + ${thorns}d${THORN_SIDES}` : `${dice}d${DIE_SIDES}`;
  const roll = await new Roll(formula).evaluate();
  const [, thornTerm] = roll.dice;
  if (thornTerm) Object.assign(thornTerm.options, { appearance: THORN_APPEARANCE });
  const [dieFaces = [], thornFaces = []] = roll.dice.map((term) => term.results.map(({ result }) => result));
  return { roll, dice: dieFaces, thorns: thornFaces };
}

/** One die of any size, for a table. */
export async function throwDie(sides: number): Promise<{ roll: Throw["roll"]; face: number }> {
  const roll = await new Roll(`1d${sides}`).evaluate();
  return { roll, face: roll.total };
}

interface DiceSoNice {
  waitFor3DAnimationByMessageID(messageId: string): Promise<unknown>;
}

const diceSoNice = (): DiceSoNice | undefined => (game as { dice3d?: DiceSoNice }).dice3d;

export const diceAreAnimated = (): boolean => diceSoNice() !== undefined;

const LONGEST_ANIMATION_MS = 15_000;

/** The module never reports on a message that it is not animating, such as one that is hidden or has landed already. */
const isAnimating = (messageId: string): boolean =>
  Boolean(foundry.utils.getProperty(game.messages.get(messageId) ?? {}, "_dice3danimating"));

/** Waits until Dice So Nice has shown a message's dice. A module that fails or hangs never holds up play. */
export async function diceToLand(messageId: string): Promise<void> {
  if (!diceAreAnimated()) return;
  // The module may hear of a new message after the system does.
  await pause(0);
  if (!isAnimating(messageId)) return;
  await new Promise((resolve) => {
    setTimeout(resolve, LONGEST_ANIMATION_MS);
    diceSoNice()?.waitFor3DAnimationByMessageID(messageId).then(resolve, resolve);
  });
}

let diceInTheAir: Promise<unknown> = Promise.resolve();

/** What would give a result away waits for this, while Dice So Nice is still showing dice. */
export const diceLanded = (): Promise<unknown> => diceInTheAir;

export function waitForDice(messageId: string): void {
  diceInTheAir = Promise.all([diceInTheAir, diceToLand(messageId)]).then(() => undefined);
}
