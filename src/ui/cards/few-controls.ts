/** Keeps a card that has much to offer from offering it all at once. Nothing is lost: it moves one press further. */
import type { Prompt, Row } from "./view.ts";

const hasFold = ({ rows }: Prompt): boolean => rows.some(({ isFolded }) => isFolded);

/** A text box hides its buttons until something is typed. */
const controlsInRow = ({ box, buttons, isFolded }: Row): number => (isFolded ? 0 : box ? 1 : buttons.length);

export function controlsIn(prompts: readonly Prompt[]): number {
  const countOf = (prompt: Prompt): number =>
    prompt.isFolded && prompt.heading
      ? 1
      : prompt.rows.reduce((sum, row) => sum + controlsInRow(row), Number(hasFold(prompt)));
  return prompts.reduce((sum, prompt) => sum + countOf(prompt), 0);
}

/** Changes the prompts in place, if one of them has a fold. Side questions fold first, and then the spare buttons. */
export function fitControls(prompts: readonly Prompt[], room: number): void {
  const main = prompts.find((prompt) => !prompt.isFolded && hasFold(prompt));
  if (!main) return;
  for (const other of prompts.filter((prompt) => prompt !== main && prompt.heading))
    if (controlsIn(prompts) > room) other.isFolded = true;

  const sparesIn = ({ buttons, isFolded }: Row) => (isFolded ? [] : buttons.filter(({ isSpare }) => isSpare));
  const moved: Row = { buttons: [], isFolded: true };
  while (controlsIn(prompts) > room) {
    const [fullest] = main.rows.toSorted((a, b) => sparesIn(b).length - sparesIn(a).length);
    const spare = fullest && sparesIn(fullest).at(-1);
    if (!spare) break;
    fullest.buttons = fullest.buttons.filter((button) => button !== spare);
    moved.buttons.unshift(spare);
  }
  main.rows = [...main.rows, moved].filter((row) => row.buttons.length > 0);
}
