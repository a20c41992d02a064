import type { Card } from "../../../data/messages/cards.ts";
import { roll } from "../../../operations/rolls/roll.ts";
import { crucibleCalled, drawAll } from "../../../operations/tables/drawing.ts";
import { checkCount } from "../../../operations/checks.ts";

const CRUCIBLE = "gm-crucible";

/** A story roll says how well things stand, and the GM's crucible says in what way. One undo takes back both. */
export async function askOracle(question: string, dice: number): Promise<Card<"roll"> | undefined> {
  checkCount("dice", dice, 1);
  const crucible = await crucibleCalled(CRUCIBLE);
  const { draws, rolls } = await drawAll(crucible);
  const words = { steps: [], draft: { type: "crucible" as const, system: { name: crucible.name, draws }, rolls } };
  return roll(undefined, { kind: "story", dice, label: question, parts: [words] });
}
