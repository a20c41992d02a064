/** Works out a character's copy of a path or a talent in another edition. What the player did with it stays. */
import type { PathItem } from "../../data/items/path.ts";
import type { TalentItem } from "../../data/items/talent.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { isSameJson } from "../../rules/json.ts";
import { readRules, type TalentState } from "../../rules/talents/index.ts";
import { amountAt } from "../../rules/talents/talent.ts";

export type VersionedItem = PathItem | TalentItem;

interface Authored {
  key: string;
  description: string;
  rules?: Record<string, unknown>;
}

/** The parts of an item that a switch rewrites. */
export type Version = Pick<VersionedItem, "name" | "type"> & {
  _id: string;
  img: string | null;
  system: Authored & { state?: TalentState; notes?: string };
  flags: { [SYSTEM_ID]: { otherEdition: string } };
  _stats: { compendiumSource: string | null };
};

/** What a copy was before a switch, where its edition's compendium could not bring that back. */
interface Remembered {
  authored: Authored;
  compendiumSource: string | null;
  /** The trackers that held more than the new rules allow. */
  cut: Record<string, { from: number; to: number }>;
}

export function versionOf(item: VersionedItem): Version {
  const { name, type, img, _stats } = item;
  const system = item.toObject().system as Version["system"];
  // It is stored as text, since Foundry would merge an object with the one before it.
  const otherEdition = foundry.utils.getProperty(item, `flags.${SYSTEM_ID}.otherEdition`) as string | undefined;
  return {
    ...{ _id: item.id ?? "", name, type, img, system },
    flags: { [SYSTEM_ID]: { otherEdition: otherEdition ?? "" } },
    _stats: { compendiumSource: _stats.compendiumSource },
  };
}

const PLAYERS_OWN = ["state", "notes"];

const authoredIn = (item: VersionedItem): Authored =>
  Object.fromEntries(
    Object.entries(versionOf(item).system).filter(([field]) => !PLAYERS_OWN.includes(field)),
  ) as unknown as Authored;

export function isEdited(copy: VersionedItem, origin: VersionedItem): boolean {
  const [own, listed] = [authoredIn(copy), authoredIn(origin)];
  return own.description !== listed.description || !isSameJson(own.rules ?? {}, listed.rules ?? {});
}

/** Gives back what an earlier switch cut from a tracker that has not been used since, and cuts what no longer fits. */
function fitTrackers(
  { trackers = {} }: TalentState,
  { rules }: Authored,
  level: number,
  earlier: Remembered["cut"],
): Remembered["cut"] {
  const cut: Remembered["cut"] = {};
  const known = readRules(rules).rules.trackers ?? {};
  for (const [key, from] of Object.entries(trackers)) {
    const [tracker, before] = [known[key], earlier[key]];
    if (before?.to === from) trackers[key] = before.from;
    else if (tracker && typeof from === "number" && from > amountAt(tracker.max, level)) {
      const to = amountAt(tracker.max, level);
      trackers[key] = to;
      cut[key] = { from, to };
    }
  }
  return cut;
}

/** A name or a picture of the player's own stays. `origin` is the copy's entry in the edition that it is leaving. */
export function versionAfter(
  copy: VersionedItem,
  origin: VersionedItem | undefined,
  target: VersionedItem,
  level: number,
): Version {
  const version = versionOf(copy);
  const { state, notes } = version.system;
  const stored = JSON.parse(version.flags[SYSTEM_ID].otherEdition || "null") as Remembered | null;
  const earlier = stored?.authored.key === target.system.key ? stored : undefined;
  const authored = earlier?.authored ?? authoredIn(target);
  const sourceOf = ({ pack, uuid }: VersionedItem): string | null => (pack ? uuid : null);

  const remembered: Remembered = {
    authored: authoredIn(copy),
    compendiumSource: version._stats.compendiumSource,
    cut: state ? fitTrackers(state, authored, level, earlier?.cut ?? {}) : {},
  };
  const isAsListed =
    origin && isSameJson(remembered, { authored: authoredIn(origin), compendiumSource: sourceOf(origin), cut: {} });
  return {
    ...version,
    name: copy.name === origin?.name ? target.name : copy.name,
    img: copy.img === origin?.img ? target.img : copy.img,
    system: { ...authored, ...(state && { state, notes }) },
    flags: { [SYSTEM_ID]: { otherEdition: isAsListed ? "" : JSON.stringify(remembered) } },
    _stats: { compendiumSource: earlier ? earlier.compendiumSource : sourceOf(target) },
  };
}
