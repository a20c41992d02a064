import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { characterAt, isCharacter, partyCharacters } from "../../data/actors/character.ts";
import { challengeAtStake, challengesInPlay, traitsAgainst } from "../../data/board.ts";
import { isChallenge, lockingLink } from "../../data/items/challenge.ts";
import { VERDICTS } from "../../data/messages/card-data.ts";
import { findPool, openPools } from "../../data/pools.ts";
import { selectedActors } from "../../data/tokens.ts";
import type { Link } from "../../operations/jobs/post.ts";
import { type CallDetails, callForRoll } from "../../operations/rolls/call.ts";
import { openWindow } from "../../platform/generation.ts";
import { closestTo } from "../../platform/html.ts";
import { t } from "../../platform/i18n.ts";
import { sceneStakes } from "../../platform/settings.ts";
import { templatePath } from "../../platform/system.ts";
import { STAKES } from "../../rules/character/stakes.ts";
import { STATS } from "../../rules/character/stats.ts";
import { MAX_DICE } from "../../rules/dice/faces.ts";
import { usesStat } from "../../rules/dice/record.ts";
import type { FormValues } from "../windows/form-values.ts";
import { FormWindow, type Opener } from "../windows/form-window.ts";
import { type Option, optionsOf, poolLabel, statOptions } from "../wording.ts";

import ApplicationV2 = foundry.applications.api.ApplicationV2;

const CALLED_KINDS = ["action", "defense", "interrupt", "story", "montage", "quarrel"] as const;
const EVERYONE = "everyone";

/** What a challenge suggests for a roll against it. */
function usualFor(ref = ""): CallDetails & { traits: string[] } {
  const challenge = findPool(ref)?.document;
  return isChallenge(challenge)
    ? { ...challenge.system.usual, traits: traitsAgainst(challenge) }
    : { traits: traitsAgainst() };
}

/** What a roll can be against: the task pools, the enemies that are counted by the head, and whatever is chosen already. */
function targetOptions(chosen = ""): Option[] {
  const counted = challengesInPlay().filter((part) => part.system.heads.value > 0 && !lockingLink(part));
  const refs = [
    ...openPools().flatMap(({ kind, ref }) => (kind === "task" ? ref : [])),
    ...counted.map(({ uuid }) => uuid),
    chosen,
  ];
  return [...new Set(refs)]
    .flatMap((ref) => findPool(ref) ?? [])
    .map((pool) => ({ value: pool.ref, label: pool.dice > 0 ? poolLabel(pool) : pool.name }));
}

class CallDialog extends FormWindow {
  static override DEFAULT_OPTIONS = { position: { width: 440 } };
  static override PARTS = { form: { template: templatePath("dialogs/call") } };

  #details: CallDetails;
  #ticked: string[];
  #otherThorns = "";

  constructor(
    details: CallDetails,
    private readonly link?: Link,
    ticked: string[] = [],
  ) {
    super(t("Call.title"));
    this.#ticked = ticked;
    const { stat = "", thorns = 0 } = usualFor(details.pool);
    this.#details = { kind: "action", stakes: sceneStakes(), dice: 2, stat, thorns, ...details };
  }

  protected override _prepareContext(): Promise<object> {
    const details = this.#details;
    const { kind = "action", pool, namedThorns = [] } = details;
    return Promise.resolve({
      details,
      maxDice: MAX_DICE,
      otherThorns: this.#otherThorns,
      kinds: optionsOf(CALLED_KINDS, (key) => `Kind.${key}`),
      stats: usesStat(kind) && statOptions(),
      isStory: kind === "story",
      isRisky: details.tags?.includes("risky"),
      isQuarrel: kind === "quarrel",
      isAction: kind === "action",
      stakes: optionsOf(STAKES, (key) => `Stakes.${key}.name`),
      verdicts: optionsOf(["certain", "impossible"] as const, (key) => `Verdict.${key}.name`),
      pools: targetOptions(pool),
      traits: usualFor(pool).traits.map((label) => ({ label, ticked: namedThorns.includes(label) })),
      characters: partyCharacters().map(({ uuid, name }) => ({
        uuid,
        name,
        ticked: this.#ticked.includes(uuid),
        ask: t("Call.askOne", { name }),
      })),
    });
  }

  #read(values: FormValues): CallDetails {
    const kind = values.oneOf("kind", CALLED_KINDS) ?? "action";
    return {
      kind,
      label: values.text("label"),
      stat: values.oneOf("stat", STATS) ?? "",
      dice: values.text("dice") ? values.number("dice") : 2,
      thorns: values.number("thorns"),
      namedThorns: values.list("trait"),
      stakes: values.oneOf("stakes", STAKES) ?? sceneStakes(),
      pool: values.text("pool"),
      verdict: values.oneOf("verdict", VERDICTS) ?? "",
      tags: values.list("tag"),
    };
  }

  protected override async _onFirstRender(
    context: object,
    options: DeepPartial<ApplicationV2.RenderOptions>,
  ): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("change", (event) => {
      const changed = closestTo(event, "[name=kind], [name=pool]") as HTMLSelectElement | null;
      if (!changed) return;
      const values = this.values();
      const { stat, thorns } = changed.name === "pool" ? usualFor(changed.value) : {};
      const details = this.#read(values);
      this.#details = { ...details, stat: details.stat || stat, thorns: details.thorns || thorns };
      this.#ticked = values.list("who");
      this.#otherThorns = values.text("otherThorns");
      void this.render();
    });
  }

  protected override confirm(values: FormValues): Promise<unknown> {
    const details = this.#read(values);
    const others = values
      .text("otherThorns")
      .split(",")
      .map((name) => name.trim());
    const namedThorns = [...(details.namedThorns ?? []), ...others.filter(Boolean)];
    const chosen = values.button ? [values.button] : values.list("who");
    const targets = values.button === EVERYONE ? partyCharacters() : chosen.flatMap((uuid) => characterAt(uuid) ?? []);
    return callForRoll(targets, { ...details, namedThorns }, this.link);
  }
}

/** It starts with the selected characters ticked, and the targeted foe at stake. */
export function openCallDialog(
  details: CallDetails = {},
  options: { link?: Link; from?: Opener; ticked?: string[] } = {},
): Promise<void> {
  const selected = (selectedActors() as unknown[]).filter(isCharacter).map(({ uuid }) => uuid);
  const { link, from, ticked = selected } = options;
  return openWindow(new CallDialog({ pool: challengeAtStake()?.uuid ?? "", ...details }, link, ticked), from);
}
