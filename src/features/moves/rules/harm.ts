/** Works out every blow of a move at once, so that an exchange is simultaneous. */
import { type Cast, type Figure, weaponsOf } from "./figure.ts";
import { effectsNamed } from "./inspect.ts";
import { counts, fitting, type Fitting, totalOf } from "./modifiers.ts";
import type { Effect, Move } from "./schema.ts";
import type { Weapon } from "./sheet.ts";
import type { Modified } from "./words.ts";

/** One side's harm, with its working. */
export interface Strike {
  to: string;
  toName: string;
  base: number;
  bonus: number;
  armor: number;
  amount: number;
}

export interface Fight {
  move: Move;
  cast: Cast;
  weapon: Weapon;
  toggled: readonly string[];
}

type Attack = Pick<Weapon, "harm" | "pastArmor">;

/** Gives the blows, and the forward modifiers that they use up. */
export function blowsOf(effects: readonly Effect[], fight: Fight): { blows: Strike[]; used: Fitting[] } {
  const { move, cast, weapon, toggled } = fight;
  const { unit, target } = cast;
  const used: Fitting[] = [];

  const available = (holder: Figure, on: Modified, opponent: Figure): Fitting[] =>
    fitting(holder, on, move, opponent).filter(
      (each) => counts(each, toggled) && !used.some(({ ref }) => ref === each.ref),
    );
  const take = (holder: Figure, on: Modified, opponent: Figure): number => {
    const modifiers = available(holder, on, opponent);
    used.push(...modifiers.filter(({ lasts }) => lasts === "forward"));
    return totalOf(modifiers);
  };
  const strike = (from: Figure | undefined, to: Figure, { harm, pastArmor }: Attack, chosen: number): Strike => {
    const bonus = chosen + (from ? take(from, "harm", to) : 0) + take(to, "harmTaken", from ?? target);
    const armor = pastArmor ? 0 : Math.max(0, (to.sheet.armor ?? 0) + take(to, "armor", from ?? target));
    return { to: to.id, toName: to.name, base: harm, bonus, armor, amount: Math.max(0, harm + bonus - armor) };
  };

  const more = effectsNamed(effects, "moreHarm").reduce((sum, { moreHarm }) => sum + moreHarm, 0);
  const less = effectsNamed(effects, "lessHarm").reduce((sum, { lessHarm }) => sum - lessHarm, 0);
  const isExchange = effects.includes("exchange");
  const attacks = [
    ...(isExchange ? [weapon] : []),
    ...effectsNamed(effects, "deal").map(({ deal, pastArmor = false }) =>
      deal === "weapon" ? { harm: weapon.harm, pastArmor: pastArmor || weapon.pastArmor } : { harm: deal, pastArmor },
    ),
  ];
  const victims = effects.includes("spread") ? [target, ...cast.enemies] : [target];
  const blows = attacks.flatMap((attack) => victims.map((victim) => strike(unit, victim, attack, more)));

  const armor = (unit.sheet.armor ?? 0) + totalOf(available(unit, "armor", target));
  const worth = ({ harm, pastArmor }: Attack): number => (pastArmor ? harm : harm - armor);
  const [answer] = weaponsOf(target, true)
    .filter(({ range }) => range === weapon.range)
    .sort((a, b) => worth(b) - worth(a));
  if (isExchange && answer && !target.isOut) blows.push(strike(target, unit, answer, less));

  // An option's amount takes the place of the move's own.
  const suffered = effectsNamed(effects, "suffer").at(-1);
  if (suffered) blows.push(strike(undefined, unit, { harm: suffered.suffer, pastArmor: false }, less));
  return { blows, used };
}
