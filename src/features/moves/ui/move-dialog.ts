import css from "./moves.scss?inline";
import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { isCharacter } from "../../../data/actors/character.ts";
import type { Card } from "../../../data/messages/cards.ts";
import { openWindow } from "../../../platform/generation.ts";
import { closestTo, enrich } from "../../../platform/html.ts";
import { t } from "../../../platform/i18n.ts";
import { templatePath } from "../../../platform/system.ts";
import { planRoll } from "../../../rules/dice/plan.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { openRollDialog } from "../../../ui/dialogs/roll-dialog.ts";
import type { FormValues } from "../../../ui/windows/form-values.ts";
import { FormWindow, type Opener } from "../../../ui/windows/form-window.ts";
import { isHero, isUnit } from "../data/actors.ts";
import { type Mover, participantAt, possibleTargets, unitsLedBy } from "../data/figures.ts";
import type { KnownMove } from "../data/library.ts";
import { isMove } from "../data/move.ts";
import { graftedStat } from "../data/settings.ts";
import { graftedOrder, makeMove } from "../operations/make-move.ts";
import {
  checkNumbers,
  type MoveOrder,
  type Named,
  type PreparedMove,
  prepareMove,
  tableDice,
} from "../operations/order.ts";
import { meetingKey, suits, weaponsFor } from "../rules/figure.ts";
import { moveOdds, writeFormula } from "../rules/formula.ts";
import { graftedOdds, graftedRoll } from "../rules/graft.ts";
import { isRolled, needsOf, statsFor } from "../rules/inspect.ts";
import { counts, type Fitting, harmModifiers, rollModifiers, totalOf } from "../rules/modifiers.ts";
import { signed } from "../rules/sheet.ts";
import { MOVE_RESULTS, MOVE_STATS, type MoveResult, type MoveStat } from "../rules/words.ts";
import { describeModifier, describeWeapon, RESULT_ICONS } from "./wording.ts";

import ApplicationV2 = foundry.applications.api.ApplicationV2;

/** Whom each mover last attacked, since a fight usually goes on with the same foe. */
const lastTargets = new Map<string, Named | undefined>();

const namedAt = (id: string): Named => ({ id, name: participantAt(id)?.name ?? "" });

const modifiersFor = ({ move, cast }: PreparedMove): Fitting[] => [
  ...rollModifiers(move, cast),
  ...harmModifiers(move, cast),
];

class MoveDialog extends FormWindow {
  protected override readonly styles = [css];

  static override DEFAULT_OPTIONS = { classes: ["gw-move-dialog"], position: { width: 420 } };

  static override PARTS = {
    choices: { template: templatePath("moves/dialog") },
    odds: { template: templatePath("dialogs/roll-odds") },
    footer: { template: templatePath("moves/dialog-footer") },
  };

  #order: MoveOrder;
  /** What the weapon's controls hold. The weapon itself depends on the unit as well. */
  #arms = { index: 0, fixed: "", pastArmor: false };

  constructor(
    private readonly actor: Mover,
    private readonly move: KnownMove,
    private readonly description: string,
    asked: MoveOrder,
  ) {
    super(t("Moves.dialog.title", { move: move.name, name: actor.name }));
    const target = asked.target ?? (needsOf(move.rules).dealsHarm ? lastTargets.get(actor.uuid) : undefined);
    this.#order = { way: move.way, unit: unitsLedBy(actor)[0], ...asked, target };
  }

