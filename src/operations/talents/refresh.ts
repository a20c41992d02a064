/** Brings a character's copy of a talent up to date with the one that it was copied from. */
import { loadContent } from "../../data/content.ts";
import { isTalent, type TalentItem } from "../../data/items/talent.ts";
import { updatePaths } from "../../platform/documents.ts";
import { replacement } from "../../platform/generation.ts";
import { Refusal } from "../../rules/refusal.ts";
import { changesBetween } from "../jobs/changes.ts";

/** The entry that it came from or, if that has gone or it came from the world, whichever has its key. */
export async function originalOf(talent: TalentItem): Promise<TalentItem> {
  const source = talent._stats.compendiumSource;
  const entry: unknown = source?.startsWith("Compendium.") && (await fromUuid(source));
  const original = isTalent(entry) ? entry : await loadContent("talent", talent.system.key);
  if (!original) throw new Refusal("NoOriginal", { name: talent.name });
  return original;
}

/** What the author wrote, as against what the player did. */
function authored(talent: TalentItem) {
  const { description, path, core, barred, rules } = talent.system.toObject();
  return { description, path, core, barred, rules };
}

/** Where two talents differ: `description`, `path`, `core`, `barred`, `rules.grants`, or an entry such as `rules.offers.cast`. */
export function differencesBetween(copy: TalentItem, original: TalentItem): string[] {
  const comparable = (talent: TalentItem): object => {
    const { rules, ...rest } = authored(talent);
    return { ...rest, rules: { trackers: {}, choices: {}, offers: {}, grants: {}, ...rules } };
  };
  const places = changesBetween(comparable(copy), comparable(original)).map(({ path }) =>
    path.split(".", path.startsWith("rules.grants") ? 2 : 3).join("."),
  );
  return [...new Set(places)];
}

/** The name, the picture, the notes and the state are the player's, and stay. */
export function refreshTalent(copy: TalentItem, original: TalentItem): Promise<boolean> {
  const { description, path, core, barred, rules } = authored(original);
  return updatePaths(copy, {
    "system.description": description,
    "system.path": path,
    "system.core": core,
    "system.barred": barred,
    ...replacement("system.rules", rules),
  });
}
