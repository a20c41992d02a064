/** Which forward, ongoing and passive modifiers fit a roll or a blow. */
import { inOrder } from "../../../rules/keyed-list.ts";
import { type Cast, type Figure, relationshipOf } from "./figure.ts";
import { isRolled, needsOf } from "./inspect.ts";
import type { Move } from "./schema.ts";
import type { Modifier } from "./sheet.ts";
import type { Modified } from "./words.ts";

export interface Fitting extends Modifier {
  id: string;
  holder: Figure;
  /** Tells it from every other in the cast. */
  ref: string;
  /** Whether it counts unless the roller says otherwise. Those that depend on the story do not. */
  isUsual: boolean;
}

function modifiersOf(holder: Figure, move: Move): Omit<Fitting, "holder" | "ref">[] {
  const stored = inOrder(holder.sheet.moves.modifiers).map((modifier) => {
    const { lasts, amount, on, moves, group } = modifier;
    const isScoped = on !== "roll" || moves.length > 0 || group !== "" || modifier.with !== "";
    return { ...modifier, isUsual: lasts === "forward" || amount < 0 || isScoped };
  });
  const passive = holder.moves.flatMap(({ key, name, rules }) =>
    (rules.passive?.bonuses ?? [])
      .filter(({ inExchange }) => !inExchange || needsOf(move.rules).exchange)
      .map(({ amount, on = "roll", moves = [], group, if: condition }, index) => ({
        id: `${key}-${index}`,
        label: condition ? `${name}: ${condition}` : name,
        amount,
        lasts: "ongoing" as const,
        on,
        moves,
        group: group ?? ("" as const),
        with: "",
        withName: "",
        isUsual: !condition,
      })),
  );
  return [...stored, ...passive];
}

export function fitting(holder: Figure, on: Modified, move: Move, opponent: Figure): Fitting[] {
  return modifiersOf(holder, move)
    .filter((modifier) => modifier.on === on && ["", opponent.id].includes(modifier.with))
    .filter(({ moves, group }) => (moves.length === 0 || moves.includes(move.key)) && ["", move.group].includes(group))
    .map((modifier) => ({ ...modifier, holder, ref: `${holder.id} ${modifier.id}` }));
}

/** `toggled` lists the modifiers that the roller has ticked or unticked against the usual. */
export const counts = ({ isUsual, ref }: Fitting, toggled: readonly string[]): boolean =>
  isUsual !== toggled.includes(ref);

export const totalOf = (modifiers: readonly { amount: number }[]): number =>
  modifiers.reduce((sum, { amount }) => sum + amount, 0);

export function rollModifiers(move: Move, { roller, unit, target }: Cast): Fitting[] {
  const holders = roller.id === unit.id ? [roller] : [roller, unit];
  return isRolled(move.rules) ? holders.flatMap((holder) => fitting(holder, "roll", move, target)) : [];
}

/** All that could change the harm of a move, on either side. */
export function harmModifiers(move: Move, { unit, target }: Cast): Fitting[] {
  const { dealsHarm, takesHarm, exchange } = needsOf(move.rules);
  const defences = (of: Figure, against: Figure): Fitting[] =>
    (["armor", "harmTaken"] as const).flatMap((on) => fitting(of, on, move, against));
  return [
    ...(dealsHarm ? [...fitting(unit, "harm", move, target), ...defences(target, unit)] : []),
    ...(exchange ? fitting(target, "harm", move, unit) : []),
    ...(takesHarm ? defences(unit, target) : []),
  ];
}

export function relationshipBonus({ rules }: Move, { roller, target }: Cast): number {
  if (!rules.relationship) return 0;
  return rules.relationship === "mine" ? relationshipOf(roller, target) : relationshipOf(target, roller);
}
