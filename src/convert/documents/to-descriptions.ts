import { isSameJson } from "../../rules/json.ts";
import { inOrder, textsOf } from "../../rules/keyed-list.ts";
import { tableRows } from "../../rules/monster-table.ts";
import type { StoredRank } from "../../rules/opposition.ts";
import type {
  Battleground,
  ChallengePart,
  Description,
  Enemy,
  Faction,
  Kit,
  LinkMode,
  MonsterBlock,
  NamedPool,
  PartOptions,
  Strength,
  Threat,
} from "../notation/descriptions.ts";
import { threatDetailsOf } from "../notation/descriptions.ts";
import { splitList } from "../split-list.ts";
import { describedKit } from "./kits.ts";
import { describedDetails, describedLinks, describedParts, describedRank, startOf } from "./parts.ts";
import { htmlToText } from "./prose.ts";
import type {
  ChallengeSource,
  EncounterSource,
  FactionSource,
  GmSource,
  MonsterSource,
  OppositionSource,
} from "./sources.ts";
import { toDocuments } from "./to-documents.ts";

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

const partOf = (link: ChallengeSource): ChallengePart => ({ ...poolOf(link), ...describedDetails(link) });

/** Whether the description, made into a document again, has the parts that the source has. */
function keepsParts(description: Description, source: OppositionSource): boolean {
  let made = 0;
  const [again] = toDocuments([description], () => String(++made));
  const parts = again?.type === "challenge" ? [again] : (again?.items ?? []);
  return isSameJson(describedParts(parts), describedParts(partsOf(source)));
}

function strengthOf(links: ChallengeSource[], options: PartOptions = {}): Strength {
  const [first] = links;
  const dice = links.map((link) => startOf(link.system.pool));
  const hasDetails = first && (!isPlain(first) || Object.keys(options).length > 0 || first.system.fail.text !== "");
  if (hasDetails && (dice.some(Boolean) || startOf(first.system.suspense) > 0))
    return { form: "challenge", dice, mode: modeOf(links), ...describedDetails(first), ...options };
  if (dice.some(Boolean)) return { form: "pool", dice };
  const count = first ? startOf(first.system.heads) : 0;
  return { form: "count", ...(count > 0 && { count }) };
}

function enemyOf(source: GmSource, rank: StoredRank, links: ChallengeSource[], options?: PartOptions): Enemy {
  return {
    kind: "enemy",
    name: source.name,
    ...describedRank(rank),
    ...strengthOf(links, options),
    ...proseOf(source),
  };
}

/** Leaves out whatever is blank. */
function withBlock(enemy: Enemy, block: MonsterBlock): Enemy {
  const filled = Object.entries(block).filter(([, value]: [string, string | unknown[] | undefined]) => value?.length);
  return filled.length > 0 ? { ...enemy, block: Object.fromEntries(filled) } : enemy;
}

/** Its first part is on the line of its name where that says it all. Any others are listed as its parts. */
function monsterOf(source: MonsterSource): Enemy {
  const { family, wants, avoids, senses, tables } = source.system;
  const { colors, ...others } = senses;
  const facts: MonsterBlock = {
    ...{ family, palette: splitList(colors), wants, avoids, ...others },
    tables: inOrder(tables).flatMap(({ name, results, times = 1 }) =>
      results.trim() ? { name, rows: tableRows(results), ...(times > 1 && { times }) } : [],
    ),
  };
  const [links, parts] = [partsOf(source), describedParts(partsOf(source))];
  const headedBy = (count: number): Enemy => {
    const enemy = enemyOf(source, source.system, links.slice(0, count));
    const { traits = [], moves = [] } = count > 0 && enemy.form !== "challenge" ? (parts[0] ?? {}) : {};
    return withBlock(enemy, { ...facts, traits, moves, parts: parts.slice(count) });
  };
  return [links.length, 1].map(headedBy).find((enemy) => keepsParts(enemy, source)) ?? headedBy(0);
}

function threatOf(threat: ChallengeSource, links?: PartOptions): Threat {
  const suspense = startOf(threat.system.suspense);
  const head = suspense > 0 && startOf(threat.system.pool) === 0 ? { name: threat.name, suspense } : poolOf(threat);
  return { ...head, ...threatDetailsOf({ ...describedDetails(threat), ...links }) };
}

function battlegroundOf(source: EncounterSource): Battleground {
  const foes = partsOf(source).filter(({ system }) => system.section !== "threat");
  const followers = new Map(foes.map(({ _id }): [string, ChallengeSource[]] => [_id, []]));
  for (const foe of foes) followers.get(foe.system.partOf)?.push(foe);
  const leaders = foes.filter(({ system }) => !followers.has(system.partOf));
  const linksOf = (leader: ChallengeSource) => [leader, ...(followers.get(leader._id) ?? [])];
  const links = describedLinks(partsOf(source));
  const optionsOf = (leader: ChallengeSource) => (linksOf(leader).length > 1 ? {} : links.get(leader._id));
  return {
    kind: "battleground",
    name: source.name,
    features: textsOf(source.system.features),
    threats: partsOf(source).flatMap((part) =>
      part.system.section === "threat" ? threatOf(part, links.get(part._id)) : [],
    ),
    enemies: leaders.map((leader) => enemyOf(leader, leader.system.rank, linksOf(leader), optionsOf(leader))),
  };
}

/** The shortest form that fits. */
function shortFormOf(source: EncounterSource): Exclude<Description, Kit> {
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

function encounterOf(source: EncounterSource): Exclude<Description, Kit> {
  const short = shortFormOf(source);
  if (short.kind === "battleground" || keepsParts(short, source)) return short;
  const links = describedLinks(partsOf(source));
  const parts = partsOf(source).map((part) => {
    const heads = startOf(part.system.heads);
    return { ...partOf(part), ...links.get(part._id), ...(heads > 0 && { heads }) };
  });
  return parts.length > 1 ? { kind: "linkedChallenge", name: source.name, mode: "parallel", parts } : short;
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
      const { repeats, ends } = source.system;
      if (!isPlain(source) || startOf(pool) > 0 || repeats || ends)
        return { kind: "challenge", ...partOf(source), ...proseOf(source) };
      return { kind: "pool", ...poolOf(source), ...(fate && { fate }), ...proseOf(source) };
    }
    case "monster":
      return monsterOf(source);
    case "encounter":
      return { ...encounterOf(source), ...proseOf(source) };
    case "kit":
      return describedKit(source, partsOf(source));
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

/** False where the notation has no way to say something of an actor's parts, such as that a threat is hidden. */
export const saysAllParts = (source: GmSource): boolean =>
  source.type === "challenge" || source.type === "faction" || keepsParts(describe(source), source);
