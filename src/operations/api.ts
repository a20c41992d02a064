/** `game.system.api`: what macros and modules call. Nothing here opens a dialog, and a refusal rejects the promise. */
import { isChallenge } from "../data/items/challenge.ts";
import type { Card } from "../data/messages/cards.ts";
import { assertInWorld } from "../platform/documents.ts";
import type { Consequence } from "../rules/character/damage.ts";
import { type Stat, STAT_HARMS, type StatHarm, STATS } from "../rules/character/stats.ts";
import { Refusal } from "../rules/refusal.ts";
import { inflict } from "./characters/damage.ts";
import { checkOneOf, checkOwnCharacter } from "./checks.ts";
import { downtime, endSession, newScene, rest, startSession } from "./gm/scenes-and-sessions.ts";
import { rollPool } from "./pools/roll-pool.ts";
import { roll } from "./rolls/roll.ts";

export const api = {
  async roll(
    actor: unknown,
    options: { stat?: Stat; thorns?: number; spark?: number } = {},
  ): Promise<Card<"roll"> | undefined> {
    checkOwnCharacter(actor);
    return roll(actor, { kind: "action", stat: options.stat, thorns: options.thorns, spark: options.spark });
  },

  async inflict(actor: unknown, { mark, harm }: { mark?: Stat; harm?: StatHarm } = {}): Promise<Card<"note">> {
    checkOwnCharacter(actor);
    if (mark === undefined && harm === undefined) throw new Refusal("NothingChosen");
    const consequences: Consequence[] = [];
    if (mark !== undefined) {
      checkOneOf(mark, STATS);
      consequences.push({ type: "mark", stat: mark });
    }
    if (harm !== undefined) {
      checkOneOf(harm, STAT_HARMS);
      consequences.push({ type: "harm", harm });
    }
    return inflict(actor, consequences);
  },

  async rollPool(challenge: unknown): Promise<Card<"pool"> | undefined> {
    if (!isChallenge(challenge)) throw new Refusal("NotAChallenge");
    assertInWorld(challenge);
    return rollPool(challenge.uuid);
  },

  startSession,
  newScene,
  rest,
  downtime,
  endSession,
};
