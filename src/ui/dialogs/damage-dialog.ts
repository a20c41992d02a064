import type { CharacterActor } from "../../data/actors/character.ts";
import { inflict } from "../../operations/characters/damage.ts";
import { openWindow } from "../../platform/generation.ts";
import { t } from "../../platform/i18n.ts";
import { templatePath } from "../../platform/system.ts";
import { CONDITION_DURATIONS } from "../../rules/character/character.ts";
import type { Consequence } from "../../rules/character/damage.ts";
import { weightOf } from "../../rules/character/stakes.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { FormValues } from "../windows/form-values.ts";
import { FormWindow, type Opener } from "../windows/form-window.ts";
import { describeConsequence, optionsOf } from "../wording.ts";

const CONSEQUENCES: Consequence[] = [
  ...weightOf("low"),
  ...weightOf("regular"),
  { type: "vex" },
  ...weightOf("dire"),
  ...weightOf("high"),
];

/** A grid of consequences for some characters. The GM's Hit Hard adds bystanders, their defense rolls, and pools. */
export abstract class DamageWindow extends FormWindow {
  static override DEFAULT_OPTIONS = { position: { width: 560 } };
  static override PARTS = { form: { template: templatePath("dialogs/damage"), scrollable: [".gw-scroll"] } };

  protected rowFor(actor: CharacterActor, row: number, isBystander = false, isDropped = false): object {
    const ticks = CONSEQUENCES.map((consequence, value) => ({
      value,
      label: describeConsequence(consequence),
      isTicked: isDropped && consequence.type === "dropped",
    }));
    return {
      row,
      name: actor.name,
      isBystander,
      ticks,
      durations: optionsOf(CONDITION_DURATIONS, (key) => `Duration.${key}`),
    };
  }

  protected consequencesIn(values: FormValues, row: number): Consequence[] {
    const ticked = values.list(`damage-${row}`).flatMap((index) => CONSEQUENCES[Number(index)] ?? []);
    const name = values.text(`condition-${row}`);
    if (!name) return ticked;
    const duration = values.oneOf(`duration-${row}`, CONDITION_DURATIONS) ?? "short";
    return [
      ...ticked,
      { type: "condition", name, duration, dice: values.number(`dice-${row}`), fate: values.text(`fate-${row}`) },
    ];
  }
}

class TakeDamageDialog extends DamageWindow {
  constructor(private readonly actor: CharacterActor) {
    super(t("Damage.take"));
  }

  protected override _prepareContext(): Promise<object> {
    return Promise.resolve({ hint: t("Damage.ladder"), rows: [this.rowFor(this.actor, 0)], confirm: t("Damage.take") });
  }

  protected override async confirm(values: FormValues): Promise<unknown> {
    const consequences = this.consequencesIn(values, 0);
    if (consequences.length === 0) throw new Refusal("NothingChosen");
    return inflict(this.actor, consequences);
  }
}

export const openTakeDamage = (actor: CharacterActor, from?: Opener): Promise<void> =>
  openWindow(new TakeDamageDialog(actor), from);
