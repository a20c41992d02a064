import { splitList } from "../split-list.ts";
import {
  type Battleground,
  type ChallengeDetails,
  type ChallengePart,
  DEFAULT_SUSPENSE,
  type Description,
  type Enemy,
  type Faction,
  type LinkedChallenge,
  type LinkMode,
  type NamedPool,
  type Threat,
} from "./descriptions.ts";
import { readEntries } from "./markers.ts";
import { isInCapitals } from "./marks.ts";
import { readsAsSentence } from "./prose.ts";
import { isCombatRank, writeRank } from "./rank.ts";
import { readNotation } from "./read.ts";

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

function challenge(head: string, { suspense, traits, moves, failState }: ChallengeDetails): string[] {
  const lines = [
    suspense === DEFAULT_SUSPENSE ? head : `${head} ${"●".repeat(suspense)}`,
    ...traits.map((trait) => `* ${trait}`),
    ...moves.map((move) => `● ${move}`),
  ];
  if (!failState) return lines;
  const { dice, text } = failState;
  return [...lines, `✗ ${dice === undefined ? text : pool({ dice, name: text })}`];
}

function part(details: ChallengePart): string[] {
  return challenge(`${details.dice}d | ${details.name}`, details);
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

function enemy(foe: Enemy): string[] {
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

function threat(hazard: Threat): string {
  return "dice" in hazard ? pool(hazard) : `${"○".repeat(hazard.suspense)} ${hazard.name}`;
}

function section(label: string, items: string[], fitsOneLine: boolean, bullet = ""): string[] {
  if (items.length === 0) return [];
  return fitsOneLine ? [`${label} ${items.join(", ")}`] : [label, ...items.map((item) => bullet + item)];
}

/** Whether the items would come apart as they are, if they were written on one line. */
const splitsBack = (items: string[]): boolean => splitList(items.join(", ")).join("\n") === items.join("\n");

function battleground({ name, features, threats, enemies: foes }: Battleground): string[] {
  return [
    title(name),
    ...section("FEATURES", features, splitsBack(features), "- "),
    ...section("THREATS", threats.map(threat), threats.length === 1),
    ...enemies(foes),
  ];
}

function faction({ name, resources, goals }: Faction, introduction: string[] = []): string[] {
  const lines = resources.map(({ name, tags }) => (tags.length > 0 ? `${name} (${tags.join(", ")})` : name));
  const isPhrase = (text: string) =>
    isUnmarked(text) && /\p{Ll}/u.test(text) && !/[.!?…]/.test(text) && text.length < 30;
  const list = lines.every(isPhrase) && goals.length > 0 ? lines : lines.map((line) => `- ${line}`);
  return [goals.length > 0 ? title(name) : `# ${name}`, ...introduction, ...list, ...goals.map(pool)];
}

function lines(description: Description): string[] {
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

/** Writes descriptions in the book's notation, with a rule between one and the next. */
export function writeNotation(descriptions: Description | Description[]): string {
  const blocks = [descriptions].flat().map((description) => [...lines(description), ...prose(description)].join("\n"));
  return blocks.join("\n\n---\n\n");
}

function inKeyOrder(value: unknown): string {
  const sorted = (_key: string, inner: unknown) =>
    inner instanceof Object && !Array.isArray(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
      : inner;
  return JSON.stringify(value, sorted);
}

/** False when the notation cannot say all of it: no suspense left, say, or a name that holds the notation's own marks. */
export function readsBackUnchanged(description: Description): boolean {
  const { descriptions, problems } = readNotation(writeNotation(description));
  return problems.length === 0 && inKeyOrder(descriptions) === inKeyOrder([description]);
}
