import type { LinkedPools, Pool } from "./descriptions.ts";
import type { DiceLine } from "./dice-line.ts";
import { ARROW, pattern } from "./marks.ts";

const WITH_FATE = pattern(`^(.+?)${ARROW}(.+)$`);

export function toPool({ name, pools }: DiceLine): Pool | LinkedPools {
  if (pools.length > 1) return { kind: "linkedPools", name, pools };
  const [, condition, fate] = WITH_FATE.exec(name) ?? [];
  const pool = { kind: "pool", dice: pools[0].dice, name } as const;
  return condition && fate ? { ...pool, name: condition.trim(), fate: fate.trim() } : pool;
}
