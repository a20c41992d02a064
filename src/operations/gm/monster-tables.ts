import { findTable } from "../../data/content.ts";
import type { Card } from "../../data/messages/cards.ts";
import { loadRoles, roleCalled } from "../../data/roles.ts";
import { assertGm } from "../../platform/documents.ts";
import { privacyOf } from "../../platform/generation.ts";
import { Refusal } from "../../rules/refusal.ts";
import { perform } from "../jobs/job.ts";

const suggest = (label: string, roll: Roll): Promise<Card<"note">> =>
  perform([], { type: "note", system: { topic: "idea", label }, privacy: privacyOf("gm"), rolls: [roll] });

/** Rolls one of a monster's own tables, which has a result on each line, for the GMs' eyes. */
export async function rollOwnTable(name: string, lines: string): Promise<Card<"note">> {
  assertGm();
  const results = lines.split("\n").flatMap((line) => line.trim() || []);
  if (results.length === 0) throw new Refusal("EmptyTable", { name });
  const roll = await new Roll(`1d${results.length}`).evaluate();
  return suggest(`${name}: ${results[roll.total - 1] ?? ""}`, roll);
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
