import type { GameEvent } from "../events.ts";
import { allowances, choicesOf, restoreEntries } from "./choices.ts";
import type { Reset } from "./schema.ts";
import type { Bearer } from "./talent.ts";
import { readTracker, titleOf, trackerChanged, trackersOf } from "./trackers.ts";

function without<Entry>(entries: Record<string, Entry>, lapses: (key: string) => boolean): Record<string, Entry> {
  return Object.fromEntries(Object.entries(entries).filter(([key]) => !lapses(key)));
}

/**
 * Refills talents when a scene ends or a session starts. A session's reset includes a scene's, serves for downtime
 * too, and brings story up to the allowance, so call it after the character's own `startSession`. A long rest refills
 * only what waits for one.
 */
export function resetTalents(bearer: Bearer, span: Exclude<Reset, "never">): GameEvent[] {
  const lapses = (reset?: Reset) => reset === span || (reset === "scene" && span === "session");
  const events = bearer.talents.flatMap((talent): GameEvent[] => {
    const { rules, state } = talent;
    const before = trackersOf(talent, bearer.level);
    state.trackers &&= without(state.trackers, (key) => lapses(rules.trackers?.[key]?.reset));
    state.choices &&= without(state.choices, (key) => lapses(rules.choices?.[key]?.reset));
    state.burnt &&= without(state.burnt, (key) => lapses(rules.choices?.[key]?.reset));
    state.answered &&= state.answered.filter(
      (key) => span === "longRest" || (span === "scene" && rules.offers?.[key]?.when === "session"),
    );
    if (span === "session") state.freePushUsed &&= false;
    const restored = choicesOf(talent, bearer.level).flatMap(({ key, restores }) =>
      lapses(restores) ? restoreEntries(talent, key) : [],
    );
    const refilled = before.flatMap((view) => {
      const to = readTracker(talent, view.key, bearer.level)?.value ?? 0;
      return trackerChanged(titleOf(view.label, view.name), view, view.value, to);
    });
    return [...refilled, ...restored];
  });

  const { story } = allowances(bearer);
  if (span !== "session" || bearer.character.story.value === story) return events;
  bearer.character.story.value = story;
  return [...events, { type: "storyReset", to: story }];
}
