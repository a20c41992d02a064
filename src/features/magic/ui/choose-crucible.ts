import type { Indexed } from "../../../data/content.ts";
import { crucibleOfOne, findCrucible, listCrucibles, tableListing } from "../../../data/tables.ts";
import { rollCrucible } from "../operations/crucibles.ts";
import { t } from "../../../platform/i18n.ts";
import { ask, confirmWith } from "../../../ui/windows/ask.ts";

let lastRolled = "";

/** Asks which crucible or table to roll, from all that this user may see. */
export async function chooseCrucible(): Promise<void> {
  const options = (await listCrucibles()).map(({ key, name }) => ({ value: key, label: name }));
  await ask({
    title: t("Crucible.choose"),
    hint: t("Term.crucible"),
    fields: [{ type: "select", name: "key", label: t("Crucible.which"), value: lastRolled, options }],
    buttons: confirmWith(t("Roll.roll")),
    answer: (values) => rollCrucible((lastRolled = values.text("key"))),
  });
}

/** Rolls this very table, with the others of its crucible if it is in one. */
export async function rollTableAt(uuid: string): Promise<unknown> {
  const table = tableListing((await fromUuid(uuid)) as Indexed);
  const whole = table.flags.crucible && (await findCrucible(table.flags.crucible.key));
  const tables = whole?.tables.map((each) => (each.key === table.key ? table : each));
  return rollCrucible(whole && tables ? { ...whole, tables } : crucibleOfOne(table));
}
