/** Cuts a kit into its sections, by their fences or their labels. */
import { labelCalled, readLabel, undecorated, wordsFor } from "../notation/labels.ts";
import { isInCapitals, pattern } from "../notation/marks.ts";
import { type Fence, isBlank, type Line, reworded } from "./lines.ts";
import { headIn } from "./part-runs.ts";

const LABELS = ["hooks", "intro", "pools", "pieces", "setups", "challenges", "foes", "notes", "twists"] as const;

/** `front` is what comes before any label, `prose` is under a heading of the writer's own, and `picture` is an icon. */
export type SectionName = (typeof LABELS)[number] | "front" | "prose" | "picture";

export const FENCE_NAMES = {
  hooks: "hooks",
  intro: "intro",
  pools: "pressure-pool",
  pieces: "useful-pieces",
  setups: "set-it-up",
  challenges: "challenges",
  foes: "foes",
  notes: "notes",
  twists: "mix-it-up",
  picture: "module-icon",
} as const;

const BY_FENCE = new Map(Object.entries(FENCE_NAMES).map(([name, fence]) => [fence as string, name as SectionName]));

/** Only a kit has these. */
const TELLING: SectionName[] = ["hooks", "pools", "pieces", "setups", "twists"];

export interface Section {
  name: SectionName;
  lines: Line[];
  fence?: Fence | undefined;
  /** The line of its label, and what stands in brackets after that. */
  label?: Line;
  remark?: string;
}

const RUN_IN = pattern(`^(${wordsFor(LABELS)}) (.+)$`);

/** A label in bold or in capitals needs no colon. `rest` keeps its Markdown where it can. */
function labelIn(line: Line): { name: SectionName; remark: string; rest: string } | undefined {
  if (line.marker !== "none" && line.marker !== "heading") return undefined;
  const found = readLabel(line.text, LABELS);
  const [, word = "", after = ""] = RUN_IN.exec(undecorated(line.text)) ?? [];
  const standsOut = line.raw.trimStart().startsWith(`**${word}**`) || (isInCapitals(word) && !isInCapitals(after));
  const name = found?.name ?? LABELS.find((each) => word !== "" && standsOut && each === labelCalled(word));
  const isSentence = found?.rest === "" && /^\p{Ll}/u.test(line.text) && !line.afterBlank;
  if (!name || isSentence) return undefined;
  const rest = found ? found.rest : after;
  const bold = /^\s*\*\*[^*]{1,40}\*\*:? (?!\()/.exec(line.raw)?.[0];
  return { name, remark: found?.remark ?? "", rest: rest && bold ? line.raw.slice(bold.length) : rest };
}

/** One label could be anybody's heading, unless it is one of the book's own phrases. */
export function hasKitSections(lines: readonly Line[]): boolean {
  const fenced = lines.some(({ fence }) =>
    [...TELLING, "intro", "foes"].includes(BY_FENCE.get(fence?.name ?? "") ?? ""),
  );
  const labelled = new Set(lines.flatMap((line) => labelIn(line)?.name ?? []).filter((name) => TELLING.includes(name)));
  return fenced || labelled.size > 1 || (["pools", "pieces", "setups"] as const).some((name) => labelled.has(name));
}

/** Whether a heading that is no label ends the section that it stands in. */
function endsSection({ name, label }: Section, heading: Line): boolean {
  if (name === "prose" || name === "notes") return false;
  if (headIn(heading)) return !["pools", "challenges", "foes"].includes(name);
  return !["pieces", "setups"].includes(name) || heading.level <= (label?.level ?? 0);
}

/** A list on the label's own line, or a front page's prose, stops where the notation starts. */
function isOutgrown({ name, label, lines }: Section, line: Line): boolean {
  const isInline = (name === "hooks" || name === "twists") && lines[0]?.line === label?.line && lines.length > 0;
  if (isInline && line.afterBlank && !isBlank(line)) return true;
  if (["prose", "notes", "pools", "challenges", "foes"].includes(name)) return false;
  return line.marker === "rule" || (line.marker === "none" && headIn(line)?.dice !== undefined);
}

export function sectionsOf(lines: readonly Line[]): Section[] {
  let section: Section = { name: "front", lines: [] };
  const sections = [section];
  const start = (next: Section): void => void sections.push((section = next));
  let hasIntro = false;
  for (const line of lines) {
    const fenced = BY_FENCE.get(line.fence?.name ?? "");
    const label = fenced ? undefined : labelIn(line);
    if (fenced && section.fence !== line.fence) start({ name: fenced, lines: [], fence: line.fence });
    else if (!fenced && section.fence) start({ name: section.name === "picture" ? "front" : "prose", lines: [] });

    if (label && !(label.name === "intro" && hasIntro && line.level > 0)) {
      start({
        name: label.name,
        lines: label.rest ? [reworded(line, label.rest)] : [],
        label: line,
        remark: label.remark,
      });
      continue;
    }
    if (!fenced && (line.level > 0 ? endsSection(section, line) : isOutgrown(section, line)))
      start({ name: "prose", lines: [] });
    section.lines.push(line);
    hasIntro ||= section.name === "front" && line.afterBlank && !isBlank(line) && !/^\s*[*_][^*_]/.test(line.raw);
  }
  return sections;
}
