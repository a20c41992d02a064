import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import type { CharacterActor } from "../../data/actors/character.ts";
import { challengeAtStake, traitsAgainst } from "../../data/board.ts";
import { isChallenge } from "../../data/items/challenge.ts";
import { findPool, openPools } from "../../data/pools.ts";
import { requestFor, roll, type RollOrder } from "../../operations/rolls/roll.ts";
import { openWindow } from "../../platform/generation.ts";
import { closestTo } from "../../platform/html.ts";
import { t } from "../../platform/i18n.ts";
import { templatePath } from "../../platform/system.ts";
import { STATS } from "../../rules/character/stats.ts";
import { MAX_DICE } from "../../rules/dice/faces.ts";
import { damageThorns, usualSetups } from "../../rules/dice/plan.ts";
import { ROLL_KINDS, THORN_SOURCES, usesStat } from "../../rules/dice/record.ts";
import { inOrder } from "../../rules/keyed-list.ts";
import { oddsView } from "../cards/odds-view.ts";
import { rememberedTicks, ticksOn } from "../talents/remembered-ticks.ts";
import { RollTalents } from "../talents/roll-talents.ts";
import type { FormValues } from "../windows/form-values.ts";
import { FormWindow, type Opener } from "../windows/form-window.ts";
import { type Option, optionsOf, poolLabel, statOptions } from "../wording.ts";

import ApplicationV2 = foundry.applications.api.ApplicationV2;

interface Tick extends Option {
  name: string;
  ticked: boolean;
}

const STORY_ODDS = ["1", "2", "3"] as const;

/** Where no call has settled the thorns, the player may tick the traits of what they roll against. */
function traitsOf({ kind, pool = "" }: RollOrder): string[] {
  const challenge = findPool(pool)?.document;
  return kind === "story" || kind === "dropped" ? [] : traitsAgainst(isChallenge(challenge) ? challenge : undefined);
}

/** An action that answers no call is against the foe whose token the player has targeted, if there is one. */
const againstTarget = (order: RollOrder): RollOrder =>
  order.link || order.pool || !["action", "power"].includes(order.kind)
    ? order
    : { ...order, pool: challengeAtStake()?.uuid };

class RollDialog extends FormWindow {
  static override PARTS = {
    choices: { template: templatePath("dialogs/roll-choices") },
    talents: {
      template: templatePath("dialogs/roll-talents"),
      templates: [templatePath("dialogs/question")],
      scrollable: [".gw-offers"],
    },
    odds: { template: templatePath("dialogs/roll-odds") },
    footer: { template: templatePath("dialogs/roll-footer") },
  };

  #order: RollOrder;
  readonly #talents: RollTalents | undefined;

  constructor(
    private readonly actor: CharacterActor | undefined,
    private readonly asked: RollOrder,
  ) {
    super(actor ? t("Roll.titleFor", { name: actor.name }) : t(`Kind.${asked.kind}`));
    this.#order = { ...asked, stat: asked.stat ?? (asked.dice && !asked.start ? null : STATS[0]) };
    if (actor)
      this.#order.ticks ??= rememberedTicks(actor, ticksOn(actor, requestFor(this.#order))).map(({ ref }) => ref);
    this.#talents = actor && new RollTalents(actor, asked.start);
  }

