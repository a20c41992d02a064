/** A card's record is never edited. All that happens later is an amendment, and the result is worked out from both. */
import { type ActionResult, resolveAction } from "../dice/action.ts";
import { cuts, DIE_SIDES } from "../dice/faces.ts";
import { raiseOutcome } from "../dice/outcome.ts";
import { type PoolKind, resolvePool } from "../dice/pool.ts";
import { type Die, facesOf, type RollRecord, type Thorn, type ThornSource } from "../dice/record.ts";
import type { Slot } from "./counters.ts";
import type { THORN_GROUPS } from "./schema.ts";

export type ThornGroup = (typeof THORN_GROUPS)[number];

/** Names one offer of one talent, with the tracker or named pool picked for it. */
export interface OfferRef {
  talent: string;
  offer: string;
  pick?: string;
  /** The id of the ally whose talent it is, if it is not the roller's own. */
  ally?: string;
}

/** An offer that was taken on a card, with the words that show it there. */
export interface Taken extends OfferRef {
  /** The id of its bearer. */
  owner: string;
  name: string;
  label: string;
  /** The places, among the dice rolled with it, of those that it added. */
  dice?: number[];
  /** The pool that those dice came from. */
  pool?: Slot;
  sixIsCritical?: boolean;
  /** The pool that was thrown to pay for it. */
  threw?: { pool: Slot; faces: number[] };
}

/** What talents did to a roll. */
export interface RollChanges {
  taken?: Taken[];
  swing?: boolean;
  /** 5s read as 6s, and 4s are left alone. */
  fives?: boolean;
  split?: boolean;
  /** Whether the stat was marked, which the thorns do not show once a talent ignores that one. */
  marked?: boolean;
}

export interface TalentRecord extends RollRecord {
  talents?: RollChanges;
}

export interface Amendment extends RollChanges {
  /** Unique on its card. */
  id: string;
  dice?: Die[];
  /** New faces for the record's own dice. */
  reroll?: number[];
  ignore?: ThornGroup[];
  replace?: { die: string; face: number };
  raise?: string;
  critical?: boolean;
  critBonuses?: number;
  tags?: string[];
  /** Dice added to a pool card's pool, or taken from it. */
  poolChange?: number;
}

export interface RollCard {
  /** The id of the character who rolled, if one did. */
  roller: string | null;
  record: TalentRecord;
  /** Oldest first. */
  amendments: readonly Amendment[];
}

export interface PoolCard {
  roller: string | null;
  kind: PoolKind;
  faces: readonly number[];
  amendments: readonly Amendment[];
}

export interface ReadDie extends Die {
  id: string;
  /** What it counts as now. `face` is what it first showed. */
  reads: number;
  /** Whether someone other than the roller threw it. */
  helps: boolean;
  from?: Taken;
}

export interface AmendedRoll extends ActionResult {
  dice: ReadDie[];
  thorns: (Thorn & { ignored: boolean })[];
  tags: string[];
  taken: Taken[];
  /** The picks from the critical bonuses that the roll has earned. */
  critBonuses: number;
  /** The result of the second-highest die, when the roll is split. */
  second?: ActionResult;
}

export function swung(face: number, { swing, fives }: RollChanges): number {
  if (face === 5 && (swing === true || fives)) return DIE_SIDES;
  return face === 4 && swing ? 1 : face;
}

export const groupOf = (source: ThornSource): ThornGroup | "talent" | "raise" =>
  source === "bloodied" || source === "rattled" || source === "desperate" ? "harm" : source;

export const isRaising = ({ source }: { source: ThornSource }): boolean => source === "raise";

export const isRemovable = (thorn: { source: ThornSource }): boolean => thorn.source !== "talent" && !isRaising(thorn);

export const takenOn = (changes: readonly RollChanges[]): Taken[] => changes.flatMap(({ taken = [] }) => taken);

