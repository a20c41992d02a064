import { movesAreOn } from "../../platform/move-settings.ts";

/** The moves ruleset's part of ending a session. While the ruleset is off it does nothing, and loads nothing. */
export async function endSessionForMoves(): Promise<void> {
  if (movesAreOn()) await (await import("./end-session.ts")).endMovesSession();
}
