import { splitList } from "../split-list.ts";
import {
  type Battleground,
  type ChallengeDetails,
  type ChallengePart,
  DEFAULT_SUSPENSE,
  type Description,
  type Enemy,
  type Faction,
  type Kit,
  type LinkedChallenge,
  type LinkMode,
  type NamedPool,
  type Threat,
} from "./descriptions.ts";
import { LINK_KINDS, LINK_PREFIXES } from "./links.ts";
import { readEntries } from "./markers.ts";
import { isInCapitals } from "./marks.ts";
import { writeFlags } from "./part-options.ts";
import { readsAsSentence } from "./prose.ts";
import { isCombatRank, writeRank } from "./rank.ts";

/** Whether a line of these words would be read as they are, and not as a marker, a label or a number. */
function isUnmarked(text: string): boolean {
  return /^\p{L}/u.test(text) && readEntries(text).every((entry) => entry.marker === "none" && entry.text === text);
}

/** The book shows a title by its capitals. Any other title is written as a Markdown heading. */
function title(name: string): string {
  return isInCapitals(name) && isUnmarked(name) && !readsAsSentence(name) ? name : `# ${name}`;
}

function prose({ description = "" }: { description?: string }): string[] {
  const paragraphs = description.split(/\n\s*\n/).filter((paragraph) => paragraph.trim() !== "");
  const areSentences = paragraphs.every(
    (text) => isUnmarked(text) && readsAsSentence(text) && text.endsWith(".") && !isInCapitals(text),
  );
  return paragraphs.flatMap((paragraph) => ["", areSentences ? paragraph : `Note: ${paragraph}`]);
}

function pool({ dice, name }: NamedPool): string {
  return `${dice}d ${name}`.trim();
}

function sizes(dice: number[], mode: LinkMode): string {
  return dice.map((size) => `${size}d`).join(mode === "sequence" ? "-" : "+");
}

export function detailLines(details: Partial<ChallengeDetails>): string[] {
  const { traits = [], moves = [], failState, poolKind } = details;
  const fail =
    failState && (failState.dice === undefined ? failState.text : pool({ dice: failState.dice, name: failState.text }));
  return [
    // Below a pressure pool, `*` is only Markdown's mark for a list of its moves.
    ...traits.map((trait) => `${poolKind === "pressure" ? "✱" : "*"} ${trait}`),
    ...moves.map((move) => `● ${move}`),
    ...(fail === undefined ? [] : [`✗ ${fail}`]),
    ...LINK_KINDS.flatMap((kind) => (details[kind] ?? []).map((name) => `${LINK_PREFIXES[kind]} ${name}`)),
  ];
}

function challenge(head: string, details: ChallengeDetails): string[] {
  const { suspense, poolKind } = details;
  const flags = writeFlags({ ...details, ...(suspense === 0 && !poolKind && { isPlain: true }) });
  const pips = suspense === (poolKind ? 0 : DEFAULT_SUSPENSE) ? "" : "●".repeat(suspense);
  return [`${head}${flags} ${pips}`.trim(), ...detailLines(details)];
}

export function part(details: ChallengePart): string[] {
  const name = details.name + writeRank(details, false);
  const hasBar = !details.poolKind || detailLines(details).length === 0;
  return challenge(`${details.dice}d ${hasBar ? "| " : ""}${name}`, details);
}

function linkedChallenge({ name, mode, parts }: LinkedChallenge): string[] {
  const [first] = parts;
  const withoutSize = (each: ChallengePart) => part({ ...each, dice: 0 }).join("\n");
  if (first && parts.length > 1 && parts.every((each) => withoutSize(each) === withoutSize({ ...first, name }))) {
    const dice = parts.map((each) => each.dice);
    return challenge(`${sizes(dice, mode)} | ${name}`, first);
  }
  return [
    mode === "sequence" ? `${title(name)} (in sequence)` : title(name),
    ...parts.flatMap((each) => ["", ...part(each)]),
  ];
}

