import { findTable } from "../../data/tables.ts";
import type { Card } from "../../data/messages/cards.ts";
import { loadRoles, roleCalled } from "../../data/roles.ts";
import { assertGm } from "../../platform/documents.ts";
import { privacyOf } from "../../platform/generation.ts";
import { readTable, tableRows } from "../../rules/monster-table.ts";
import { Refusal } from "../../rules/refusal.ts";
import { checkCount } from "../checks.ts";
import { perform } from "../jobs/job.ts";

const suggest = (label: string, roll: Roll): Promise<Card<"note">> =>
  perform([], { type: "note", system: { topic: "idea", label }, privacy: privacyOf("gm"), rolls: [roll] });

/** Rolls one of a monster's own tables for the GMs' eyes, with a die for each column. */
export async function rollOwnTable(name: string, lines: string, times = 1): Promise<Card<"note">> {
  assertGm();
  const rows = tableRows(lines);
  if (!rows[0]) throw new Refusal("EmptyTable", { name });
  const count = rows[0].length * Math.max(1, times);
  checkCount("pool", count, 1);
  const roll = await new Roll(`${count}d${rows.length}`).evaluate();
  const faces = roll.dice.flatMap(({ results }) => results.map(({ result }) => result));
  const readings = readTable(rows, faces).map((cells) => cells.join(" · "));
  return suggest(`${name}: ${readings.join("; ")}`, roll);
}

/** Rolls what a foe of some role does when the fight turns against it. */
export async function rollReaction(name: string, role: string): Promise<Card<"note">> {
  assertGm();
  const listing = await findTable(roleCalled(await loadRoles(), role)?.system.reactions ?? "");
  const table: unknown = listing && (await fromUuid(listing.uuid));
  if (!(table instanceof RollTable)) throw new Refusal("EmptyTable", { name: role });
  const { roll, results } = await table.roll();
  return suggest(`${name}: ${results.map((result) => result.name).join(", ")}`, roll);
}
