/** Adding a character's paths, talents and other items, making their choices, and removing them. */
import type { CharacterActor } from "../../data/actors/character.ts";
import { loadContent } from "../../data/content.ts";
import { isPath } from "../../data/items/path.ts";
import { bearerOf, breachesBy, draftOf, isPlayed } from "../../data/talents.ts";
import { updatePaths } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { derivedId } from "../../platform/ids.ts";
import { warn } from "../../platform/notices.ts";
import { barredPaths, edition } from "../../platform/settings.ts";
import { belongsTo } from "../../rules/editions.ts";
import { talentsToAdd, unshift } from "../../rules/talents/index.ts";
import { changesBetween, updateOf } from "../jobs/changes.ts";
import { setEntriesOn } from "./hand-edits.ts";

/** A copy for a character. It keeps its trackers and choices, but no form or loan from whoever had it before. */
export function copyToCarry(item: Item.Implementation, lent = false): Item.CreateData {
  const data = {
    ...item.toObject(),
    _id: null,
    folder: null,
    ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE },
  };
  if (item.pack) foundry.utils.setProperty(data, "_stats.compendiumSource", item.uuid);
  if (isPlayed(item)) {
    const { trackers, choices, extraEntries, burnt } = draftOf(item).state;
    const state = {
      trackers,
      choices,
      ...(extraEntries && { extraEntries }),
      ...(burnt && { burnt }),
      ...(lent && { lent }),
    };
    foundry.utils.setProperty(data, "system.state", state);
  }
  return data;
}

async function findTalent(key: string): Promise<Item.Implementation | undefined> {
  const talent = await loadContent("talent", key);
  if (!talent) warn(t("Talents.notFound", { key }));
  return talent;
}

export const nextItemSort = (actor: Actor.Implementation): number =>
  Math.max(0, ...actor.items.map(({ sort }) => sort)) + CONST.SORT_INTEGER_DENSITY;

export async function createItems(actor: CharacterActor, data: Item.CreateData[]): Promise<Item.Implementation[]> {
  const first = nextItemSort(actor);
  const sorted = data.map((item, place) => ({ ...item, sort: first + place * CONST.SORT_INTEGER_DENSITY }));
  return actor.createEmbeddedDocuments("Item", sorted, { keepId: data.every(({ _id }) => _id) });
}

/** Gives a character an item. A path brings its core talent. A broken rule is a warning, never a refusal. */
export async function addItem(
  actor: CharacterActor,
  item: Item.Implementation,
): Promise<Item.Implementation | undefined> {
  const before = breachesBy(actor);
  const coreKey = isPath(item) && actor.system.level > 0 ? item.system.core : "";
  const lacksCore = coreKey && !bearerOf(actor).talents.some(({ key, state }) => key === coreKey && !state.lent);
  const core = lacksCore ? await findTalent(coreKey) : undefined;
  const [added] = await createItems(actor, [copyToCarry(item), ...(core ? [copyToCarry(core)] : [])]);
  for (const breach of breachesBy(actor)) if (!before.includes(breach)) warn(t(`Talents.breach.${breach}`));
  if (!belongsTo(foundry.utils.getProperty(item, "system.editions") as string[] | undefined, edition()))
    warn(t("Edition.otherEdition", { name: item.name }));
  if (isPath(item) && barredPaths().includes(item.system.key)) warn(t("Edition.barred", { name: item.name }));
  await addLentTalents(actor);
  return added;
}

/** Fetches the talents that a form or a choice names. They stay after the loan ends, so that their uses stay spent. */
export async function addLentTalents(actor: CharacterActor): Promise<void> {
  const found: Item.CreateData[] = [];
  for (const key of talentsToAdd(bearerOf(actor))) {
    const talent = await findTalent(key);
    if (talent) found.push({ ...copyToCarry(talent, true), _id: derivedId(actor.uuid, "lent", key) });
  }
  const missing = found.filter(({ _id }) => typeof _id === "string" && !actor.items.has(_id));
  if (missing.length > 0) await createItems(actor, missing);
}

export async function setChoice(actor: CharacterActor, id: string, key: string, entries: string[]): Promise<void> {
  const item: unknown = actor.items.get(id);
  if (isPlayed(item)) await setEntriesOn(item, key, entries);
  await addLentTalents(actor);
}

/** A talent that holds a form takes the form's stats with it. */
export async function removeItem(actor: CharacterActor, item: Item.Implementation): Promise<void> {
  const bearer = bearerOf(actor);
  const holdsForm = bearer.talents.some(({ id, state }) => id === item.id && state.form);
  if (!(await item.delete()) || !holdsForm) return;
  unshift(bearer);
  await updatePaths(actor, updateOf(changesBetween(actor.system.toObject(), bearer.character, "system")));
}
