import { type CharacterActor, characterAt, partyCharacters } from "../../data/actors/character.ts";
import type { Card } from "../../data/messages/cards.ts";
import { resolutionOf } from "../../data/messages/results.ts";
import { openPools } from "../../data/pools.ts";
import { awaitingTrouble, hitHard, promptsMove, type Spread } from "../../operations/gm/impact.ts";
import { isOpenWarning } from "../../operations/gm/warnings.ts";
import { openWindow } from "../../platform/generation.ts";
import { t } from "../../platform/i18n.ts";
import { edition, sceneStakes } from "../../platform/settings.ts";
import { STATS } from "../../rules/character/stats.ts";
import type { FormValues } from "../windows/form-values.ts";
import type { Opener } from "../windows/form-window.ts";
import { poolLabel, statOptions } from "../wording.ts";
import { DamageWindow } from "./damage-dialog.ts";

type HitHardMove = Pick<Spread, "isUnprompted" | "label">;

class HitHardDialog extends DamageWindow {
  readonly #atRisk: CharacterActor[];
  readonly #actors: CharacterActor[];

  constructor(
    private readonly card?: Card,
    private readonly move: HitHardMove = {},
  ) {
    super(t("Note.hitHard.title"));
    this.#atRisk = (resolutionOf(card)?.atRisk ?? []).flatMap((uuid) => characterAt(uuid) ?? []);
    this.#actors = [...new Set([...this.#atRisk, ...partyCharacters()])];
  }

  protected override _prepareContext(): Promise<object> {
    const resolution = resolutionOf(this.card);
    const stakes = resolution?.stakes ?? sceneStakes();
    const isDire = resolution && stakes === "dire" && edition().stakesDrop && promptsMove(resolution);
    const drops = isDire ? awaitingTrouble(resolution) : [];
    return Promise.resolve({
      hint: t(`Stakes.${stakes}.weight`),
      rows: this.#actors.map((actor, row) => ({
        ...this.rowFor(actor, row, !this.#atRisk.includes(actor), drops.includes(actor.uuid)),
        canDefend: true,
        // With nobody at risk, there is no telling whom it will fall on.
        isOpen: this.#atRisk.length === 0,
      })),
      stats: statOptions(),
      // The factions' goals move between sessions, and would crowd out the scene's pools.
      pools: openPools()
        .filter(({ inPlay, kind }) => inPlay && kind !== "campaign")
        .map((pool) => ({ value: pool.ref, label: poolLabel(pool) })),
      confirm: t("Note.hitHard.title"),
    });
  }

  protected override confirm(values: FormValues): Promise<unknown> {
    const blows = this.#actors.map((actor, row) => ({
      actor,
      consequences: this.consequencesIn(values, row),
      defends: values.isTicked(`defends-${row}`),
    }));
    const resolution = resolutionOf(this.card);
    // A warning is about nobody in particular, as a roll that no character made is.
    const awaiting = resolution ? awaitingTrouble(resolution) : isOpenWarning(this.card) ? [""] : [];
    return hitHard(
      {
        blows,
        pools: values.list("pool"),
        defenseStat: values.oneOf("stat", STATS),
        defenseThorns: values.number("thorns"),
        ...this.move,
      },
      this.card && { card: this.card, awaiting },
    );
  }
}

export const openHitHard = (card?: Card, move?: HitHardMove, from?: Opener): Promise<void> =>
  openWindow(new HitHardDialog(card, move), from);
