/** The two lines at the top of the board: one for anything in the book's notation, and one for a quick monster. */
import { readMonsterName } from "../../convert/documents/quick-monster.ts";
import { readNotation } from "../../convert/notation/index.ts";
import { partsOf } from "../../data/items/challenge.ts";
import { createDescribed, createMonster } from "../../operations/gm/prepare.ts";
import { rollPool } from "../../operations/pools/roll-pool.ts";
import { startPools } from "../../operations/pools/start-pool.ts";
import { t } from "../../platform/i18n.ts";
import { TIERS } from "../../rules/opposition.ts";
import { Refusal } from "../../rules/refusal.ts";
import { kindFor, poolsTypedAs, refusalOfLine } from "../dialogs/pool-dialogs.ts";
import { ask } from "../windows/ask.ts";
import type { FormValues } from "../windows/form-values.ts";

async function addTyped(values: FormValues): Promise<unknown> {
  const line = values.text("line");
  const hidden = values.isTicked("hidden");
  const throwsFirst = values.button === "roll";
  const { descriptions, problems } = readNotation(line);
  const [first] = descriptions;
  if (!first || problems.length > 0) throw refusalOfLine(line, problems[0]);
  if (first.kind === "pool" || first.kind === "linkedPools") {
    const pools = await poolsTypedAs(line);
    return startPools(pools, { kind: kindFor(line, pools, values), hidden, throwsFirst });
  }
  const created = await createDescribed(descriptions, { inPlay: true, hidden });
  const [part] = created.flatMap((each) => (each instanceof Actor ? partsOf(each) : []));
  return part && throwsFirst && rollPool(part.uuid);
}

async function makeMonster(values: FormValues): Promise<unknown> {
  const typed = values.text("name");
  const rank = { tier: values.oneOf("tier", TIERS) ?? "tough", role: values.text("role") };
  const hidden = values.isTicked("hidden");
  const [reading, other] = readMonsterName(typed);
  if (!reading) throw new Refusal("NotAMonsterName", { text: typed });
  if (!other) return createMonster({ ...reading, ...rank }, hidden);
  return ask({
    title: t("Monster.make"),
    hint: t("Monster.countOrName", { text: typed }),
    buttons: [
      { value: "count", label: t("Monster.asCount", { count: reading.count ?? 0, name: reading.name }) },
      { value: "name", label: t("Monster.asName", { name: other.name }) },
    ],
    answer: ({ button }) => createMonster({ ...(button === "name" ? other : reading), ...rank }, hidden),
  });
}

/** By the `data-entry` of each form. */
export const QUICK_ENTRIES: Record<string, (values: FormValues) => Promise<unknown>> = {
  pool: addTyped,
  monster: makeMonster,
};
