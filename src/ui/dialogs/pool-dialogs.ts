import { openPools } from "../../data/pools.ts";
import type { Link } from "../../operations/jobs/post.ts";
import { rollPool } from "../../operations/pools/roll-pool.ts";
import { type NewPool, startPools } from "../../operations/pools/start-pool.ts";
import { t } from "../../platform/i18n.ts";
import { POOL_KINDS, type PoolKind } from "../../rules/dice/pool.ts";
import { Refusal } from "../../rules/refusal.ts";
import { ask, confirmWith } from "../windows/ask.ts";
import { optionsOf, poolLabel } from "../wording.ts";

export async function poolsTypedAs(line: string): Promise<NewPool[]> {
  const { readPoolLine } = await import("../../convert/notation/read.ts");
  const reading = readPoolLine(line);
  if ("problem" in reading) throw new Refusal("NotAPool", { text: line });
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
        value: "pressure",
        options: optionsOf(POOL_KINDS, (kind) => `PoolKind.${kind}`),
      },
      { type: "checkbox", name: "sideBySide", label: t("Pool.sideBySide") },
      { type: "checkbox", name: "hidden", label: t("Challenge.hidden") },
    ],
    buttons: [
      { value: "start", label: t("Pool.startOnly") },
      { value: "roll", label: t("Pool.startAndRoll") },
    ],
    async answer(values) {
      const kind: PoolKind | undefined = values.oneOf("kind", POOL_KINDS);
      const options = { kind, inSequence: !values.isTicked("sideBySide"), hidden: values.isTicked("hidden"), link };
      await startPools(await poolsTypedAs(values.text("line")), { ...options, throwsFirst: values.button === "roll" });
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