  protected override _prepareContext(): Promise<object> {
    const { actor, move } = this;
    const order = this.#order;
    const prepared = prepareMove(actor, move, order);
    const { cast, way, stat, toggled } = prepared;
    const { rules } = move;
    const needs = needsOf(rules);
    const others = possibleTargets().filter(({ uuid }) => uuid !== actor.uuid && uuid !== cast.unit.id);
    const option = ({ uuid, name }: { uuid: string; name: string }) => ({ value: uuid, label: name });
    const ticks = (chosen: Named[] = [], from = others) =>
      from
        .filter(({ uuid }) => uuid !== cast.target.id)
        .map((each) => ({ ...option(each), ticked: chosen.some(({ id }) => id === each.uuid) }));
    const isTyped = cast.target.kind === "stranger";

    return Promise.resolve({
      order,
      way,
      stat,
      isTyped,
      description: this.description,
      arms: this.#arms,
      weapon: String(this.#arms.index),
      isRolled: isRolled(rules),
      say: rules.say ?? t("Roll.label"),
      ways: !move.way && Object.entries(rules.ways ?? {}).map(([value, { label }]) => ({ value, label })),
      stats: statsFor(rules, way).map((value) => ({ value, label: this.#statLabel(value) })),
      units: move.group === "war" && [
        ...unitsLedBy(actor).map(option),
        { value: actor.uuid, label: t("Moves.dialog.ownUnit", { name: actor.name }) },
      ],
      unit: cast.unit.id,
      // A move that has an answer, such as invoking a flaw, can be aimed at oneself.
      targets: needs.target && {
        options: [...others, ...(needs.dealsHarm ? [] : [actor])].map(option),
        chosen: isTyped ? "" : cast.target.id,
      },
      weapons:
        needs.weapon &&
        weaponsFor(cast.unit, rules).map((each, index) => ({
          value: String(index),
          label: describeWeapon(each, cast.unit.kind),
        })),
      allies:
        needs.allies && ticks(order.allies, move.group === "war" ? others.filter((each) => !isUnit(each)) : others),
      enemies: needs.enemies && ticks(order.enemies),
      modifiers: modifiersFor(prepared).map((each) => ({
        value: each.ref,
        label:
          each.holder.id === actor.uuid
            ? describeModifier(each)
            : t("Moves.owned", { name: each.holder.name, what: describeModifier(each) }),
        ticked: counts(each, toggled),
      })),
      warnings: this.#warnings(prepared),
      ...this.#odds(prepared),
    });
  }

  #statLabel(stat: MoveStat): string {
    const value = isHero(this.actor) ? signed(this.actor.system.stats[stat]) : `(${t(`Stat.${graftedStat(stat)}`)})`;
    return t("Moves.dialog.statOption", { stat: t(`Moves.stat.${stat}`), value });
  }

  #warnings({ move, cast, weapon }: PreparedMove): string[] {
    const { name } = cast.target;
    const fighter = participantAt(cast.unit.id);
    const isOut = fighter && !isCharacter(fighter) && fighter.system.health.value >= fighter.system.health.max;
    return [
      ...(isOut ? [t("Moves.dialog.isOut", { name: fighter.name })] : []),
      ...(needsOf(move.rules).exchange && !suits(weapon, move.rules) ? [t("Moves.dialog.outOfRange")] : []),
      ...(name && cast.roller.sheet.moves.met.includes(meetingKey(move, cast.target))
        ? [t("Moves.dialog.met", { name })]
        : []),
    ];
  }

  #odds({ stat, bonuses }: PreparedMove): object {
    const shown = (total: string, odds: Record<MoveResult, number>): object => ({
      total,
      chances: MOVE_RESULTS.map((outcome) => ({
        outcome,
        icon: RESULT_ICONS[outcome],
        label: t(`Moves.result.${outcome}`),
        percent: (odds[outcome] * 100).toFixed(1),
      })),
    });
    try {
      checkNumbers(this.#order);
      if (!stat) return {};
      if (isCharacter(this.actor)) {
        const plan = planRoll(this.actor.system, graftedRoll(graftedStat(stat), bonuses));
        const size = { dice: plan.dice.length, thorns: plan.thorns.length };
        return shown(t("Roll.total", size), graftedOdds(size));
      }
      const { formula, thresholds } = tableDice();
      const total = t("Moves.dialog.total", { formula: writeFormula(formula), modifier: signed(totalOf(bonuses)) });
      return shown(total, moveOdds(formula, totalOf(bonuses), thresholds));
    } catch (error) {
      if (error instanceof Refusal || error instanceof RangeError) return { problem: error.message };
      throw error;
    }
  }

  #read(values: FormValues): MoveOrder {
    const { actor, move } = this;
    const shown = modifiersFor(prepareMove(actor, move, this.#order));
    const order: MoveOrder = {
      link: this.#order.link,
      way: move.way || values.text("way"),
      stat: values.oneOf("stat", MOVE_STATS),
      unit: unitsLedBy(actor).find(({ uuid }) => uuid === values.text("unit")),
      target: values.text("targetId") ? namedAt(values.text("targetId")) : { id: "", name: values.text("targetName") },
      allies: values.list("allies").map(namedAt),
      enemies: values.list("enemies").map(namedAt),
      toggled: shown
        .filter(
          ({ ref, isUsual }) =>
            values.list("shown").includes(ref) && values.list("modifiers").includes(ref) !== isUsual,
        )
        .map(({ ref }) => ref),
      extra: values.number("extra"),
      label: values.text("label"),
    };
    this.#arms = {
      index: values.number("weapon"),
      fixed: values.text("fixed"),
      pastArmor: values.isTicked("pastArmor"),
    };
    const { cast, weapon: usual } = prepareMove(actor, move, order);
    const weapon = weaponsFor(cast.unit, move.rules)[this.#arms.index] ?? usual;
    const harm = this.#arms.fixed ? values.number("fixed") : weapon.harm;
    return { ...order, weapon: { ...weapon, harm, pastArmor: weapon.pastArmor || this.#arms.pastArmor } };
  }

  protected override async _onFirstRender(
    context: object,
    options: DeepPartial<ApplicationV2.RenderOptions>,
  ): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", (event) => {
      this.#order = this.#read(this.values());
      void this.render({ parts: closestTo(event, "select") ? ["choices", "odds"] : ["odds"] });
    });
  }

  protected override async confirm(values: FormValues): Promise<void> {
    const order = this.#read(values);
    const card = await makeMove(this.actor, this.move, order);
    if (needsOf(this.move.rules).dealsHarm) lastTargets.set(this.actor.uuid, order.target);
    if (card.system.isGrafted) await openGraftedRoll(card);
  }
}

export async function openMoveDialog(
  actor: Mover,
  move: KnownMove,
  asked: MoveOrder = {},
  from?: Opener,
): Promise<void> {
  const item: unknown = await fromUuid(move.uuid);
  const description = isMove(item) ? await enrich(item.system.description, item) : "";
  await openWindow(new MoveDialog(actor, move, description, asked), from);
}

export async function openGraftedRoll(card: Card<"move">): Promise<void> {
  const actor = participantAt(card.system.actor);
  if (!isCharacter(actor)) throw new Refusal("Deleted");
  await openRollDialog(actor, graftedOrder(card));
}
