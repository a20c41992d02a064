/** Building works on the character itself, and stores only what differs, so there is never a draft to lose. */
import type { CharacterActor } from "../../data/actors/character.ts";
import { keyOf } from "../../data/content.ts";
import { houseRules } from "../../data/house-rules.ts";
import { isPath } from "../../data/items/path.ts";
import { isTalent } from "../../data/items/talent.ts";
import { updatePaths } from "../../platform/documents.ts";
import { deletion } from "../../platform/generation.ts";
import { randomId } from "../../platform/ids.ts";
import { KeyedQueue } from "../../platform/queue.ts";
import { levelFor, xpForLevel } from "../../rules/character/level.ts";
import { type Blueprint, type Catalogue, type Entry, entryIn } from "../../rules/creation/blueprint.ts";
import { characterSource, type ItemSource } from "../../rules/creation/source.ts";
import { isSameJson } from "../../rules/json.ts";
import { nextSort } from "../../rules/keyed-list.ts";
import { checkOwnCharacter } from "../checks.ts";
import { changesBetween, updateOf } from "../jobs/changes.ts";
import { createItems, removeItem } from "../talents/items.ts";
import { blueprintOf, firstBonds, ownArcs } from "./blueprint-of.ts";
import { catalogueFor, type Content } from "./catalogue.ts";
import { PUT_ASIDE, putAsideOn } from "./put-aside.ts";

/** Changes a blueprint in place. */
export type Revision = (blueprint: Blueprint, catalogue: Catalogue & Content) => unknown;

type Update = Record<string, unknown>;

const building = new KeyedQueue();

const identityOf = ({ type, system }: ItemSource): string => [type, system.key, system.state?.lent === true].join();

const itemFor = (actor: CharacterActor, source: ItemSource): Item.Implementation | undefined =>
  actor.items.contents.find(
    (item) =>
      item.type === source.type &&
      keyOf(item) === source.system.key &&
      Boolean(isTalent(item) && item.system.state.lent) === Boolean(source.system.state?.lent),
  );

/** Whether a talent or a path holds something that taking the listed one again would not bring back. */
function isIrreplaceable(item: Item.Implementation, { talents, paths }: Content): boolean {
  if (!isTalent(item) && !isPath(item)) return false;
  const written = ({ name, system }: Entry<{ description: string; rules?: unknown }>) => [
    name,
    system.description,
    system.rules,
  ];
  const listed = isTalent(item) ? entryIn(talents, keyOf(item)) : entryIn(paths, keyOf(item));
  if (!listed || !isSameJson(written(listed), written(item))) return true;
  return isTalent(item) && (item.system.notes !== "" || Object.keys(item.system.state.trackers ?? {}).length > 0);
}

/** A talent's choices are put aside when it goes, and are its own again when it comes back. */
function choiceUpdates(actor: CharacterActor, dropped: Item.Implementation[], items: ItemSource[]): Update[] {
  const held = items.flatMap(({ type, system }) => (type === "talent" ? system.key : []));
  const returned = Object.keys(putAsideOn(actor).talents ?? {}).filter((key) => held.includes(key));
  const gone = dropped.filter(isTalent).filter((item) => !held.includes(keyOf(item)));
  return [
    ...returned.map((key) => deletion(`${PUT_ASIDE}.talents.${key}`)),
    ...gone.map((item) => {
      const { choices = {}, extraEntries = {} } = item.system.state;
      const isBlank = Object.values(choices).flat().length === 0;
      return isBlank ? {} : { [`${PUT_ASIDE}.talents.${keyOf(item)}`]: { choices, extraEntries } };
    }),
  ];
}

/** A level starts at its least XP, unless the character had more when they were last moved off it. */
function levelUpdate(actor: CharacterActor, level: number): Update {
  const { xp, level: left } = actor.system;
  if (level === left) return {};
  const { pace } = houseRules();
  const had = putAsideOn(actor).xp?.[level] ?? 0;
  return {
    "system.xp": levelFor(had, pace) === level ? had : xpForLevel(level, pace),
    [`${PUT_ASIDE}.xp.${left}`]: xp,
  };
}

