import { Cursor } from "../notation/cursor.ts";
import type { ChallengeDetails, Enemy, MonsterBlock, Rank } from "../notation/descriptions.ts";
import { type DiceLine, NO_DICE } from "../notation/dice-line.ts";
import { readEnemyLine } from "../notation/enemy-line.ts";
import { type Entry, readAllEntries } from "../notation/entries.ts";
import { readLabel } from "../notation/labels.ts";
import { checkLinks } from "../notation/links.ts";
import { readFlags } from "../notation/part-options.ts";
import { guessAt, LIMITS, type Problem, problemAt, type Rulings } from "../notation/problems.ts";
import { isCombatRank, readRank } from "../notation/rank.ts";
import { hasFlags, isDetail, readDetails } from "../notation/read-challenge.ts";
import { splitList } from "../split-list.ts";
import { isBlank, type Line, plainTextOf, reworded } from "./lines.ts";
import { colorsIn, type Fact, factIn, rankIn, SENSES } from "./monster-lines.ts";
import { takeTables } from "./monster-tables.ts";
import { headIn, isDetailLine, PartReader } from "./part-runs.ts";

class MonsterReader {
  readonly block: MonsterBlock = {};
  rank: Rank = {};

  constructor(
    private readonly rulings: Rulings,
    private readonly problems: Problem[],
  ) {}

  /** After `Monster:`, brackets always hold a rank. The book prints the role at the end of the name's line. */
  readTitle(title: Line): { head: Entry | undefined; name: string; count?: number } {
    const declared = readLabel(title.text, ["monster"])?.rest;
    const [head] = readAllEntries([declared ? reworded(title, declared) : title], {}, []);
    if (head?.fault) this.problems.push(problemAt(head, head.fault));
    const { name, rank, count = -1 } = head ? readEnemyLine(head) : { ...readRank(title.text), count: -1 };
    if (count > LIMITS.count) this.problems.push(problemAt(title, { code: "tooManyEnemies", limit: LIMITS.count }));
    if (declared || isCombatRank(rank)) {
      this.rank = rank;
      return { head, name, ...(count >= 0 && count <= LIMITS.count && { count }) };
    }
    const whole = head?.dice ? readFlags(head.dice.name).name : title.text.replace(/:$/, "");
    const [, rest, last = ""] = /^(.+) (\p{L}+)$/u.exec(whole) ?? [];
    const role = rest && /\S(?:\t| {2})\s*\S+\s*$/.test(title.raw.slice(-100)) && rankIn(reworded(title, last));
    if (role) this.rank = role;
    return { head, name: role ? rest : whole };
  }

