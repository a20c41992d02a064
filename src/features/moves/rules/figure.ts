/** Those who take part in a move, and what they bring to it. */
import { inOrder } from "../../../rules/keyed-list.ts";
import { needsOf } from "./inspect.ts";
import type { Move, MoveRules } from "./schema.ts";
import { isWith, type Sheet, type Weapon } from "./sheet.ts";
import { type Range, UNARMED_HARM, WEAPON_HARM } from "./words.ts";

export interface Figure {
  id: string;
  name: string;
  /** A stranger is only a name, such as a monster or someone with no sheet. */
  kind: "hero" | "unit" | "character" | "stranger";
  isPc: boolean;
  /** Their Health is full, so they no longer strike back. */
  isOut?: boolean;
  sheet: Sheet;
  /** The moves that they have acquired. */
  moves: readonly Move[];
}

export interface Cast {
  roller: Figure;
  /** Who deals and takes the harm: a War move's unit, or else the roller. */
  unit: Figure;
  target: Figure;
  allies: Figure[];
  /** Enemies besides the target. */
  enemies: Figure[];
}

export function stranger(name: string, id = `name:${name.toLowerCase()}`): Figure {
  return { id, name, kind: "stranger", isPc: false, sheet: { moves: { modifiers: {}, hold: {}, met: [] } }, moves: [] };
}

const BEST_RELATIONSHIP = 3;

export const bonusForTags = (count: number): number => Math.min(BEST_RELATIONSHIP, count);

/** A Grimwild character's bond counts as one tag. */
export function relationshipOf({ sheet }: Figure, other: Figure): number {
  if (sheet.bonds) return Number(Object.values(sheet.bonds).some((bond) => isWith(bond, other)));
  const tags = Object.values(sheet.relationships ?? {}).flatMap((entry) => (isWith(entry, other) ? entry.tags : []));
  return bonusForTags(tags.length);
}

/** All that someone can fight with. A weapon with no name is what they have without one. */
export function weaponsOf({ kind, sheet, moves }: Figure, inExchange: boolean): Weapon[] {
  const plain = (harm: number, range: Range = "melee"): Weapon => ({ name: "", harm, range, pastArmor: false });
  if (kind === "stranger") return [];
  const granted = moves.flatMap(({ name, rules }) => {
    const { harm = 0, ranges = [], pastArmor = false } = rules.passive?.weapon ?? {};
    return inExchange ? ranges.map((range) => ({ name, harm, range, pastArmor })) : [];
  });
  if (kind === "character") return [plain(WEAPON_HARM), plain(WEAPON_HARM, "ranged"), ...granted];
  const listed = inOrder(sheet.weapons ?? {}).map(({ name, harm, range, pastArmor }) => ({
    name,
    harm,
    range,
    pastArmor,
  }));
  return [...listed, plain(typeof sheet.harm === "number" ? sheet.harm : UNARMED_HARM), ...granted];
}

export const suits = (weapon: Weapon, rules: MoveRules): boolean => rules.ranges?.includes(weapon.range) ?? true;

/** The weapons to offer for a move: those in its range, or all of them if none is. */
export function weaponsFor(figure: Figure, rules: MoveRules): Weapon[] {
  const all = weaponsOf(figure, needsOf(rules).exchange);
  const suited = all.filter((weapon) => suits(weapon, rules));
  return suited.length > 0 ? suited : all;
}

/** A move with the options that the roller's passive moves add to it. */
export function extendedFor(roller: Figure, move: Move): Move {
  const added = roller.moves
    .filter(({ rules }) => rules.passive?.extends?.includes(move.key))
    .flatMap(({ key, rules }) =>
      Object.entries(rules.options ?? {}).map(([own, option]) => [`${key}-${own}`, option] as const),
    );
  if (added.length === 0) return move;
  return { ...move, rules: { ...move.rules, options: { ...move.rules.options, ...Object.fromEntries(added) } } };
}

export const meetingKey = (move: Move, target: Figure): string => `${move.key} ${target.id}`;

export function holdOn({ sheet }: Figure, move: Move, target: Figure): { value: number; card: string } {
  const held = Object.values(sheet.moves.hold).find((entry) => entry.move === move.key && entry.target === target.id);
  return held ?? { value: 0, card: "" };
}
