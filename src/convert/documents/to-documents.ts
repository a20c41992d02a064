import type { Description, Enemy, Faction, Threat } from "../notation/descriptions.ts";
import { kitDocument } from "./kits.ts";
import { withBlock } from "./monster-block.ts";
import { inTurn, linked, storedDetails, storedRank, type Unlinked, unlinkedPart } from "./parts.ts";
import { textToHtml } from "./prose.ts";
import {
  challengeSource,
  encounterSource,
  type FactionSource,
  factionSource,
  full,
  type GmSource,
  GOAL,
  inSequence,
  keyed,
  type MonsterSource,
  monsterSource,
  type NewId,
  phrases,
} from "./sources.ts";

function enemyParts(enemy: Enemy, newId: NewId): Unlinked[] {
  if (enemy.form === "count")
    return [{ source: challengeSource(newId(), enemy.name, { heads: full(enemy.count ?? 0) }), links: {} }];
  const details = enemy.form === "challenge" ? enemy : undefined;
  const parts = enemy.dice.map((dice) => ({
    source: challengeSource(newId(), enemy.name, { pool: full(dice), ...(details && storedDetails(details)) }),
    links: details ?? {},
  }));
  return enemy.form === "pool" || enemy.mode === "sequence" ? inTurn(parts) : parts;
}

/** A monster that is nothing but its named parts has no part of its own. */
function monsterOf(enemy: Enemy, newId: NewId): MonsterSource {
  const { parts = [], traits, moves } = enemy.block ?? {};
  const isOnlyParts = parts.length > 0 && enemy.form === "count" && !enemy.count && !traits && !moves;
  const items = linked([
    ...(isOnlyParts ? [] : enemyParts(enemy, newId)),
    ...parts.map((part) => unlinkedPart(part, newId)),
  ]);
  const system = { description: textToHtml(enemy.description), ...storedRank(enemy) };
  return withBlock(monsterSource(newId(), enemy.name, system, items), enemy.block);
}

function battlegroundEnemy(enemy: Enemy, newId: NewId): Unlinked[] {
  const parts = enemyParts(enemy, newId);
  for (const [index, { source }] of parts.entries()) {
    const partOf = index > 0 ? (parts[0]?.source._id ?? "") : "";
    Object.assign(source.system, {
      section: "enemy",
      rank: storedRank(enemy),
      partOf,
      description: textToHtml(enemy.description),
    });
  }
  return parts;
}

const threatOf = (threat: Threat, newId: NewId): Unlinked => ({
  links: threat,
  source: challengeSource(newId(), threat.name, {
    ...storedDetails({ suspense: 0, traits: [], moves: [], ...threat }),
    ...{ section: "threat", kind: "timer" },
    ...("dice" in threat && { pool: full(threat.dice), repeats: true }),
  }),
});

function factionOf(faction: Faction, newId: NewId, group = { name: "", description: "" }): FactionSource {
  const resources = keyed(faction.resources.map(({ name, tags }) => ({ name, tags: tags.join(", ") })));
  const goals = faction.goals.map(({ name, dice }) => challengeSource(newId(), name, { ...GOAL, pool: full(dice) }));
  return factionSource(
    newId(),
    faction.name,
    { description: textToHtml(faction.description), resources, group },
    goals,
  );
}

function documentsFor(source: Description, newId: NewId): GmSource[] {
  const { name } = source;
  const description = textToHtml(source.description);
  switch (source.kind) {
    case "pool": {
      const fate = source.fate !== undefined && { kind: "timer" as const, fail: { text: source.fate, pool: full(0) } };
      return [challengeSource(newId(), name, { description, pool: full(source.dice), ...fate })];
    }
    case "linkedPools": {
      const links = source.pools.map((pool) => challengeSource(newId(), pool.name || name, { pool: full(pool.dice) }));
      const title = name || links.map((link) => link.name).join(" + ");
      return [encounterSource(newId(), title, { description }, inSequence(links))];
    }
    case "challenge": {
      const only = challengeSource(newId(), name, { pool: full(source.dice), ...storedDetails(source) });
      if (source.suspense === 0) return [{ ...only, system: { ...only.system, description } }];
      return [encounterSource(newId(), name, { description }, [only])];
    }
    case "linkedChallenge": {
      const parts = source.parts.map((part) => unlinkedPart(part, newId));
      return [
        encounterSource(newId(), name, { description }, linked(source.mode === "sequence" ? inTurn(parts) : parts)),
      ];
    }
    case "enemy":
      return [monsterOf(source, newId)];
    case "kit":
      return [kitDocument(source, newId)];
    case "battleground": {
      const parts = [
        ...source.threats.map((threat) => threatOf(threat, newId)),
        ...source.enemies.flatMap((enemy) => battlegroundEnemy(enemy, newId)),
      ];
      return [encounterSource(newId(), name, { description, features: phrases(source.features) }, linked(parts))];
    }
    case "faction":
      return [factionOf(source, newId)];
    case "factionGroup":
      return source.factions.map((each) => factionOf(each, newId, { name, description: source.description ?? "" }));
  }
}

/** A plain pool becomes an Item, a group of factions an Actor for each, and anything else one Actor. */
export const toDocuments = (descriptions: readonly Description[], newId: NewId): GmSource[] =>
  descriptions.flatMap((description) => documentsFor(description, newId));
