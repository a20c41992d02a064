/** Writes descriptions as text that `readPaste` reads back. */
import { isSameJson } from "../../rules/json.ts";
import type { ChallengePart, Description, Enemy, Kit, KitSetup, MonsterBlock } from "../notation/descriptions.ts";
import { detailLines, enemy, part, writeBlock } from "../notation/write.ts";
import { escapeInline, escapeStart } from "./html.ts";
import { picksIn } from "./kit-lists.ts";
import { FENCE_NAMES } from "./kit-sections.ts";
import { readPaste } from "./read-paste.ts";

const plain = (text: string): string => escapeStart(escapeInline(text).replaceAll("<", "\\<"));
const listed = (texts: readonly string[]): string => texts.map((text) => `- ${plain(text)}`).join("\n");
const paragraphs = (...texts: string[]): string => texts.filter(Boolean).join("\n\n");

const noteLines = (description = ""): string[] =>
  description.split(/\n\s*\n/).flatMap((paragraph) => (paragraph ? `Note: ${escapeInline(paragraph)}` : []));

const partText = (each: ChallengePart): string => [...part(each), ...noteLines(each.description)].join("\n");

const fenced = (section: keyof typeof FENCE_NAMES, text: string): string =>
  text && `::: {.${FENCE_NAMES[section]}}\n${text}\n:::`;

function setupText({ name, rule, picks, otherPicks, options }: KitSetup): string {
  const isImplied = isSameJson(picksIn(rule, options.length), { picks, otherPicks });
  const boxes = options.map(({ text, pick }) => `- [${pick === "main" ? "x" : pick ? "o" : " "}] ${plain(text)}`);
  return paragraphs(
    `### ${plain(name)}${isImplied ? "" : ` (pick ${picks}+${otherPicks})`}`,
    plain(rule),
    boxes.join("\n"),
  );
}

/** The parts keep their order, so there is a fence for each run of one sort. */
function partFences(parts: readonly ChallengePart[]): string[] {
  const runs: { sort: "pools" | "challenges" | "foes"; texts: string[] }[] = [];
  for (const { section, ...each } of parts) {
    const sort = section === "enemy" ? "foes" : each.poolKind === "pressure" ? "pools" : "challenges";
    if (runs.at(-1)?.sort !== sort) runs.push({ sort, texts: [] });
    runs.at(-1)?.texts.push(partText({ ...each, ...(section === "threat" && { section }) }));
  }
  return runs.map(({ sort, texts }) => fenced(sort, texts.join("\n\n")));
}

const kitText = (kit: Kit): string =>
  paragraphs(
    `# Story kit: ${escapeInline(kit.name)}`,
    fenced("hooks", listed(kit.hooks)),
    fenced("intro", kit.intro),
    ...partFences(kit.parts),
    fenced(
      "pieces",
      kit.pieces
        .map(({ name, text, points }) => paragraphs(`### ${plain(name)}`, plain(text), listed(points)))
        .join("\n\n"),
    ),
    fenced("setups", kit.setups.map(setupText).join("\n\n")),
    fenced("notes", kit.notes),
    fenced("twists", listed(kit.twists)),
  );

const FACT_LABELS = {
  family: "Family",
  wants: "Wants",
  avoids: "Doesn't want",
  sights: "Sights",
  sounds: "Sounds",
  smells: "Smells",
};

function monsterText(monster: Enemy, block: MonsterBlock): string {
  const [head = "", ...details] = enemy(monster);
  const { palette = [], tables = [], parts = [], traits = [], moves = [] } = block;
  const facts = Object.entries(FACT_LABELS).flatMap(([key, label]) => {
    const text = block[key as keyof typeof FACT_LABELS];
    return text ? `${label}: ${escapeInline(text)}` : [];
  });
  return paragraphs(
    [`Monster: ${head.replace(/^- /, "")}`, ...details, ...detailLines({ traits, moves })].join("\n"),
    noteLines(monster.description).join("\n"),
    [...(palette.length > 0 ? [`Palette: ${palette.join(", ")}`] : []), ...facts].join("\n"),
    ...tables.map(({ name, rows, times }) =>
      [
        `Table: ${name}${times ? ` (roll ${times})` : ""}`,
        ...rows.map((cells, index) => `${index + 1}. ${escapeInline(cells.join(" | "))}`),
      ].join("\n"),
    ),
    ...(parts.length > 0 ? ["PARTS", ...parts.map(partText)] : []),
  );
}

function textOf(description: Description): string {
  if (description.kind === "kit") return kitText(description);
  return description.kind === "enemy" && description.block
    ? monsterText(description, description.block)
    : writeBlock(description);
}

/** There is a rule between one description and the next. */
export const writeNotation = (descriptions: Description | Description[]): string =>
  [descriptions].flat().map(textOf).join("\n\n---\n\n");

/** False when the text cannot say all of it, as with a name that holds the notation's own marks. */
export function readsBackUnchanged(description: Description): boolean {
  const { descriptions, problems } = readPaste(writeNotation(description));
  return problems.length === 0 && isSameJson(descriptions, [description]);
}
