import { counterAt, type Slot } from "../rules/talents/index.ts";
import type { CharacterActor } from "./actors/character.ts";
import type { PoolRef, StoredPool } from "./pools.ts";
import { bearerOf } from "./talents.ts";

export const talentPoolRef = (actor: CharacterActor, { talent, tracker, pool }: Slot): PoolRef =>
  `${actor.uuid}#${["talent", talent, tracker, ...(pool ? [pool] : [])].join(".")}`;

export function talentPool(actor: CharacterActor, [talent = "", tracker = "", pool]: string[]): StoredPool | undefined {
  const slot = { talent, tracker, pool };
  const counter = counterAt(bearerOf(actor), slot);
  if (counter?.kind !== "pool") return undefined;
  return {
    ref: talentPoolRef(actor, slot),
    document: actor,
    name: counter.label,
    kind: "power",
    dice: counter.value,
    inPlay: true,
    hidden: false,
    isSecret: false,
    emptied: () => [],
    counterIn: (draft) => counterAt(bearerOf(actor, draft), slot),
  };
}
