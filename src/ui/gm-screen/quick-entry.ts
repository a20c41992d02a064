/** The two lines at the top of the board: one for anything in the book's notation, and one for a quick monster. */
import { readMonsterName } from "../../convert/documents/quick-monster.ts";
import { readNotation } from "../../convert/notation/index.ts";
import { partsOf } from "../../data/board.ts";
import { createDescribed, createMonster } from "../../operations/gm/prepare.ts";
import { rollPool } from "../../operations/pools/roll-pool.ts";
import { startPools } from "../../operations/pools/start-pool.ts";
import { POOL_KINDS } from "../../rules/dice/pool.ts";
import { TIERS } from "../../rules/opposition.ts";
import { Refusal } from "../../rules/refusal.ts";
import { poolsTypedAs } from "../dialogs/pool-dialogs.ts";
import type { FormValues } from "../windows/form-values.ts";

async function addTyped(values: FormValues): Promise<unknown> {
  const line = values.text("line");
  const hidden = values.isTicked("hidden");
  const throwsFirst = values.button === "roll";
  const { descriptions, problems } = readNotation(line);
  const [first] = descriptions;
  if (!first || problems.length > 0) throw new Refusal("NotAPool", { text: line });
  if (first.kind === "pool" || first.kind === "linkedPools")
    return startPools(await poolsTypedAs(line), { kind: values.oneOf("kind", POOL_KINDS), hidden, throwsFirst });
  const created = await createDescribed(descriptions, { inPlay: true, hidden });
  const [part] = created.flatMap((each) => (each instanceof Actor ? partsOf(each) : []));
  return part && throwsFirst && rollPool(part.uuid);
}

/** By the `data-entry` of each form. */
export const QUICK_ENTRIES: Record<string, (values: FormValues) => Promise<unknown>> = {
  pool: addTyped,
  monster: (values) =>
    createMonster({
      ...readMonsterName(values.text("name")),
      tier: values.oneOf("tier", TIERS) ?? "tough",
      role: values.text("role"),
    }),
};
