/** `game.system.api`: what macros and modules call. Nothing here opens a dialog, and a refusal rejects the promise. */
import { isChallenge } from "../data/items/challenge.ts";
import type { Card } from "../data/messages/cards.ts";
import { assertGm, assertInWorld } from "../platform/documents.ts";
import type { Consequence } from "../rules/character/damage.ts";
import { type Stat, STAT_HARMS, type StatHarm, STATS } from "../rules/character/stats.ts";
import { Refusal } from "../rules/refusal.ts";
import type { Passage } from "./campaign/time-requests.ts";
import { inflict } from "./characters/damage.ts";
import { checkArgument, checkOneOf, checkOptions, checkOwnCharacter } from "./checks.ts";
import type { PassageOptions } from "./gm/scenes-and-sessions.ts";
import { rollPool } from "./pools/roll-pool.ts";
import { roll } from "./rolls/roll.ts";

const passing =
  (passage: Passage) =>
  async (options: PassageOptions = {}): Promise<Card<"note">> => {
    assertGm();
    checkOptions(options, { actors: "list", cured: "list", first: "switch", bonus: "switch" });
    for (const id of options.cured ?? []) checkArgument("cured", id, "text");
    return (await import("./gm/scenes-and-sessions.ts")).passTime(passage, {
      ...options,
      ...(options.actors && { actors: [...new Set(options.actors)] }),
    });
  };

export const api = {
  async roll(
    actor: unknown,
    options: { stat?: Stat; thorns?: number; spark?: number } = {},
  ): Promise<Card<"roll"> | undefined> {
    checkOwnCharacter(actor);
    checkOptions(options);
    return roll(actor, { kind: "action", stat: options.stat, thorns: options.thorns, spark: options.spark });
  },

  async inflict(actor: unknown, options: { mark?: Stat; harm?: StatHarm } = {}): Promise<Card<"note">> {
    checkOwnCharacter(actor);
    checkOptions(options);
    const { mark, harm } = options;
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

  startSession: passing("sessionStart"),
  newScene: passing("newScene"),
  rest: passing("rest"),
  downtime: passing("downtime"),
  endSession: passing("sessionEnd"),
};
