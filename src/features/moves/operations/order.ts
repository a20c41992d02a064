/** What a player has chosen for a move, and what that comes to before any dice are thrown. */
import { checkCount } from "../../../operations/checks.ts";
import type { Link } from "../../../operations/jobs/post.ts";
import { t } from "../../../platform/i18n.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { isHero, type UnitActor } from "../data/actors.ts";
import { figureAt, figureOf, type Mover } from "../data/figures.ts";
import { moveFormula, moveNumber } from "../data/settings.ts";
import { type Cast, extendedFor, weaponsFor } from "../rules/figure.ts";
import { type Formula, readFormula } from "../rules/formula.ts";
import type { Bonus } from "../rules/graft.ts";
import { statsFor } from "../rules/inspect.ts";
import { counts, type Fitting, relationshipBonus, rollModifiers } from "../rules/modifiers.ts";
import type { Thresholds } from "../rules/resolve.ts";
import type { Move } from "../rules/schema.ts";
import type { Weapon } from "../rules/sheet.ts";
import type { MoveStat } from "../rules/words.ts";

/** An actor's uuid and name, or a blank id and the name of someone with no sheet. */
export interface Named {
  id: string;
  name: string;
}

export interface MoveOrder {
  way?: string | undefined;
  stat?: MoveStat | undefined;
  /** Without one, the roller is their own unit. */
  unit?: UnitActor | undefined;
  target?: Named | undefined;
  allies?: Named[];
  enemies?: Named[];
  weapon?: Weapon | undefined;
  /** The modifiers that are ticked or unticked against the usual. */
  toggled?: string[];
  extra?: number;
  label?: string;
  link?: Link | undefined;
}

export interface PreparedMove {
  move: Move;
  cast: Cast;
  way: string;
  stat: MoveStat | undefined;
  weapon: Weapon;
  toggled: string[];
  /** For a hero the stat is the first of these. A Grimwild character's stat is dice instead. */
  bonuses: Bonus[];
  modifiers: Fitting[];
}

const LARGEST_EXTRA = 20;

export function prepareMove(actor: Mover, known: Move, order: MoveOrder): PreparedMove {
  const { toggled = [], extra = 0 } = order;
  const roller = figureOf(actor);
  const move = extendedFor(roller, known);
  const target = figureAt(order.target ?? { id: "", name: "" });
  const cast = {
    roller,
    unit: order.unit && move.group === "war" ? figureOf(order.unit) : roller,
    target,
    allies: (order.allies ?? []).map(figureAt),
    enemies: (order.enemies ?? []).filter(({ id }) => id !== target.id).map(figureAt),
  };

  const ways = Object.keys(move.rules.ways ?? {});
  const way = ways.find((key) => key === order.way) ?? ways[0] ?? "";
  const stats = statsFor(move.rules, way);
  const stat = stats.find((key) => key === order.stat) ?? stats[0];
  const [usualWeapon = { name: "", harm: 0, range: "melee", pastArmor: false } as const] = weaponsFor(
    cast.unit,
    move.rules,
  );
  const modifiers = rollModifiers(move, cast).filter((modifier) => counts(modifier, toggled));
  const added = [
    { label: t("Moves.dialog.relationship"), amount: relationshipBonus(move, cast) },
    ...modifiers.map(({ label, amount }) => ({ label: label || t("Moves.dialog.other"), amount })),
    { label: t("Moves.dialog.other"), amount: extra },
  ].filter(({ amount }) => amount !== 0);
  const own = stat && isHero(actor) ? [{ label: t(`Moves.stat.${stat}`), amount: actor.system.stats[stat] }] : [];
  return {
    move,
    cast,
    way,
    stat,
    weapon: order.weapon ?? usualWeapon,
    toggled,
    bonuses: [...own, ...added],
    modifiers,
  };
}

export function checkNumbers({ extra = 0, weapon }: MoveOrder): void {
  checkCount("modifier", extra, -LARGEST_EXTRA, LARGEST_EXTRA);
  checkCount("harm", weapon?.harm ?? 0);
}

export function tableDice(): { formula: Formula; thresholds: Thresholds } {
  const formula = readFormula(moveFormula());
  if (!formula) throw new Refusal("BadFormula", { formula: moveFormula() });
  return { formula, thresholds: { success: moveNumber("movesSuccess"), tie: moveNumber("movesTie") } };
}
