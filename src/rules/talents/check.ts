/** Finds the faults that a schema cannot see: those that depend on how a talent's parts fit together. */
import {
  choiceKeys,
  does,
  effectName,
  effectsOf,
  isForAllies,
  isPaidWithRoll,
  poolKey,
  poolsThrown,
  trackerKeys,
} from "./offer.ts";
import { BUILT_IN_KEYS, type EffectName, type Filter, type Offer, type TalentRules, type Tracker } from "./schema.ts";

export const PROBLEM_CODES = ["malformed", "unknownKey", "wrongTracker", "wrongMoment", "neverFires"] as const;
export type ProblemCode = (typeof PROBLEM_CODES)[number];

export interface Problem {
  code: ProblemCode;
  /** Where in the rules it is, such as `offers.cast`. */
  path: string;
  /** The key, field or effect at fault. */
  word: string;
}

/** What lies outside one talent. Whatever is left out is taken on trust. */
export interface Surroundings {
  /** The keys of other talents' shared trackers and choices. */
  shared?: readonly string[];
  /** The tags that any talent, or the roll dialog, can put on a roll. */
  tags?: readonly string[];
  crucibles?: readonly string[];
}

type Fault = [ProblemCode, string];
type Moments = readonly Offer["when"][];

const ON_ROLL: Moments = ["before", "after"];
const EFFECT_MOMENTS: Partial<Record<EffectName, Moments>> = {
  dice: ON_ROLL,
  ignore: ON_ROLL,
  tag: ON_ROLL,
  swing: ["before"],
  fives: ["before"],
  spare: ["before"],
  remove: ["before"],
  split: ["before"],
  die: ["after"],
  assist: ["after"],
  reroll: ["after"],
  critical: ["after"],
  critBonus: ["after"],
  negate: ["hit"],
  lessen: ["hit"],
  takeHit: ["hit"],
  roll: ["use", "after", "hit", "session", "scene"],
};
const FILTER_MOMENTS: Partial<Record<string, Moments>> = {
  roll: ON_ROLL,
  with: ON_ROLL,
  without: ON_ROLL,
  saw: ON_ROLL,
  assisting: ["before"],
  stat: [...ON_ROLL, "hit"],
  pool: ["after"],
  power: ["before"],
  result: ["after", "hit"],
  notResult: ["after", "hit"],
  six: ["after"],
  damage: ["hit"],
  notDamage: ["hit"],
} satisfies Partial<Record<keyof Filter, Moments>>;
const ROLL_EFFECTS: EffectName[] = ["dice", "ignore", "thorns", "tag", "swing", "fives", "spare", "split"];
const SEEN_BEFORE_ROLLING = ["markedStat", "unmarkedStat", "harmThorn"];
const NEED_AN_OUTCOME = ["dice", "ignore", "assist", "reroll", "critical", "critBonus"] as const;

const isBuiltIn = (key: string): boolean => (BUILT_IN_KEYS as readonly string[]).includes(key);
const faultIf = (condition: unknown, code: ProblemCode, word: string): Fault[] => (condition ? [[code, word]] : []);

/** What a set of talents offers to one another. */
export function surroundingsOf(all: readonly TalentRules[]): Required<Omit<Surroundings, "crucibles">> {
  const parts = all.flatMap(({ trackers = {}, choices = {} }) => [
    ...Object.entries(trackers),
    ...Object.entries(choices),
  ]);
  const tags = all
    .flatMap(({ offers = {} }) => Object.values(offers))
    .flatMap((offer) => [
      ...effectsOf(offer, "tag").map(({ tag }) => tag),
      ...effectsOf(offer, "roll").flatMap((roll) => roll.tags ?? []),
    ]);
  return { shared: parts.filter(([, part]) => part.shared).map(([key]) => key), tags: ["potent", "risky", ...tags] };
}

