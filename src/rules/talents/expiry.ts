import type { GameEvent } from "../events.ts";
import { choicesOf } from "./choices.ts";
import type { Bearer } from "./talent.ts";
import { trackersOf } from "./trackers.ts";

/** Ends what was gathered for one session: its choices, kept faces and named pools. Nothing is refilled. */
export function expireTalents({ talents, level }: Bearer): GameEvent[] {
  return talents.flatMap((talent) => {
    const chosen = choicesOf(talent, level).filter(({ reset, entries }) => reset === "session" && entries.length > 0);
    const kept = trackersOf(talent, level).filter(
      ({ reset, faces, pools }) => reset === "session" && faces.length + pools.length > 0,
    );
    for (const { key } of chosen) Reflect.deleteProperty(talent.state.choices ?? {}, key);
    for (const { key } of kept) Reflect.deleteProperty(talent.state.trackers ?? {}, key);
    return [...chosen, ...kept].map(({ label }): GameEvent => ({ type: "expired", label }));
  });
}
