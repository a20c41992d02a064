/** A character's talent and arcana items, in the form that the talent engine takes. */
import { t } from "../platform/i18n.ts";
import { edition } from "../platform/settings.ts";
import {
  arcanaRules,
  type Breach,
  breachesOf,
  type Bearer,
  readRules,
  type Talent,
  type TalentState,
} from "../rules/talents/index.ts";
import type { CharacterActor } from "./actors/character.ts";
import { houseRules } from "./house-rules.ts";
import { type ArcanaItem, isArcana } from "./items/arcana.ts";
import { isPath } from "./items/path.ts";
import { isRule, type RuleItem } from "./items/rule.ts";
import { isTalent, type TalentItem } from "./items/talent.ts";

export type PlayedItem = TalentItem | ArcanaItem | RuleItem;

/** The part of an item's `system` that play changes. */
export interface ItemDraft {
  state: TalentState;
  effect?: string;
  touchstones?: string[];
}

export const isPlayed = (item: unknown): item is PlayedItem => isTalent(item) || isArcana(item) || isRule(item);

const carriedItems = (actor: CharacterActor): PlayedItem[] =>
  (actor.items.contents as unknown[]).filter(isPlayed).sort((a, b) => a.sort - b.sort);

/** A house rule that is off, and an arcana where there is no magic, stay on the character and play no part. */
export function playedItems(actor: CharacterActor): PlayedItem[] {
  const { inForce = [], lacksMagic } = houseRules();
  return carriedItems(actor).filter((item) =>
    isRule(item) ? inForce.includes(item.system.key) : !(lacksMagic && isArcana(item)),
  );
}

/** What is written for an item, unless a house rule has joined itself to a talent. The rule then speaks for both. */
function writtenRules(item: PlayedItem): unknown {
  const { inForce = [] } = houseRules();
  const held: unknown[] = (inForce.length > 0 && item.parent?.items.contents) || [];
  for (const rule of held.filter(isRule).filter(({ system }) => inForce.includes(system.key))) {
    const { withTalent } = rule.system;
    const talent = held
      .filter(isTalent)
      .find(({ system }) => Object.hasOwn(withTalent, system.key) && !system.state.lent);
    if (talent === item) return {};
    if (talent && rule === item) return withTalent[talent.system.key];
  }
  return item.system.rules;
}

type Reading = ReturnType<typeof readRules>;

const readings = new WeakMap<PlayedItem, { source: string; reading: Reading }>();

/** An item's sound rules, and a warning for each faulty one. They are read again only when the item has changed. */
export function readingOf(item: PlayedItem): Reading {
  const written = writtenRules(item);
  const source = JSON.stringify([item._source.system, written === item.system.rules || written, edition().id]);
  const known = readings.get(item);
  if (known?.source === source) return known.reading;

  const reading = readRules(written);
  if (isArcana(item))
    reading.rules = arcanaRules(
      { ...item.system.toObject(), rules: reading.rules },
      (word) => t(`ArcanaWord.${word}`),
      edition(),
    );
  readings.set(item, { source, reading });
  return reading;
}

/** Its trackers and choices are always there, so that a change to one is never recorded as a change to all. */
export const draftOf = (item: PlayedItem): ItemDraft => ({
  state: { trackers: {}, choices: {}, ...structuredClone(item.system.state) },
  ...(isArcana(item) && { effect: item.system.effect, touchstones: [...item.system.touchstones] }),
});

export const itemDrafts = (actor: CharacterActor): Record<string, ItemDraft> =>
  Object.fromEntries(carriedItems(actor).map((item) => [item.id ?? "", draftOf(item)]));

export const talentOf = (item: PlayedItem, { state, touchstones } = draftOf(item)): Talent => ({
  id: item.id ?? "",
  key: isTalent(item) ? item.system.key : "",
  name: item.name,
  rules: readingOf(item).rules,
  state,
  ...(touchstones && { touchstones }),
});

/** A change to the bearer is a change to the draft. Without one, the bearer is a copy. */
export function bearerOf(
  actor: CharacterActor,
  draft?: { system: unknown; items?: Record<string, ItemDraft> },
): Bearer {
  return {
    id: actor.uuid,
    level: actor.system.level,
    limitsLoans: edition().limitsLoans,
    house: houseRules(),
    character: (draft?.system ?? actor.system.toObject()) as Bearer["character"],
    talents: playedItems(actor).map((item) => talentOf(item, draft?.items?.[item.id ?? ""])),
  };
}

export function breachesBy(actor: CharacterActor, bearer = bearerOf(actor)): Breach[] {
  const talents = playedItems(actor).filter(isTalent);
  const ids = (core: boolean): string[] =>
    talents.flatMap(({ id, system }) => (system.core === core ? (id ?? []) : []));
  const paths = (actor.items.contents as unknown[]).filter(isPath).map(({ system }) => system.key);
  const barred = talents.flatMap(({ id, system }) =>
    system.barred.some((key) => paths.includes(key)) ? (id ?? []) : [],
  );
  return breachesOf(bearer, { paths: paths.length, cores: ids(true), others: ids(false), barred });
}
