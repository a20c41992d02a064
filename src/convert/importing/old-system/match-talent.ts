/** Which of our talents an old one is. The old ones have no key, and players rename them. */
import { keyFromName } from "../../key-from-name.ts";
import type { Context, OurItem } from "../context.ts";
import { idIn } from "../documents.ts";
import { type Fields, fieldsOf, lineOf, textOf } from "../values.ts";
import { MODULE_TALENTS } from "./module-ids.ts";
import { OLD_TALENTS } from "./talent-ids.ts";

const RESPELLED = new Map([
  ["otherwordly-form", "otherworldly-form"],
  ["arcane-specialty", "specialty-school"],
  ["awakened-mind", "legacy-awakened-mind"],
  // The finished book gives each of these two the other's name.
  ["disturbed-mind", "tumultuous-mind"],
  ["tumultuous-mind", "disturbed-mind"],
]);

/** These take the place of an old talent that the edition lacks, with different rules. */
const SUCCESSORS = new Map([
  ["bardsong", "inspiration"],
  ["hunters-mark", "quarry"],
  ["warsongs", "warcry"],
  ["arcanist", "archivist"],
]);

/** A module for the old system whose talents are the Community Edition's, under their latest names. */
const THIS_EDITIONS_MODULE = "Compendium.grimwild-ce.";

const OLD_NAMES = new Set([...OLD_TALENTS.values(), ...RESPELLED.values()]);

const sameTalent = (oldKey: string, context: Context): OurItem | undefined =>
  context.ours("talent", RESPELLED.get(oldKey) ?? oldKey);

const ourTalent = (oldKey: string, context: Context): OurItem | undefined =>
  sameTalent(oldKey, context) ?? context.ours("talent", SUCCESSORS.get(oldKey) ?? "") ?? context.renamedTalent(oldKey);

export const ourTalentWithId = (id: string | undefined, context: Context): OurItem | undefined =>
  ourTalent(OLD_TALENTS.get(id ?? "") ?? "", context);

export interface Match {
  ours: OurItem;
  isSuccessor: boolean;
  /** The player gave it a name of their own. */
  isRenamed: boolean;
}

export function matchTalent(old: Fields, context: Context): Match | undefined {
  const stats = fieldsOf(old._stats);
  const source = textOf(stats.compendiumSource ?? fieldsOf(fieldsOf(old.flags).core).sourceId);
  const name = keyFromName(lineOf(old.name));
  const byId = OLD_TALENTS.get(idIn(source) ?? "") ?? OLD_TALENTS.get(textOf(old._id));

  // Before 0.2.0, Awaken's id was that of Regrowth, another talent.
  const isEarly = /^0\.[01]\./.test(textOf(stats.systemVersion));
  if (byId === "awaken" && name !== "awaken" && (name === "regrowth" || isEarly)) return undefined;
  if (source.startsWith(THIS_EDITIONS_MODULE)) {
    const key = MODULE_TALENTS.get(idIn(source) ?? "") ?? name;
    const ours = context.ours("talent", key) ?? context.renamedTalent(key);
    if (ours) return { ours, isSuccessor: ours.system.key !== key, isRenamed: name !== key };
  }
  // A talent from any other compendium may be someone's own, under the same name.
  const isForeign = source.startsWith("Compendium.") && !source.startsWith("Compendium.grimwild.");
  const oldKey = byId ?? (OLD_NAMES.has(name) && !isForeign ? name : "");
  const ours = ourTalent(oldKey, context);
  return ours && { ours, isSuccessor: !sameTalent(oldKey, context), isRenamed: name !== oldKey };
}
