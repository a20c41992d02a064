import { counterAt, type Slot } from "../rules/talents/index.ts";
import type { CharacterActor } from "./actors/character.ts";
import type { PoolRef, StoredPool } from "./pools.ts";
import { ownerOf } from "./talents.ts";

/** A talent's pool is stored only once it has changed, so it has no fixed path and is set through the engine. */
export interface TalentPool extends StoredPool {
  resize(draft: { system: unknown }, dice: number): void;
}

export const isTalentPool = (pool: StoredPool): pool is TalentPool => "resize" in pool;

export const talentPoolRef = (actor: CharacterActor, { talent, tracker, pool }: Slot): PoolRef =>
  `${actor.uuid}#${["talent", talent, tracker, ...(pool ? [pool] : [])].join(".")}`;

export function talentPool(actor: CharacterActor, place: string): TalentPool | undefined {
  const [, talent = "", tracker = "", pool] = place.split(".");
  const slot = { talent, tracker, pool };
  const counter = counterAt(ownerOf(actor), slot);
  if (counter?.kind !== "pool") return undefined;
  return {
    ref: talentPoolRef(actor, slot),
    document: actor,
    name: counter.label,
    kind: "power",
    dice: counter.value,
    path: "",
    inPlay: true,
    hidden: false,
    emptied: () => [],
    resize: (draft, dice) => void counterAt(ownerOf(actor, draft), slot)?.store(dice),
  };
}
