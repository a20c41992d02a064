import type { Pool } from "../../rules/dice/pool.ts";
import { inOrder, textsOf } from "../../rules/keyed-list.ts";
import { CHALLENGE_SUSPENSE, type StoredRank } from "../../rules/opposition.ts";
import type {
  Battleground,
  ChallengeDetails,
  ChallengePart,
  Description,
  Enemy,
  Faction,
  LinkMode,
  NamedPool,
  Strength,
  Threat,
} from "../notation/descriptions.ts";
import { splitList } from "../split-list.ts";
import { htmlToText } from "./prose.ts";
import type { ChallengeSource, EncounterSource, FactionSource, GmSource, OppositionSource } from "./sources.ts";

/** The notation says how a thing starts, and not how far it has been worn down. */
const startOf = ({ value, max }: Pool): number => max || value;

const partsOf = ({ items }: OppositionSource): ChallengeSource[] =>
  items.filter(({ type }: { type: string }) => type === "challenge").sort((a, b) => a.sort - b.sort);

const poolOf = ({ name, system }: ChallengeSource): NamedPool => ({ dice: startOf(system.pool), name });

const modeOf = (links: ChallengeSource[]): LinkMode =>
  links.some(({ system }) => system.follows) ? "sequence" : "parallel";

const isPlain = ({ system }: ChallengeSource): boolean =>
  startOf(system.suspense) === 0 && textsOf(system.traits).length + textsOf(system.moves).length === 0;

function proseOf({ system }: GmSource): { description?: string } {
  const description = htmlToText(system.description);
  return description ? { description } : {};
}

function detailsOf({ system: { suspense, traits, moves, fail } }: ChallengeSource): ChallengeDetails {
  const dice = startOf(fail.pool);
  return {
    suspense: startOf(suspense) || CHALLENGE_SUSPENSE,
    traits: textsOf(traits),
    moves: textsOf(moves),
    ...((fail.text !== "" || dice > 0) && { failState: { text: fail.text, ...(dice > 0 && { dice }) } }),
  };
}

const partOf = (link: ChallengeSource): ChallengePart => ({ ...poolOf(link), ...detailsOf(link) });

function strengthOf(links: ChallengeSource[]): Strength {
  const [first] = links;
  const dice = links.map((link) => startOf(link.system.pool));
  if (first && startOf(first.system.suspense) > 0)
    return { form: "challenge", dice, mode: modeOf(links), ...detailsOf(first) };
  if (dice.some(Boolean)) return { form: "pool", dice };
  const count = first ? startOf(first.system.heads) : 0;
  return { form: "count", ...(count > 0 && { count }) };
}

function enemyOf(source: GmSource, { tier, role, quantity }: StoredRank, links: ChallengeSource[]): Enemy {
  const rank = { ...(tier && { tier }), ...(role && { role }), ...(quantity && { quantity }) };
  return { kind: "enemy", name: source.name, ...rank, ...strengthOf(links), ...proseOf(source) };
}

function threatOf(threat: ChallengeSource): Threat {
  const suspense = startOf(threat.system.suspense);
  return suspense > 0 && startOf(threat.system.pool) === 0 ? { name: threat.name, suspense } : poolOf(threat);
}

function battlegroundOf(source: EncounterSource): Battleground {
  const foes = partsOf(source).filter(({ system }) => system.section !== "threat");
  const followers = new Map(foes.map(({ _id }): [string, ChallengeSource[]] => [_id, []]));
  for (const foe of foes) followers.get(foe.system.partOf)?.push(foe);
  const leaders = foes.filter(({ system }) => !followers.has(system.partOf));
  const linksOf = (leader: ChallengeSource) => [leader, ...(followers.get(leader._id) ?? [])];
  return {
    kind: "battleground",
    name: source.name,
    features: textsOf(source.system.features),
    threats: partsOf(source).flatMap((part) => (part.system.section === "threat" ? threatOf(part) : [])),
    enemies: leaders.map((leader) => enemyOf(leader, leader.system.rank, linksOf(leader))),
  };
}

function encounterOf(source: EncounterSource): Description {
  const { name } = source;
  const links = partsOf(source);
  const [first] = links;
  if (!first || textsOf(source.system.features).length > 0 || links.some(({ system }) => system.section))
    return battlegroundOf(source);
  if (links.length > 1 && links.every(isPlain)) {
    const pools = links.map(poolOf);
    return pools.every((pool) => pool.name === name)
      ? { kind: "linkedPools", name, pools: pools.map(({ dice }) => ({ dice, name: "" })) }
      : { kind: "linkedPools", name: "", pools };
  }
  if (links.length === 1 && first.name === name) return { kind: "challenge", ...partOf(first) };
  return { kind: "linkedChallenge", name, mode: modeOf(links), parts: links.map(partOf) };
}

const factionOf = (source: FactionSource): Faction => ({
  kind: "faction",
  name: source.name,
  resources: inOrder(source.system.resources).flatMap(({ name, tags }) =>
    name ? { name, tags: splitList(tags) } : [],
  ),
  goals: partsOf(source).map(poolOf),
  ...proseOf(source),
});

function describe(source: GmSource): Description {
  switch (source.type) {
    case "challenge": {
      const { text: fate, pool } = source.system.fail;
      if (!isPlain(source) || startOf(pool) > 0) return { kind: "challenge", ...partOf(source), ...proseOf(source) };
      return { kind: "pool", ...poolOf(source), ...(fate && { fate }), ...proseOf(source) };
    }
    case "monster": {
      const links = partsOf(source);
      // An enemy line has one name, so a monster whose parts have their own is written as a linked challenge.
      if (new Set(links.map(({ name }) => name)).size <= 1) return enemyOf(source, source.system, links);
      const parts = links.map(partOf);
      return { kind: "linkedChallenge", name: source.name, mode: modeOf(links), parts, ...proseOf(source) };
    }
    case "encounter":
      return { ...encounterOf(source), ...proseOf(source) };
    case "kit":
      return { kind: "linkedChallenge", name: source.name, mode: "parallel", parts: partsOf(source).map(partOf) };
    case "faction":
      return factionOf(source);
  }
}

/** As much of the documents as the notation can say. Factions of one group come out under its title. */
export function toDescriptions(sources: readonly GmSource[]): Description[] {
  const factions = sources.filter((source) => source.type === "faction");
  return sources.flatMap((source): Description | [] => {
    if (source.type !== "faction" || !source.system.group.name) return describe(source);
    const { name, description } = source.system.group;
    const members = factions.filter(({ system }) => system.group.name === name);
    if (members[0] !== source) return [];
    return { kind: "factionGroup", name, factions: members.map(factionOf), ...(description && { description }) };
  });
}
