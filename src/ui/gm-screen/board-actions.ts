import { full, GOAL } from "../../convert/documents/sources.ts";
import { isOpposition } from "../../data/actors/opposition.ts";
import { holderName, partName } from "../../data/board.ts";
import { type ChallengeItem, isChallenge, partsOf } from "../../data/items/challenge.ts";
import { cardPromptingMove, makePromptedMove } from "../../operations/gm/emptied-pools.ts";
import { rollOwnTable, rollReaction } from "../../operations/gm/monster-tables.ts";
import { buildUp, lockDown } from "../../operations/gm/moves.ts";
import { changeParts, refill, setInPlay } from "../../operations/gm/parts.ts";
import { applyRole } from "../../operations/gm/prepare.ts";
import { makeChallengeMove } from "../../operations/gm/suspense.ts";
import { giveTier, needsTier } from "../../operations/gm/tiers.ts";
import { rollPool } from "../../operations/pools/roll-pool.ts";
import type { GameDocument } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import type { Tier } from "../../rules/opposition.ts";
import { askToRemove } from "../dialogs/ask-to-remove.ts";
import { openCallDialog } from "../dialogs/call-dialog.ts";
import { rollFromClick } from "../dialogs/roll-dialog.ts";
import { setValue, stepValue } from "../sheets/counters.ts";
import { type Action, onFirstClick } from "../windows/actions.ts";
import type { Opener } from "../windows/form-window.ts";
import { showNotation } from "./copy-window.ts";
import { KIT_ACTIONS } from "./kit-actions.ts";
import { rankOf } from "./part-view.ts";
import { withTierPicked } from "./pick-tier.ts";
import { onPart, onTarget, openSheet } from "./targets.ts";

const SORT_STEP = 100_000;

const KIT_PARTS = new Map<string, object>([
  ["pool", { kind: "pressure", suspense: full(0) }],
  ["foe", { section: "enemy" }],
]);

async function addPart(holder: GameDocument, sort = ""): Promise<void> {
  if (!isOpposition(holder)) return;
  const isGoal = holder.type === "faction";
  const isKit = holder.type === "kit";
  const others = partsOf(holder);
  const inPlay = others.some(({ system }) => system.inPlay) && (!isKit || sort === "pool");
  const data = {
    type: "challenge" as const,
    name: isGoal ? t("Faction.newGoal") : others.length > 0 || isKit ? t("Part.new") : holder.name,
    sort: (others.at(-1)?.sort ?? 0) + SORT_STEP,
    system: isGoal ? { ...GOAL, suspense: full(0) } : { ...KIT_PARTS.get(sort), inPlay },
  };
  const [part] = await holder.createEmbeddedDocuments("Item", [data]);
  if (isChallenge(part)) await openSheet(part, true);
}

/** A pool that has just reached 0d has prompted one move, which is free. */
function makeMove(part: ChallengeItem, move: string, isPrompted: boolean): Promise<unknown> {
  const prompting = cardPromptingMove(part);
  return prompting ? makePromptedMove(prompting, part, move) : makeChallengeMove(part, move, isPrompted);
}

/** What the controls of a challenge do, on the screen and on its actor's sheet. */
export const BOARD_ACTIONS: Record<string, Action<Opener>> = {
  ...KIT_ACTIONS,
  setValue: (_, data) => setValue(undefined, data),
  stepValue: (_, data) => stepValue(undefined, data),
  rollPool: onFirstClick((_, { pool = "" }) => rollPool(pool)),
  rollPower: onPart(({ uuid, system }, _, from, event) =>
    rollFromClick(event, undefined, { kind: "power", powerPool: uuid, dice: system.pool.value }, from),
  ),
  call: onPart(({ uuid }, _, from) => openCallDialog({ pool: uuid }, { from })),
  makeMove: onPart((part, { move = "" }, _, { shiftKey }) => makeMove(part, move || partName(part), shiftKey)),
  triggerFail: onPart((part, _, __, { shiftKey }) => lockDown(part, { isPrompted: shiftKey })),
  react: onPart((part) => rollReaction(partName(part), rankOf(part).role)),
  applyRole: onPart((part) => applyRole(part, rankOf(part).role)),
  rollTable: onTarget((monster, { id = "" }) => {
    const table = isOpposition(monster, "monster") && monster.system.tables[id];
    return table && rollOwnTable(table.name || holderName(monster), table.results, table.times);
  }),
  open: onTarget((target, { edit }) => openSheet(target, edit !== undefined)),
  setInPlay: onTarget((target, { value }, from) =>
    value === "true" ? withTierPicked(target, from, () => setInPlay(target, true)) : setInPlay(target, false),
  ),
  buildUpTo: onTarget((target, _, from) => withTierPicked(target, from, () => buildUp(target))),
  giveTier: onTarget((monster, { value }) => needsTier(monster) && giveTier(monster, value as Tier)),
  refill: onTarget(refill),
  copyOut: onTarget((target, _, from) => showNotation(target, from)),
  addPart: onTarget((holder, { value }) => addPart(holder, value)),
  remove: onTarget((target, _, from) => askToRemove(target, from)),
  deletePart: onPart((part, _, from) => askToRemove(part, from)),
  arrange: onTarget((holder, { value }) => {
    const ids = isOpposition(holder) && value === "sequence" ? partsOf(holder).map(({ id }) => id) : [];
    return changeParts(holder, ({ id }) => ({
      "system.follows": ids[ids.indexOf(id) - 1] ?? "",
      "system.alsoFollows": [],
    }));
  }),
};
