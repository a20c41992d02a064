import type { ChallengeContent, StoredRank } from "../../rules/opposition.ts";
import type { ChallengeDetails, Description, Enemy, Faction, Rank, Threat } from "../notation/descriptions.ts";
import { withBlock } from "./monster-block.ts";
import { textToHtml } from "./prose.ts";
import {
  type ChallengeSource,
  challengeSource,
  encounterSource,
  type FactionSource,
  factionSource,
  full,
  type GmSource,
  GOAL,
  inSequence,
  keyed,
  monsterSource,
  type NewId,
  phrases,
} from "./sources.ts";

const detailsOf = ({ suspense, traits, moves, failState }: ChallengeDetails): Partial<ChallengeContent> => ({
  suspense: full(suspense),
  traits: phrases(traits),
  moves: phrases(moves),
  fail: { text: failState?.text ?? "", pool: full(failState?.dice ?? 0) },
});

const rankOf = ({ tier, role = "", quantity = "" }: Rank): StoredRank => ({ tier: tier ?? "", role, quantity });

function enemyParts(enemy: Enemy, newId: NewId): ChallengeSource[] {
  if (enemy.form === "count") return [challengeSource(newId(), enemy.name, { heads: full(enemy.count ?? 0) })];
  const parts = enemy.dice.map((dice) =>
    challengeSource(newId(), enemy.name, { pool: full(dice), ...(enemy.form === "challenge" && detailsOf(enemy)) }),
  );
  return enemy.form === "pool" || enemy.mode === "sequence" ? inSequence(parts) : parts;
}

function battlegroundEnemy(enemy: Enemy, newId: NewId): ChallengeSource[] {
  return enemyParts(enemy, newId).map((part, index, [first]) => ({
    ...part,
    system: {
      ...part.system,
      ...{ section: "enemy", rank: rankOf(enemy), partOf: index > 0 && first ? first._id : "" },
      description: textToHtml(enemy.description),
    },
  }));
}

const threatOf = (threat: Threat, newId: NewId): ChallengeSource =>
  challengeSource(newId(), threat.name, {
    ...{ section: "threat", kind: "timer" },
    ...("dice" in threat ? { pool: full(threat.dice), repeats: true } : { suspense: full(threat.suspense) }),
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
      const only = challengeSource(newId(), name, { pool: full(source.dice), ...detailsOf(source) });
      return [encounterSource(newId(), name, { description }, [only])];
    }
    case "linkedChallenge": {
      const links = source.parts.map((part) =>
        challengeSource(newId(), part.name, { pool: full(part.dice), ...detailsOf(part) }),
      );
      return [encounterSource(newId(), name, { description }, source.mode === "sequence" ? inSequence(links) : links)];
    }
    case "enemy":
      return [
        withBlock(
          monsterSource(newId(), name, { description, ...rankOf(source) }, enemyParts(source, newId)),
          source.block,
        ),
      ];
    case "battleground": {
      const parts = [
        ...source.threats.map((threat) => threatOf(threat, newId)),
        ...source.enemies.flatMap((enemy) => battlegroundEnemy(enemy, newId)),
      ];
      return [encounterSource(newId(), name, { description, features: phrases(source.features) }, parts)];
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
