/** Hand edits on the Talents tab. A path is an item's id, a tracker's key and, for one of several pools, its id. */
import type { CharacterActor } from "../../data/actors/character.ts";
import { checkCount } from "../../operations/checks.ts";
import { editTalent } from "../../operations/talents/hand-edits.ts";
import { randomId } from "../../platform/ids.ts";
import { DIE_SIDES } from "../../rules/dice/faces.ts";
import { setTracker, trackersOf, type TrackerView } from "../../rules/talents/index.ts";

type Edit = (tracker: TrackerView, poolId: string | undefined) => Parameters<typeof setTracker>[3];

function editTracker(actor: CharacterActor, path: string, edit: Edit): Promise<void> {
  const [id = "", key = "", poolId] = path.split(".");
  const { level } = actor.system;
  return editTalent(actor, id, (talent) => {
    const tracker = trackersOf(talent, level).find((view) => view.key === key);
    if (tracker) setTracker(talent, key, level, edit(tracker, poolId));
  });
}

export function setTrackerValue(actor: CharacterActor, path: string, value: number): Promise<void> {
  checkCount("tracker", value);
  return editTracker(actor, path, ({ pools }, id) =>
    id ? pools.map((pool) => (pool.id === id ? { ...pool, value } : pool)) : value,
  );
}

export function setFaces(actor: CharacterActor, path: string, typed: string): Promise<void> {
  const faces = typed.split(/[\s,]+/).filter(Boolean);
  for (const face of faces) checkCount("face", /^\d+$/.test(face) ? Number(face) : `"${face}"`, 1, DIE_SIDES);
  return editTracker(actor, path, () => faces.map(Number));
}

export const addNamedPool = (actor: CharacterActor, path: string, name: string): Promise<void> =>
  editTracker(actor, path, ({ pools, max }) => (name ? [...pools, { id: randomId(), name, value: max }] : pools));

export const removeNamedPool = (actor: CharacterActor, path: string): Promise<void> =>
  editTracker(actor, path, ({ pools }, id) => pools.filter((pool) => pool.id !== id));

export const setFreePush = (actor: CharacterActor, id: string, isFree: boolean): Promise<void> =>
  editTalent(actor, id, ({ state }) => (state.freePushUsed = !isFree));
