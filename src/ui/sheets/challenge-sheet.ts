import { myCharacters } from "../../data/actors/character.ts";
import { type ChallengeItem, challengesBeside, lockingLink } from "../../data/items/challenge.ts";
import { failPoolRef } from "../../data/pools.ts";
import { makeChallengeMove } from "../../operations/gm/suspense.ts";
import { rollPool } from "../../operations/pools/roll-pool.ts";
import { updatePaths } from "../../platform/documents.ts";
import { enrich } from "../../platform/html.ts";
import { t } from "../../platform/i18n.ts";
import { POOL_KINDS } from "../../rules/dice/pool.ts";
import { inOrder } from "../../rules/keyed-list.ts";
import { openCallDialog } from "../dialogs/call-dialog.ts";
import { rollFromClick } from "../dialogs/roll-dialog.ts";
import { once } from "../windows/actions.ts";
import { optionsOf, statOptions } from "../wording.ts";
import { editingActions, SystemItemSheet } from "./system-sheet.ts";
import { pips, poolWidget, sheetPart } from "./widgets.ts";

const ACTIONS = editingActions<ChallengeSheet>({
  rollPool: once((_, { pool = "" }) => rollPool(pool)),
  call: once((sheet) => openCallDialog({ pool: sheet.document.uuid }, { from: sheet })),
  rollPower: once((sheet, _, event) => {
    const { uuid, system } = sheet.document;
    return rollFromClick(event, myCharacters()[0], { kind: "power", powerPool: uuid, dice: system.pool.value }, sheet);
  }),
  makeMove: once(({ document }, { id = "" }) => makeChallengeMove(document, document.system.moves[id]?.text ?? "")),
  refill: ({ document }) => {
    const { pool, suspense, fail } = document.system;
    return updatePaths(document, {
      "system.pool.value": pool.max,
      "system.suspense.value": suspense.max,
      "system.fail.pool.value": fail.pool.max,
    });
  },
});

export class ChallengeSheet extends SystemItemSheet<ChallengeItem> {
  static override DEFAULT_OPTIONS = { classes: ["gw-item"], position: { width: 440, height: 560 }, actions: ACTIONS };

  static override PARTS = {
    header: sheetPart("items/header"),
    challenge: sheetPart("items/challenge"),
    description: sheetPart("items/description"),
  };

  protected override isBlank(): boolean {
    const { traits, moves, pool, inPlay } = this.document.system;
    return Object.keys({ ...traits, ...moves }).length === 0 && pool.value === pool.max && !inPlay;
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
      lists: (["traits", "moves"] as const).map((key) => ({
        key,
        isMoves: key === "moves",
        label: t(`Challenge.${key}.name`),
        add: t(`Challenge.${key}.add`),
        entries: inOrder(system[key]),
      })),
      kinds: optionsOf(POOL_KINDS, (kind) => `PoolKind.${kind}`),
      stats: statOptions(),
      links: game.user.isGM ? challengesBeside(challenge).map(({ id, name: label }) => ({ value: id, label })) : [],
      description: await enrich(system.description, challenge),
    };
  }
}
