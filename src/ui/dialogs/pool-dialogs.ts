import type { Problem } from "../../convert/notation/problems.ts";
import { houseRules } from "../../data/house-rules.ts";
import { openPools } from "../../data/pools.ts";
import type { Link } from "../../operations/jobs/post.ts";
import { rollPool } from "../../operations/pools/roll-pool.ts";
import { type NewPool, startPools } from "../../operations/pools/start-pool.ts";
import { t } from "../../platform/i18n.ts";
import { POOL_KINDS, type PoolKind } from "../../rules/dice/pool.ts";
import { Refusal } from "../../rules/refusal.ts";
import { ask, confirmWith } from "../windows/ask.ts";
import { FormValues } from "../windows/form-values.ts";
import { type Option, optionsOf, poolLabel } from "../wording.ts";

export const kindOptions = (): Option[] => [
  { value: "", label: t("Pool.usualKind") },
  ...optionsOf(POOL_KINDS, (kind) => `PoolKind.${kind}`),
];

/** The book writes a challenge's head with a bar, as in `6d | Ogre`. */
const CHALLENGE_HEAD = /^(\s*\d+d)\s*\|/i;

/** Unless the GM says, a challenge or linked pools are a task to be worn down, and any other pool is pressure. */
export const kindFor = (line: string, pools: readonly NewPool[], values: FormValues): PoolKind =>
  values.oneOf("kind", POOL_KINDS) ?? (pools.length > 1 || CHALLENGE_HEAD.test(line) ? "task" : "pressure");

export function refusalOfLine(text: string, problem?: Problem): Refusal {
  if (!problem || !("limit" in problem)) return new Refusal("NotAPool", { text });
  return new Refusal("UnreadLine", {
    line: 1,
    reason: t(`Notation.problem.${problem.code}`, { limit: problem.limit }),
  });
}

export async function poolsTypedAs(line: string): Promise<NewPool[]> {
  const { readPoolLine } = await import("../../convert/notation/read.ts");
  const reading = readPoolLine(line.replace(CHALLENGE_HEAD, "$1 "));
  if ("problem" in reading) throw refusalOfLine(line, reading.problem);
  const { pool } = reading;
  return pool.kind === "pool" ? [pool] : pool.pools.map(({ dice, name }) => ({ dice, name: name || pool.name }));
}

export function askToStartPool(link?: Link): Promise<void> {
  return ask({
    title: t("Pool.start"),
    hint: t("Pool.startHint"),
    fields: [
      { type: "text", name: "line", label: t("Pool.line"), placeholder: t("Pool.example") },
      {
        type: "select",
        name: "kind",
        label: t("Pool.kind"),
        options: kindOptions(),
      },
      { type: "checkbox", name: "sideBySide", label: t("Pool.sideBySide") },
      { type: "checkbox", name: "isHidden", label: t("Challenge.hidden") },
      ...(houseRules().hasTickPools ? [{ type: "checkbox" as const, name: "ticks", label: t("Part.ticks") }] : []),
    ],
    buttons: [
      { value: "start", label: t("Pool.startOnly") },
      { value: "roll", label: t("Pool.startAndRoll") },
    ],
    async answer(values) {
      const pools = await poolsTypedAs(values.text("line"));
      const kind = kindFor(values.text("line"), pools, values);
      const options = { kind, inSequence: !values.isTicked("sideBySide"), hidden: values.isTicked("isHidden"), link };
      await startPools(pools, { ...options, ticks: values.isTicked("ticks"), throwsFirst: values.button === "roll" });
    },
  });
}

export async function askToRollPool(link?: Link, dropFirst = 0): Promise<void> {
  const options = openPools().map((pool) => ({ value: pool.ref, label: poolLabel(pool) }));
  if (options.length === 0) throw new Refusal("NoPools");
  return ask({
    title: t("Pool.rollAny"),
    fields: [
      { type: "select", name: "pool", label: t("Pool.which"), options },
      { type: "number", name: "dropFirst", label: t("Pool.dropFirst"), value: dropFirst },
    ],
    buttons: confirmWith(t("Roll.roll")),
    answer: (values) => rollPool(values.text("pool"), { link, dropFirst: values.number("dropFirst") }),
  });
}
