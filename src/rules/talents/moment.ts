/** The moments at which an offer can be taken, and what a filter can see at each. */
import type { Stat } from "../character/stats.ts";
import { DIE_SIDES } from "../dice/faces.ts";
import type { Outcome } from "../dice/outcome.ts";
import type { RollPlan } from "../dice/plan.ts";
import type { PoolKind } from "../dice/pool.ts";
import { isAction, type RollRecord, type ThornSource } from "../dice/record.ts";
import {
  groupOf,
  isRemovable,
  type PoolCard,
  type ReadDie,
  resolveAmended,
  resolvePoolCard,
  type RollCard,
  type RollChanges,
  type Taken,
} from "./amendments.ts";
import { damageIn, type Hit } from "./damage.ts";
import type { Damage, Filter, Offer } from "./schema.ts";

export interface TalentPlan extends RollPlan {
  talents: RollChanges;
}

export type RollType = Pick<RollRecord, "kind" | "tags">;

export type Moment =
  { when: "use" | "session" | "scene" } | { when: "after"; card: RollCard | PoolCard } | { when: "hit"; hit: Hit };

/** The roll dialog's moment. Its offers are reached through `planTalentRoll`. */
export interface BeforeMoment {
  when: "before";
  plan: TalentPlan;
  assisting?: RollType;
}

/** A moment, flattened into facts. */
export interface MomentFacts {
  when: Offer["when"];
  /** Every kind that the roll counts as. */
  roll: string[];
  assisting: string[];
  pool?: PoolKind;
  remaining?: number;
  roller?: string | null;
  stat?: Stat | null;
  outcome?: Outcome;
  tags: string[];
  taken: readonly Taken[];
  saw: Filter["saw"][];
  dice: ReadDie[];
  thorns: readonly { source: ThornSource }[];
  /** How many thorns are left for a tick to remove. */
  removable: number;
  /** How many dice the roller first threw. */
  ownDice: number;
  damage: Damage[];
  hit?: Hit;
}

/** An interrupt, a montage, a power pool's throw and a risky story roll are all actions too. */
const kindsOf = (roll: RollType): string[] =>
  isAction(roll) || roll.kind === "interrupt" || roll.kind === "montage" ? [roll.kind, "action"] : [roll.kind];

function sights(seen: Partial<Record<NonNullable<Filter["saw"]>, unknown>>): Filter["saw"][] {
  return (Object.keys(seen) as (keyof typeof seen)[]).filter((sight) => seen[sight]);
}

function ofRoll({
  kind,
  stat,
  tags,
  thorns,
  talents,
}: RollType & Pick<RollPlan, "stat" | "thorns"> & { talents?: RollChanges }) {
  const marked = talents?.marked ?? thorns.some(({ source }) => source === "mark");
  const harmThorn = thorns.some(({ source }) => groupOf(source) === "harm");
  const saw = sights({ markedStat: marked, unmarkedStat: stat && !marked, harmThorn });
  return { roll: kindsOf({ kind, tags }), stat, tags, thorns, saw, taken: talents?.taken ?? [] };
}

function ofRollCard(card: RollCard): Partial<MomentFacts> {
  const { outcome, cuts, dice, thorns, tags, taken } = resolveAmended(card);
  const planned = ofRoll({ ...card.record, tags });
  const sixes = dice.filter(({ reads }) => reads === DIE_SIDES).length;
  const ones =
    dice.filter(({ reads, helps }) => reads === 1 && !helps).length +
    thorns.filter(({ face, ignored, source }) => face === 1 && !ignored && source !== "raise").length;
  const saw = [...planned.saw, ...sights({ cut: cuts, six: sixes, twoSixes: sixes > 1, twoOnes: ones > 1 })];
  return { ...planned, roller: card.roller, outcome, dice, taken, saw, ownDice: card.record.dice.length };
}

export function factsAt(moment: Moment | BeforeMoment): MomentFacts {
  const { when } = moment;
  const blank = {
    when,
    roll: [],
    assisting: [],
    tags: [],
    taken: [],
    saw: [],
    dice: [],
    thorns: [],
    removable: 0,
    ownDice: 0,
    damage: [],
  };
  switch (moment.when) {
    case "before": {
      const { plan, assisting } = moment;
      const removable = plan.thorns.filter(isRemovable).length;
      return {
        ...blank,
        ...ofRoll(plan),
        removable,
        ...(assisting && { roll: ["assist"], assisting: kindsOf(assisting) }),
      };
    }
    case "after": {
      const { card } = moment;
      if ("record" in card) return { ...blank, ...ofRollCard(card) };
      return { ...blank, ...resolvePoolCard(card), roll: ["pool"], pool: card.kind, roller: card.roller };
    }
    case "hit": {
      const { hit } = moment;
      const stat = hit.consequence.type === "mark" ? hit.consequence.stat : null;
      return { ...blank, hit, stat, outcome: hit.outcome, damage: damageIn(hit), taken: hit.taken ?? [] };
    }
    default:
      return blank;
  }
}