export function findProblems(rules: TalentRules, outside: Surroundings = {}): Problem[] {
  const { trackers = {}, choices = {}, offers = {} } = rules;
  const within = <Part>(name: string, parts: Record<string, Part>, faults: (part: Part, key: string) => Fault[]) =>
    Object.entries(parts).flatMap(([key, part]) =>
      faults(part, key).map(([code, word]) => ({ code, path: `${name}.${key}`, word })),
    );
  return [
    ...within("trackers", trackers, ({ lessFor = [], moreFor = [] }, key) => [
      ...faultIf(isBuiltIn(key), "malformed", key),
      ...[...lessFor, ...moreFor].flatMap((other) => faultIf(!trackers[other], "unknownKey", other)),
      ...[...lessFor, ...moreFor].flatMap((other) =>
        faultIf(trackers[other]?.lessFor ?? trackers[other]?.moreFor, "wrongTracker", other),
      ),
    ]),
    ...within("choices", choices, ({ crucible, fromChoice, sharesCount, while: whileKey, unless = [] }) => [
      ...unlisted(sharesCount ? [sharesCount] : [], Object.keys(choices)),
      ...[...unless, ...(whileKey ? [whileKey] : [])].flatMap((key) =>
        trackers[key] ? faultIf(!trackers[key].startsEmpty, "wrongTracker", key) : unlisted([key], outside.shared),
      ),
      ...unlisted(crucible ? [crucible] : [], outside.crucibles),
      ...unlisted(fromChoice && !choices[fromChoice] ? [fromChoice] : [], outside.shared),
    ]),
    ...within("offers", offers, (offer) => [
      ...momentFaults(offer),
      ...tickFaults(offer),
      ...keyFaults(offer, rules, outside),
      ...trackerFaults(offer, trackers),
      ...deadEnds(offer, trackers),
    ]),
  ];
}

function unlisted(keys: string[], known: readonly string[] | undefined): Fault[] {
  return keys.flatMap((key) => faultIf(known && !known.includes(key), "unknownKey", key));
}

function momentFaults(offer: Offer): Fault[] {
  const { when, if: filter = {}, cost = {} } = offer;
  const outside = (word: string, moments?: Moments) => faultIf(moments && !moments.includes(when), "wrongMoment", word);
  const rollsOwnDice = cost.roll ?? effectsOf(offer, "roll")[1];
  return [
    ...(offer.do ?? []).map(effectName).flatMap((name) => outside(name, EFFECT_MOMENTS[name])),
    ...Object.keys(filter).flatMap((name) => outside(name, FILTER_MOMENTS[name])),
    ...(does(offer, "thorns") && !does(offer, "roll") ? outside("thorns", ["before"]) : []),
    ...(offer.whose ? outside("whose", [...ON_ROLL, "hit"]) : []),
    ...faultIf(does(offer, "lessen") && (offer.whose ?? "mine") !== "mine", "wrongMoment", "whose"),
    ...(offer.repeat ? outside("repeat", ON_ROLL) : []),
    ...(offer.automatic ? outside("automatic", ["before"]) : []),
    ...(offer.withoutRoll ? outside("withoutRoll", ["before"]) : []),
    ...(filter.saw && !SEEN_BEFORE_ROLLING.includes(filter.saw) ? outside(filter.saw, ["after"]) : []),
    ...(filter.roll?.includes("pool") ? outside("pool", ["after"]) : []),
    ...(filter.roll?.includes("assist") ? outside("assist", ["before"]) : []),
    ...(cost.spend === "thatPool" ? outside("thatPool", ["before"]) : []),
    ...(effectsOf(offer, "ignore").some(({ some }) => some) ? outside("some", ["before"]) : []),
    ...(offer.do ?? []).flatMap((effect) =>
      typeof effect === "object" && "who" in effect && effect.who === "roller" ? outside("roller", ["after"]) : [],
    ),
    ...faultIf(isPaidWithRoll(offer) && rollsOwnDice, "wrongMoment", "roll"),
    ...(filter.roll?.includes("pool") ? NEED_AN_OUTCOME : []).flatMap((name) =>
      faultIf(does(offer, name), "wrongMoment", name),
    ),
  ];
}

/** Nobody is asked anything, or charged, for a tick that applies itself or is on someone else's roll. */
function tickFaults(offer: Offer): Fault[] {
  if (offer.when !== "before") return [];
  const isFree = !offer.cost && (offer.do ?? []).every((effect) => ROLL_EFFECTS.includes(effectName(effect)));
  const asks = offer.pick ?? effectsOf(offer, "ignore").some(({ some }) => some);
  return [
    ...faultIf(isForAllies(offer) && !isFree, "wrongMoment", "whose"),
    ...faultIf(offer.automatic && (!isFree || asks), "wrongMoment", "automatic"),
    ...faultIf(
      offer.repeat && (!offer.cost?.spend || Boolean(offer.cost.burn) || poolsThrown(offer).length > 0),
      "wrongMoment",
      "repeat",
    ),
  ];
}