function diceOf({ id, dice = [], taken = [] }: Amendment): ReadDie[] {
  const helps = id !== "" && dice.some(({ source }) => source === "assist" || source === "outside");
  return dice.map((die, place) => {
    const from = taken.find((offer) => offer.dice?.includes(place));
    return { ...die, id: `${id}:${place}`, reads: die.face, helps, ...(from && { from }) };
  });
}

/** Replaced faces come first, then each +1. An amendment whose die has gone does nothing. */
function changeFaces(dice: ReadDie[], amendments: readonly Amendment[]): void {
  for (const die of dice) {
    const replaced = amendments.findLast(({ replace }) => replace?.die === die.id)?.replace?.face ?? die.reads;
    die.reads = Math.min(DIE_SIDES, replaced + amendments.filter(({ raise }) => raise === die.id).length);
  }
}

/** The order is fixed: rerolls and late dice, swing, replaced faces, +1s, criticals, and last of all cuts. */
export function resolveAmended({ record, amendments }: Pick<RollCard, "record" | "amendments">): AmendedRoll {
  const { talents = {} } = record;
  const reroll = amendments.findLast((amendment) => amendment.reroll)?.reroll;
  const own = diceOf({ ...talents, id: "", dice: record.dice });
  own.forEach((die, place) => (die.reads = reroll?.[place] ?? die.face));
  const late = amendments.flatMap((amendment) =>
    diceOf(amendment).map((die) => (die.source === "assist" ? { ...die, reads: swung(die.reads, amendment) } : die)),
  );
  const dice = [...own, ...late];
  for (const die of dice) die.reads = swung(die.reads, talents);
  changeFaces(dice, amendments);

  const ignored: string[] = amendments.flatMap(({ ignore = [] }) => ignore);
  const thorns = record.thorns.map((thorn) => ({ ...thorn, ignored: ignored.includes(groupOf(thorn.source)) }));
  const forced =
    amendments.some(({ critical }) => critical) ||
    dice.some(({ from, reads }) => from?.sixIsCritical && reads === DIE_SIDES);
  const faces = dice.map(({ reads }) => reads);
  const high = thorns.filter((thorn) => !thorn.ignored && cuts(thorn.face));
  const cutting = facesOf(high.filter((thorn) => !isRaising(thorn)));
  const { first, second } = readResults(faces, cutting, forced, high.length - cutting.length);
  const bought = amendments.reduce((sum, { critBonuses = 0 }) => sum + critBonuses, 0);

  return {
    ...first,
    dice,
    thorns,
    tags: [...new Set([...record.tags, ...amendments.flatMap(({ tags = [] }) => tags)])],
    taken: takenOn([talents, ...amendments]),
    critBonuses: bought + Number(first.outcome === "critical"),
    ...(talents.split && second && { second }),
  };
}

/** The roll's result, and that of its second-highest die alone. The same d8s cut or raise both. */
export function readResults(
  dice: number[],
  thorns: number[],
  forcedCritical: boolean,
  raises = 0,
): { first: ActionResult; second?: ActionResult } {
  const read = (faces: number[]): ActionResult => {
    const result = resolveAction({ dice: faces, thorns });
    return { ...result, outcome: raiseOutcome(result.outcome, raises) };
  };
  const rolled = read(dice);
  const runnerUp = dice.toSorted((a, b) => b - a).slice(1, 2);
  return {
    first: forcedCritical ? { ...rolled, outcome: "critical", uncut: "critical", cuts: 0 } : rolled,
    second: runnerUp.length > 0 ? read(runnerUp) : undefined,
  };
}

export function resolvePoolCard({ faces, amendments }: Pick<PoolCard, "faces" | "amendments">): {
  dice: ReadDie[];
  remaining: number;
  taken: Taken[];
} {
  const dice = diceOf({ id: "", dice: faces.map((face) => ({ source: "pool", label: "", face })) });
  changeFaces(dice, amendments);
  const { remaining } = resolvePool(dice.map(({ reads }) => reads));
  const changed = amendments.reduce((sum, { poolChange = 0 }) => sum + poolChange, remaining);
  return { dice, remaining: Math.max(0, changed), taken: takenOn(amendments) };
}
