import { myCharacters } from "../../data/actors/character.ts";
import { type ChallengeItem, challengesBeside, lockingLink } from "../../data/items/challenge.ts";
import { failPoolRef } from "../../data/pools.ts";
import { makeChallengeMove, rollPool } from "../../operations/on-demand.ts";
import { enrich } from "../../platform/html.ts";
import { t } from "../../platform/i18n.ts";
import { POOL_KINDS } from "../../rules/dice/pool.ts";
import { TIERS } from "../../rules/opposition.ts";
import { rollFromClick } from "../dialogs/roll-dialog.ts";
import { openCallDialog } from "../on-demand.ts";
import { once } from "../windows/actions.ts";
import { optionsOf, statOptions } from "../wording.ts";
import { phraseLists, withPhrases } from "./phrase-lists.ts";
import { editingActions, SystemItemSheet } from "./system-sheet.ts";
import { pips, poolWidget, sheetPart } from "./widgets.ts";

const ACTIONS = editingActions<ChallengeSheet>({
  rollPool: once((_, { pool = "" }) => rollPool(pool)),
  call: once((sheet) => openCallDialog({ pool: sheet.document.uuid }, { from: sheet })),
  rollPower: once((sheet, _, event) => {
    const { uuid, system } = sheet.document;
    return rollFromClick(event, myCharacters()[0], { kind: "power", powerPool: uuid, dice: system.pool.value }, sheet);
  }),
  makeMove: once(({ document }, { id = "" }, { shiftKey }) =>
    makeChallengeMove(document, document.system.moves[id]?.text ?? "", shiftKey),
  ),
  refill: async ({ document }) => (await import("../../operations/gm/prepare.ts")).refill(document),
  copyOut: once(async (sheet) => (await import("../gm-screen/copy-window.ts")).showNotation(sheet.document, sheet)),
});

export class ChallengeSheet extends SystemItemSheet<ChallengeItem> {
  static override DEFAULT_OPTIONS = { classes: ["gw-item"], position: { width: 440, height: 560 }, actions: ACTIONS };

  static override PARTS = {
    header: sheetPart("items/header"),
    challenge: withPhrases("items/challenge"),
    description: sheetPart("items/description"),
  };

  protected override isBlank(): boolean {
    const { traits, moves, pool, inPlay, description } = this.document.system;
    return Object.keys({ ...traits, ...moves }).length === 0 && !description && pool.value === pool.max && !inPlay;
  }

  protected override async contextFor(): Promise<object> {
    const challenge = this.document;
    const { name, uuid, system } = challenge;
    const { fail, suspense } = system;
    const previous = lockingLink(challenge);
    return {
      system: system.toObject(),
      subtitle: t(suspense.max > 0 ? "Challenge.name" : "Pool.ofKind", { kind: t(`PoolKind.${system.kind}`) }),
      isGm: game.user.isGM,
      isPower: system.kind === "power",
      locked: previous && t("Challenge.lockedBy", { name: previous.name }),
      pool: poolWidget(name, system.pool, "system.pool", uuid),
      suspense: pips(t("Suspense.name"), suspense.value, suspense.max),
      failPool:
        fail.pool.value + fail.pool.max > 0 &&
        poolWidget(fail.text || t("Challenge.fail"), fail.pool, "system.fail.pool", failPoolRef(challenge)),
      lists: phraseLists(system),
      sections:
        challenge.parent?.type === "encounter" && optionsOf(["threat", "enemy"] as const, (key) => `Section.${key}`),
      tiers: system.section === "enemy" && optionsOf(TIERS, (tier) => `Tier.${tier}`),
      kinds: optionsOf(POOL_KINDS, (kind) => `PoolKind.${kind}`),
      stats: statOptions(),
      links: game.user.isGM ? challengesBeside(challenge).map(({ id, name: label }) => ({ value: id, label })) : [],
      description: await enrich(system.description, challenge),
    };
  }
}