  /** Whose damage, conditions and setups count. */
  get #character(): CharacterActor["system"] | undefined {
    return this.#talents?.isCompanions ? undefined : this.actor?.system;
  }

  protected override async _prepareContext(): Promise<object> {
    const { actor, asked } = this;
    const spark = actor?.system.spark.value ?? 0;
    // Spark may have been spent elsewhere while this was open.
    const order = (this.#order = { ...this.#order, spark: Math.min(spark, this.#order.spark ?? 0) });
    const isFree = !asked.link || Boolean(asked.start);
    this.#talents?.plan(requestFor(order));
    const tasks = openPools().filter(({ kind }) => kind === "task");
    const takesStat = usesStat(order.kind) && asked.dice === undefined;
    return {
      ...(await this.#talents?.context(requestFor(order))),
      rootId: this.id,
      order,
      maxDice: MAX_DICE,
      kinds: isFree && !asked.start && takesStat && optionsOf(ROLL_KINDS.filter(usesStat), (kind) => `Kind.${kind}`),
      stats: takesStat && (isFree || !asked.stat) && statOptions(),
      storyOdds: isFree && order.kind === "story" && optionsOf(STORY_ODDS, (dice) => `Roll.storyOdds.${dice}`),
      storyDice: String(order.dice ?? 2),
      tasks:
        isFree &&
        ["action", "power"].includes(order.kind) &&
        tasks.map((pool) => ({ value: pool.ref, label: poolLabel(pool) })),
      takesThorns: order.kind !== "quarrel",
      thornTicks: this.#thornTicks(),
      sparkChoices:
        spark > 0 &&
        Array.from({ length: spark + 1 }, (_, value) => ({
          value,
          isChosen: value === order.spark,
        })),
      diceTicks: this.#diceTicks(),
      ...oddsView(actor, order),
    };
  }

  #thornTicks(): Tick[] {
    const { kind, stat = null, ignored = [], conditions = [], namedThorns = [] } = this.#order;
    const character = this.#character;
    const takesStat = usesStat(kind) && !(this.asked.start && this.asked.dice);
    const damage = character ? damageThorns(character, kind, takesStat ? stat : null) : [];
    return [
      ...(this.asked.namedThorns ?? traitsOf(this.#order)).map((label) => ({
        name: "named",
        value: label,
        label,
        ticked: namedThorns.includes(label),
      })),
      ...damage.map((source) => ({
        name: "damage",
        value: source,
        label: t(`Thorn.${source}`),
        ticked: !ignored.includes(source),
      })),
      ...inOrder(character?.conditions ?? {}).map(({ id, name }) => ({
        name: "condition",
        value: id,
        label: name,
        ticked: conditions.includes(id),
      })),
    ];
  }

  #diceTicks(): Tick[] {
    const { kind, tags = [] } = this.#order;
    if (kind === "quarrel") return [];
    const character = this.#character;
    const setups = this.#order.setups ?? (character ? usualSetups(character, kind) : []);
    const offeredTags = kind === "story" ? (["risky", "potent"] as const) : (["potent"] as const);
    return [
      ...inOrder(character?.setups ?? {}).map(({ id, label }) => ({
        name: "setup",
        value: id,
        label: t("Roll.setup", { label }),
        ticked: setups.includes(id),
      })),
      ...offeredTags
        .filter((tag) => !(this.asked.start && this.asked.tags?.includes(tag)))
        .filter((tag) => !(tag === "potent" && this.#talents?.sellsPotency))
        .map((tag) => ({
          name: "tag",
          value: tag,
          label: t(`Roll.tag.${tag}`),
          ticked: tags.includes(tag),
        })),
    ];
  }

  #read(values: FormValues): RollOrder {
    const order = this.#order;
    const shown = (name: string): string[] =>
      [...this.element.querySelectorAll<HTMLInputElement>(`[name="${name}"]`)].map(({ value }) => value);
    const unticked = (name: string): string[] => shown(name).filter((value) => !values.list(name).includes(value));
    const chosen: RollOrder = {
      ...order,
      kind: values.oneOf("kind", ROLL_KINDS) ?? order.kind,
      stat: values.oneOf("stat", STATS) ?? order.stat,
      dice: values.text("dice") ? values.number("dice") : order.dice,
      pool: shown("pool").length > 0 ? values.text("pool") : this.asked.pool,
      label: values.text("label"),
      thorns: values.number("thorns"),
      extraDice: values.number("extraDice"),
      spark: values.number("spark"),
      namedThorns: values.list("named"),
      ignored: THORN_SOURCES.filter((source) => unticked("damage").includes(source)),
      conditions: values.list("condition"),
      setups: values.list("setup"),
      tags: [...new Set([...(order.tags ?? []), ...values.list("tag")])].filter(
        (tag) => !unticked("tag").includes(tag),
      ),
    };
    return { ...chosen, ...this.#talents?.read(values, unticked("offer"), requestFor(chosen)) };
  }

  protected override async _onFirstRender(
    context: object,
    options: DeepPartial<ApplicationV2.RenderOptions>,
  ): Promise<void> {
    await super._onFirstRender(context, options);
    if (this.actor) this.actor.apps[this.id] = this;
    this.element.addEventListener("input", (event) => {
      const shown = this.#talents?.signature;
      this.#order = this.#read(this.values());
      this.#talents?.plan(requestFor(this.#order));
      const parts = [
        ...(closestTo(event, "select") ? ["choices"] : []),
        ...(shown === this.#talents?.signature ? [] : ["talents"]),
      ];
      void this.render({ parts: [...parts, "odds"] });
    });
  }

  /** The answers to talents' questions live only in the form, so they are carried over when it is drawn again. */
  protected override _replaceHTML(
    parts: Record<string, HTMLElement>,
    content: HTMLElement,
    options: DeepPartial<ApplicationV2.RenderOptions>,
  ): void {
    const controls = (root?: HTMLElement) => [
      ...(root?.querySelectorAll<HTMLInputElement>(".gw-roll-talents .gw-form [name]") ?? []),
    ];
    const old = controls(content);
    for (const control of controls(parts.talents)) {
      const isTick = control.type === "checkbox";
      const place = old.findIndex(({ name, value }) => name === control.name && (!isTick || value === control.value));
      const [before] = place < 0 ? [] : old.splice(place, 1);
      if (before) Object.assign(control, isTick ? { checked: before.checked } : { value: before.value });
    }
    super._replaceHTML(parts, content, options);
  }

  protected override _onClose(options: DeepPartial<ApplicationV2.RenderOptions>): void {
    super._onClose(options);
    if (this.actor) Reflect.deleteProperty(this.actor.apps, this.id);
  }

  protected override confirm(values: FormValues): Promise<unknown> {
    return roll(this.actor, this.#read(values));
  }
}

export function openRollDialog(actor: CharacterActor | undefined, order: RollOrder, from?: Opener): Promise<void> {
  return openWindow(new RollDialog(actor, againstTarget(order)), from);
}

/** A click opens the dialog, and a shift-click rolls at once. */
export function rollFromClick(
  event: MouseEvent,
  actor: CharacterActor | undefined,
  order: RollOrder,
  from?: Opener,
): Promise<unknown> {
  return event.shiftKey ? roll(actor, againstTarget(order)) : openRollDialog(actor, order, from);
}