  /** A second role joins the first. */
  #keepRank(text: string): void {
    const { rank } = readRank(`x (${text.replace(/[()]/g, "")})`);
    const { role: first } = this.rank;
    const role = first && rank.role && first !== rank.role ? `${first}, ${rank.role}` : (first ?? rank.role);
    this.rank = { ...this.rank, ...rank, ...(role && { role }) };
  }

  #keep({ name, text }: Fact): void {
    const { block } = this;
    if (name === "role" || name === "tier") this.#keepRank(text);
    else if (name === "palette")
      for (const color of splitList(text.replace(/ [·•|] /g, ", "))) (block.palette ??= []).push(color);
    else block[name] = block[name] ? `${block[name]} ${text}` : text;
  }

  /** The book marks its three senses with pictures, which a copy loses. */
  #unlabelledSenses(lines: readonly Line[], at: number): Line[] {
    const next = lines
      .slice(at, at + 2 * SENSES.length)
      .filter((line) => !isBlank(line))
      .slice(0, SENSES.length);
    const areBare = next.every(
      (line) =>
        line.marker === "none" && /^\P{L}*\p{Ll}/u.test(line.text) && !factIn(line) && line.ruling !== "description",
    );
    return next.length === SENSES.length && areBare && !this.block.sights ? next : [];
  }

  /** Takes the wants, senses, role and palette out of the lines. */
  takeFacts(lines: readonly Line[]): Line[] {
    const senses = new Map<Line, Fact["name"]>();
    let open: Fact | undefined;
    let isPastTop = false;
    return lines.flatMap((line, at): Line[] => {
      if (isBlank(line)) return [line];
      if (open?.name === "avoids" && (/[.!]$/.test(open.text) || this.#unlabelledSenses(lines, at + 1).length === 0))
        for (const [place, each] of this.#unlabelledSenses(lines, at).entries())
          senses.set(each, SENSES[place] ?? "sights");
      const sense = senses.get(line);
      if (sense) this.problems.push(...guessAt(line, "sense", ["description"]));
      const isWrapped =
        open && !line.afterBlank && line.marker === "none" && /^\p{Ll}/u.test(line.text) && !line.ruling;
      const isUnderLabel = open?.text === "" && ["none", "bullet"].includes(line.marker);
      // Further down, one color is more likely the end of a sentence or the name of something.
      const colors = colorsIn(line, isPastTop ? 2 : 1);
      const fact =
        (line.ruling === "description" ? undefined : factIn(line)) ??
        (sense && { name: sense, text: line.text }) ??
        (open && (isWrapped === true || isUnderLabel) ? { name: open.name, text: line.text } : undefined) ??
        (colors && { name: "palette" as const, text: colors.join(", ") }) ??
        (!isPastTop && !this.rank.role && rankIn(line) ? { name: "role" as const, text: line.text } : undefined);
      open = fact && (fact.text === "" || !["role", "tier", "palette"].includes(fact.name)) ? fact : undefined;
      isPastTop ||= !fact && isDetailLine(line);
      if (fact?.text) this.#keep(fact);
      const label = fact ? undefined : readLabel(line.text, ["goals", "senses", "details"]);
      return [fact || label ? reworded(line, label?.rest ?? "") : line];
    });
  }

  /** Takes the traits, the moves and the fail state out of the lines. */
  takeDetails(
    lines: readonly Line[],
    head: DiceLine,
    hasFailState: boolean,
  ): { details: ChallengeDetails; others: Line[] } {
    const problems: Problem[] = [];
    const entries = readAllEntries(lines, this.rulings, problems);
    const isOwn = (entry: Entry): boolean =>
      isDetail(entry) && entry.marker !== "link" && (hasFailState || entry.marker !== "cross");
    const details = readDetails(new Cursor(entries.filter(isOwn), problems), head);
    const lost = problems.filter(({ code }) => code !== "ambiguous");
    const unread = new Set([...entries.filter((entry) => !isOwn(entry)), ...lost].map(({ line }) => line));
    const others = lines.filter(({ line, source }) => unread.has(line) && source !== "");
    for (const problem of problems) if (problem.code === "ambiguous") this.problems.push(problem);
    for (const line of others)
      if (isDetailLine(line) && line.marker !== "notes") this.problems.push(...guessAt(line, "description", []));
    return { details, others };
  }
}

/** Reads a block that starts with its title. Pools below its own details are its parts. It throws past a limit. */
export function readMonster(title: Line, body: readonly Line[], rulings: Rulings, problems: Problem[]): Enemy {
  const reader = new MonsterReader(rulings, problems);
  const { head, name, count } = reader.readTitle(title);
  const { tables, others: untabled } = takeTables(body);
  const isLabel = (line: Line): boolean => readLabel(line.text, ["parts"])?.rest === "" && line.marker !== "star";
  const found = untabled.findIndex((line) => isLabel(line) || (line.marker !== "cross" && headIn(line)?.dice));
  const partsAt = found < 0 ? untabled.length : found;
  const own = reader.takeFacts(untabled.slice(0, partsAt));
  const { details, others } = reader.takeDetails(own, head?.dice ?? NO_DICE, head?.dice !== undefined);

  const parts = new PartReader(rulings, problems, false);
  const first = untabled[partsAt];
  if (first && !isLabel(first)) problems.push(...guessAt(first, "part", ["notes"]));
  const after = parts.take(untabled.slice(partsAt).filter((line) => !isLabel(line)));
  const description = [others, after].map(plainTextOf).filter(Boolean).join("\n\n");

  const { rank } = reader;
  const { traits, moves, failState } = details;
  const dice = head?.dice?.pools.map((pool) => pool.dice);
  const isGroup = rank.tier !== "elite" && rank.tier !== "boss" && head?.dice?.hasBar === false && !hasFlags(head);
  const isChallenge = dice && head?.dice && !(isGroup && head.dice.pips === undefined && !failState);
  const block: MonsterBlock = {
    ...reader.block,
    ...(!isChallenge && traits.length > 0 && { traits }),
    ...(!isChallenge && moves.length > 0 && { moves }),
    ...(tables.length > 0 && { tables }),
    ...(parts.parts.length > 0 && { parts: parts.parts }),
  };
  const basics = {
    kind: "enemy",
    name,
    ...rank,
    ...(Object.keys(block).length > 0 && { block }),
    ...(description && { description }),
  } as const;
  const monster: Enemy =
    isChallenge && head.dice
      ? { ...basics, form: "challenge", dice, mode: head.dice.mode, ...details }
      : dice
        ? { ...basics, form: "pool", dice }
        : { ...basics, form: "count", ...(count !== undefined && { count }) };
  checkLinks(monster, parts.links, problems);
  return monster;
}
