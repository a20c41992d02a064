import { Refusal } from "../../rules/refusal.ts";
import { movesAreOn } from "./data/settings.ts";

/** Only a world that has turned the ruleset on ever fetches the rest of it. */
export async function loadMoves(): Promise<typeof import("./index.ts")> {
  if (!movesAreOn()) throw new Refusal("MovesOff");
  return import("./index.ts");
}