/** Group arcs and past ones are no part of a blueprint, and stay. */
function arcUpdates(actor: CharacterActor, arcs: string[]): Update[] {
  const held = ownArcs(actor);
  const sort = nextSort(actor.system.arcs);
  return [
    ...held.filter(({ text }) => !arcs.includes(text)).map(({ id }) => deletion(`system.arcs.${id}`)),
    ...arcs
      .filter((text) => !held.some((arc) => arc.text === text))
      .map((text, place) => ({
        [`system.arcs.${randomId()}`]: { text, isGroup: false, resolved: false, sort: sort + place },
      })),
  ];
}

function bondUpdates(actor: CharacterActor, bonds: Blueprint["bonds"]): Update[] {
  const byActor = firstBonds(actor);
  const sort = nextSort(actor.system.bonds);
  return bonds.map((bond, place) => {
    const held = byActor.get(bond.actor);
    if ((held?.text ?? "") === bond.text) return {};
    if (!held) return { [`system.bonds.${randomId()}`]: { ...bond, sort: sort + place } };
    return bond.text ? { [`system.bonds.${held.id}.text`]: bond.text } : deletion(`system.bonds.${held.id}`);
  });
}

const pathPicture = (items: ItemSource[]): string | undefined =>
  items.find(({ type }) => type === "path")?.img ?? undefined;

/** A character wears their path's picture until they have their own. */
function pictureFor({ img }: CharacterActor, oldItems: ItemSource[], items: ItemSource[]): string | null {
  const [was, is] = [pathPicture(oldItems), pathPicture(items)];
  return is && is !== was && (img === was || img === CONST.DEFAULT_TOKEN) ? is : img;
}

/**
 * Revises a character's choices. If that would remove a talent or a path that has been edited or played, it changes
 * nothing and gives their names, unless `mayLose` is set.
 */
export function revise(
  actor: CharacterActor,
  content: Content,
  revision: Revision,
  mayLose = false,
): Promise<string[]> {
  return building.run(actor.uuid, async () => {
    checkOwnCharacter(actor);
    const catalogue = catalogueFor(actor, content);
    const sourceOf = (blueprint: Blueprint) =>
      characterSource(
        { ...blueprint, name: blueprint.name || actor.name, arcs: [], bonds: [] },
        catalogue,
        houseRules().pace,
      );
    const blueprint = blueprintOf(actor);
    const { items: oldItems, ...before } = sourceOf(blueprint);
    revision(blueprint, catalogue);
    const { items, ...after } = sourceOf(blueprint);

    const kept = items.map(identityOf);
    const dropped = oldItems.flatMap((old) => (kept.includes(identityOf(old)) ? [] : (itemFor(actor, old) ?? [])));
    const losses = dropped.filter((item) => isIrreplaceable(item, content)).map(({ name }) => name);
    if (losses.length > 0 && !mayLose) return losses;

    const putAside = choiceUpdates(actor, dropped, items);
    const missing = items.filter((source) => !itemFor(actor, source));
    for (const source of items) {
      const [item, old] = [itemFor(actor, source), oldItems.find((each) => identityOf(each) === identityOf(source))];
      const changes = old ? changesBetween(old, source) : [];
      if (item && changes.length > 0) await updatePaths(item, updateOf(changes));
    }
    if (missing.length > 0) await createItems(actor, missing);
    for (const item of dropped) await removeItem(actor, item);

    const img = pictureFor(actor, oldItems, items);
    const updates = [
      updateOf(changesBetween(before, after)),
      levelUpdate(actor, blueprint.level),
      ...putAside,
      img === actor.img ? {} : { img },
      ...arcUpdates(actor, blueprint.arcs),
      ...bondUpdates(actor, blueprint.bonds),
    ].flatMap((update) => Object.entries(update));
    if (updates.length > 0) await updatePaths(actor, Object.fromEntries(updates));
    return [];
  });
}