export function enemy(foe: Enemy): string[] {
  const isGroup = foe.form === "pool" || (foe.form === "count" && (foe.count ?? 1) !== 1);
  const name = foe.name + writeRank(foe, isGroup);
  if (foe.form === "challenge") return challenge(`${sizes(foe.dice, foe.mode)} | ${name}`, foe);
  if (foe.form === "pool") return [`${sizes(foe.dice, "parallel")} ${name}`];
  if (foe.count !== undefined) return [`${foe.count} ${name}`];
  return [isCombatRank(foe) || foe.quantity ? name : `- ${name}`];
}

/** Without a tier or one of the book's roles, an enemy needs a label to tell it from a pool or a threat. */
function enemies(foes: Enemy[]): string[] {
  const needsLabel = foes.some((foe) => !isCombatRank(foe) || (foe.form === "count" && foe.count === undefined));
  return foes.flatMap((foe, index) => {
    const lines = enemy(foe);
    const wouldReadAsTrait = foes[index - 1]?.form === "challenge" && lines[0]?.startsWith("- ");
    return (index === 0 && needsLabel) || wouldReadAsTrait ? ["ENEMIES", ...lines] : lines;
  });
}

/** Its moves have a label, since a pip alone could as well start another threat. */
function threat(hazard: Threat): string[] {
  const head = "dice" in hazard ? pool(hazard) : `${"○".repeat(hazard.suspense)} ${hazard.name}`;
  const details = detailLines(hazard);
  return [head, ...(hazard.moves ? details.toSpliced(hazard.traits?.length ?? 0, 0, "Moves:") : details)];
}

function section(label: string, items: string[], fitsOneLine: boolean, bullet = ""): string[] {
  if (items.length === 0) return [];
  return fitsOneLine ? [`${label} ${items.join(", ")}`] : [label, ...items.map((item) => bullet + item)];
}

/** Whether the items would come apart as they are, if they were written on one line. */
const splitsBack = (items: string[]): boolean => splitList(items.join(", ")).join("\n") === items.join("\n");

function battleground({ name, features, threats, enemies: foes }: Battleground): string[] {
  const threatLines = threats.flatMap(threat);
  return [
    title(name),
    ...section("FEATURES", features, splitsBack(features), "- "),
    ...section("THREATS", threatLines, threatLines.length === 1),
    ...enemies(foes),
  ];
}

function faction({ name, resources, goals }: Faction, introduction: string[] = []): string[] {
  const lines = resources.map(({ name, tags }) => (tags.length > 0 ? `${name} (${tags.join(", ")})` : name));
  const isPhrase = (text: string) =>
    isUnmarked(text) && /\p{Ll}/u.test(text) && !/[.!?…]/.test(text) && text.length < 30;
  const areBare = lines.every(isPhrase) && goals.length > 0;
  const isLabelled = goals.length === 0 || !isInCapitals(name);
  const labelled = (label: string, items: string[]) => (isLabelled && items.length > 0 ? [label, ...items] : items);
  return [
    title(name),
    ...introduction,
    ...labelled("RESOURCES", areBare ? lines : lines.map((line) => `- ${line}`)),
    ...labelled("GOALS", goals.map(pool)),
  ];
}

function lines(description: Exclude<Description, Kit>): string[] {
  switch (description.kind) {
    case "pool":
      return [description.fate === undefined ? pool(description) : `${pool(description)} → ${description.fate}`];
    case "linkedPools": {
      const dice = description.pools.map((each) => each.dice);
      return [
        description.name ? `${sizes(dice, "parallel")} ${description.name}` : description.pools.map(pool).join(" + "),
      ];
    }
    case "challenge":
      return part(description);
    case "linkedChallenge":
      return linkedChallenge(description);
    case "enemy":
      return description.quantity ? enemy(description) : enemies([description]);
    case "battleground":
      return battleground(description);
    case "faction":
      return faction(description);
    case "factionGroup":
      return [
        `# ${description.name}`,
        ...description.factions.flatMap((each) => ["", ...faction(each, prose(each)).with(0, `## ${each.name}`)]),
      ];
  }
}

/** One block in the book's notation. */
export const writeBlock = (description: Exclude<Description, Kit>): string =>
  [...lines(description), ...prose(description)].join("\n");
