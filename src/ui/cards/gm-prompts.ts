/** What a card asks a GM alone. A player never fetches it. */
import type { Card } from "../../data/messages/cards.ts";
import type { Resolution } from "../../data/messages/results.ts";
import type { Prompt } from "./view.ts";

async function ifGm(
  ask: (prompts: typeof import("./prompts/for-gm.ts")) => Prompt[] | Promise<Prompt[]>,
): Promise<Prompt[]> {
  return game.user.isGM ? ask(await import("./prompts/for-gm.ts")) : [];
}

export const troubleFor = (resolution: Resolution): Promise<Prompt[]> => ifGm((gm) => gm.troublePrompts(resolution));

export const movesOn = (card: Card): Promise<Prompt[]> => ifGm((gm) => gm.gmPrompts(card));

export const campaignOn = (card: Card): Promise<Prompt[]> => ifGm((gm) => gm.campaignPrompts(card));
