/** What can be told of a move from its rules alone. */
import type { Branch, Effect, EFFECT_SCHEMAS, EffectOf, MoveRules, Recipient } from "./schema.ts";
import { MOVE_RESULTS, type MoveStat } from "./words.ts";

export const BRANCHES = [...MOVE_RESULTS, "use"] as const;

export const isRolled = (rules: MoveRules): boolean => MOVE_RESULTS.some((result) => rules[result]);

export const isUsable = (rules: MoveRules): boolean => isRolled(rules) || Boolean(rules.use);

export function statsFor(rules: MoveRules, way: string): MoveStat[] {
  const stat = rules.ways?.[way]?.stat;
  return stat ? [stat] : (rules.stats ?? []);
}

export function branchesOf(rules: MoveRules): Branch[] {
  return BRANCHES.flatMap((name) => rules[name] ?? []).flatMap((branch) => [branch, branch.npc ?? []].flat());
}

export function everyEffect(rules: MoveRules): Effect[] {
  const holders = [...branchesOf(rules), ...Object.values(rules.options ?? {})];
  return [...(rules.always ?? []), ...holders.flatMap((holder) => holder.do ?? [])];
}

export const effectsNamed = <Name extends keyof typeof EFFECT_SCHEMAS>(
  effects: readonly Effect[],
  name: Name,
): EffectOf<Name>[] => effects.filter((effect) => typeof effect === "object" && name in effect) as EffectOf<Name>[];

export const grantsIn = (effects: readonly Effect[]): EffectOf<"forward" | "ongoing">[] => [
  ...effectsNamed(effects, "forward"),
  ...effectsNamed(effects, "ongoing"),
];

/** What a move asks for before it is made. */
export interface Needs {
  target: boolean;
  allies: boolean;
  enemies: boolean;
  weapon: boolean;
  exchange: boolean;
  dealsHarm: boolean;
  takesHarm: boolean;
}

export function needsOf(rules: MoveRules): Needs {
  const effects = everyEffect(rules);
  const deals = effectsNamed(effects, "deal");
  const exchange = effects.includes("exchange");
  const dealsHarm = exchange || deals.length > 0;
  const recipients = [
    ...[...grantsIn(effects), ...effectsNamed(effects, "experience")].flatMap(({ who = [] }) => who),
    ...effectsNamed(effects, "barFlawExperience").flatMap(({ barFlawExperience }) => barFlawExperience),
  ];
  const reaches = (who: Recipient): boolean => recipients.includes(who);
  const involvesTarget = [
    dealsHarm || reaches("target") || reaches("enemies"),
    rules.relationship ?? rules.oncePerTarget,
    effectsNamed(effects, "tag").length,
    grantsIn(effects).some(({ between }) => between),
    branchesOf(rules).some((branch) => branch.hold ?? branch.theyChoose ?? branch.reply ?? branch.npc),
  ];
  return {
    target: involvesTarget.some(Boolean),
    allies: reaches("allies"),
    enemies: reaches("enemies") || effects.includes("spread"),
    weapon: exchange || deals.some(({ deal }) => deal === "weapon"),
    exchange,
    dealsHarm,
    takesHarm: exchange || effectsNamed(effects, "suffer").length > 0,
  };
}