function keyFaults(
  offer: Offer,
  { trackers = {}, choices = {}, offers = {} }: TalentRules,
  outside: Surroundings,
): Fault[] {
  const keys = trackerKeys(offer);
  const { six, with: wanted = [], without = [] } = offer.if ?? {};
  const marks = [...wanted, ...without];
  const chosen = choiceKeys(offer);
  const undeclared = keys.filter((key) => !trackers[key] && !isBuiltIn(key));
  // Another talent may share a choice of the same key, which does not make this one a tracker.
  const spend = offer.cost?.spend ?? "";
  const spendsChoice = undeclared.includes(spend) && Boolean(choices[spend]);
  const drawn = effectsOf(offer, "draw").map(({ draw }) => draw);
  return [
    ...faultIf(spendsChoice, "unknownKey", spend),
    ...unlisted(
      [...undeclared.filter((key) => !spendsChoice || key !== spend), ...chosen.filter((key) => !choices[key])],
      outside.shared,
    ),
    ...unlisted(offer.pick ?? [], Object.keys(trackers)),
    ...faultIf(keys.includes("picked") && !offer.pick, "unknownKey", "picked"),
    ...unlisted(
      marks.filter((mark) => !offers[mark]),
      outside.tags,
    ),
    ...unlisted(six ? [six] : [], ["spark", ...Object.keys(offers)]),
    ...unlisted(drawn, outside.crucibles),
  ];
}

function trackerFaults(offer: Offer, trackers: Record<string, Tracker>): Fault[] {
  const { cost = {}, if: filter = {}, pick = [] } = offer;
  const kindsOf = (key: string): (string | undefined)[] => {
    if (key === "picked") return pick.map((picked) => trackers[picked]?.kind.replace("pools", "pool"));
    return [isBuiltIn(key) ? key : trackers[key]?.kind];
  };
  const mustBe = (kinds: string[], ...keys: (string | undefined)[]) =>
    keys.flatMap((key) =>
      key
        ? faultIf(
            kindsOf(key).some((kind) => kind && !kinds.includes(kind)),
            "wrongTracker",
            key,
          )
        : [],
    );
  const counted = ["points", "pool", "spark", "story"];
  return [
    ...mustBe(["pool"], cost.roll, ...poolsThrown(offer)),
    ...mustBe([...counted, "faces", "thatPool"], cost.spend),
    ...mustBe([...counted, "faces", "pools"], filter.while, filter.unless, ...(filter.at?.of ?? [])),
    ...mustBe(counted, filter.below, ...effectsOf(offer, "set").map(({ set }) => set)),
    ...effectsOf(offer, "die").flatMap(({ die }) =>
      die === "spentFace" ? [...faultIf(!cost.spend, "wrongTracker", die), ...mustBe(["faces"], cost.spend)] : [],
    ),
    ...effectsOf(offer, "gain").flatMap(({ gain, who = "me" }) => [
      ...faultIf(who !== "me" && gain !== "spark", "wrongTracker", gain),
      ...faultIf(gain === "thatPool" && !filter.roll?.includes("pool"), "wrongMoment", gain),
    ]),
    ...effectsOf(offer, "roll").flatMap(({ roll, using }) =>
      faultIf(poolKey(using) && !["power", "interrupt", "defense"].includes(roll), "wrongTracker", roll),
    ),
  ];
}

function deadEnds({ if: filter = {}, cost = {} }: Offer, trackers: Record<string, Tracker>): Fault[] {
  const { at, roll } = filter;
  const spent = trackers[cost.spend ?? ""];
  const max = spent?.moreFor ? undefined : spent?.max;
  const most = typeof max === "object" ? max.base + max.plusOneAt.length : (max ?? Infinity);
  const onlyPools = roll?.every((kind) => kind === "pool");
  return [
    ...faultIf(filter.while && filter.while === filter.unless, "neverFires", "unless"),
    ...faultIf(filter.unless && [cost.spend, cost.roll].includes(filter.unless), "neverFires", "unless"),
    ...faultIf(at && ((at.min ?? 0) > (at.max ?? Infinity) || (at.count ?? 0) > at.of.length), "neverFires", "at"),
    ...faultIf((cost.n ?? 1) > most, "neverFires", "spend"),
    ...faultIf(
      filter.with?.some((mark) => filter.without?.includes(mark)),
      "neverFires",
      "without",
    ),
    ...faultIf(cost.entries && !cost.burn, "neverFires", "entries"),
    ...faultIf(cost.needsDice && !cost.roll, "neverFires", "needsDice"),
    ...faultIf(filter.pool && !roll?.includes("pool"), "neverFires", "pool"),
    ...faultIf(filter.assisting && !roll?.includes("assist"), "neverFires", "assisting"),
    ...faultIf(onlyPools && (filter.result ?? filter.stat ?? filter.saw ?? filter.six), "neverFires", "roll"),
    ...faultIf(
      filter.stat && roll?.every((kind) => !["action", "defense", "interrupt"].includes(kind)),
      "neverFires",
      "stat",
    ),
  ];
}
