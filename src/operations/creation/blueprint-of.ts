import type { CharacterActor } from "../../data/actors/character.ts";
import { keyOf } from "../../data/content.ts";
import { isBackground } from "../../data/items/background.ts";
import { isPath } from "../../data/items/path.ts";
import { isTalent } from "../../data/items/talent.ts";
import { bearerOf } from "../../data/talents.ts";
import { t } from "../../platform/i18n.ts";
import { STATS } from "../../rules/character/stats.ts";
import type { Blueprint, Bond } from "../../rules/creation/blueprint.ts";
import { inOrder } from "../../rules/keyed-list.ts";
import { furtherPicks } from "../../rules/talents/index.ts";
import { putAsideOn } from "./put-aside.ts";

export const ownArcs = ({ system }: CharacterActor): { id: string; text: string }[] =>
  inOrder(system.arcs).filter(({ text, isGroup, resolved }) => text && !isGroup && !resolved);

/** The first bond with each other character. Any more are no part of a blueprint, and stay as they are. */
export function firstBonds({ system }: CharacterActor): Map<string, Bond & { id: string }> {
  const bonds = new Map<string, Bond & { id: string }>();
  for (const { id, actor, name, text } of inOrder(system.bonds))
    if (actor && !bonds.has(actor)) bonds.set(actor, { id, actor, name, text });
  return bonds;
}

/** Foundry names an actor after its type, and numbers the repeats. */
const isUnnamed = (name: string): boolean =>
  [t("Builder.unnamed"), game.i18n.localize("TYPES.Actor.character")].includes(name.replace(/ \(\d+\)$/, ""));

/** The choices that a character's sheet holds, with those that were made for talents which it no longer has. */
export function blueprintOf(actor: CharacterActor): Blueprint {
  const { traits, desires, features, weapon, stats } = actor.system.toObject();
  const items = actor.items.contents.sort((a, b) => a.sort - b.sort);
  const talents = items.filter(isTalent);
  const taken = talents.filter(({ system }) => !system.core && !system.state.lent);
  const cores = talents.filter(({ system }) => system.core && !system.state.lent).map(keyOf);
  const usualCore = items.find(isPath)?.system.core;
  const states = [
    ...Object.entries(putAsideOn(actor).talents ?? {}),
    ...talents.map((item) => [keyOf(item), item.system.state] as const),
  ];
  const picks = bearerOf(actor)
    .talents.filter((talent) => furtherPicks(talent).length > 0)
    .map((talent) => [talent.key, Object.fromEntries(furtherPicks(talent))] as const);
  return structuredClone({
    name: isUnnamed(actor.name) ? "" : actor.name,
    level: actor.system.level,
    raisedStat: actor.system.raisedStat,
    backgrounds: items
      .filter(isBackground)
      .map((item) => ({ key: keyOf(item), name: item.name, wises: item.system.wises })),
    traits,
    desires,
    features,
    path: items.filter(isPath).map(keyOf)[0] ?? "",
    ...(usualCore && cores[0] && !cores.includes(usualCore) && { core: cores[0] }),
    talents: [...new Set(taken.map(keyOf))],
    choices: Object.fromEntries(states.map(([key, { choices = {} }]) => [key, choices])),
    extraEntries: Object.fromEntries(states.map(([key, { extraEntries }]) => [key, extraEntries])),
    ...(picks.length > 0 && { furtherPicks: Object.fromEntries(picks) }),
    stats: Object.fromEntries(STATS.map((stat) => [stat, stats[stat].value])) as Blueprint["stats"],
    weapon,
    arcs: ownArcs(actor).map(({ text }) => text),
    bonds: Array.from(firstBonds(actor).values(), ({ actor, name, text }) => ({ actor, name, text })),
  });
}
