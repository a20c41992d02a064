/** Each control says which document it is for in a `data-uuid`, on itself or on something round it. */
import { full, GOAL } from "../../convert/documents/sources.ts";
import { isOpposition } from "../../data/actors/opposition.ts";
import { holderName, partName } from "../../data/board.ts";
import { type ChallengeItem, isChallenge, partsOf } from "../../data/items/challenge.ts";
import { rollOwnTable, rollReaction } from "../../operations/gm/monster-tables.ts";
import { buildUp, lockDown } from "../../operations/gm/moves.ts";
import { changeParts, refill, setInPlay } from "../../operations/gm/parts.ts";
import { applyRole } from "../../operations/gm/prepare.ts";
import { makeChallengeMove } from "../../operations/gm/suspense.ts";
import { giveTier, needsTier } from "../../operations/gm/tiers.ts";
import { rollPool } from "../../operations/pools/roll-pool.ts";
import { type GameDocument, worldDocument } from "../../platform/documents.ts";
import { closestTo } from "../../platform/html.ts";
import { t } from "../../platform/i18n.ts";
import type { Tier } from "../../rules/opposition.ts";
import { Refusal } from "../../rules/refusal.ts";
import { askToRemove } from "../dialogs/ask-to-remove.ts";
import { openCallDialog } from "../dialogs/call-dialog.ts";
import { rollFromClick } from "../dialogs/roll-dialog.ts";
import { setValue, stepValue } from "../sheets/counters.ts";
import { type Action, onFirstClick } from "../windows/actions.ts";
import type { Opener } from "../windows/form-window.ts";
import { showNotation } from "./copy-window.ts";
import { rankOf } from "./part-view.ts";
import { withTierPicked } from "./pick-tier.ts";

const SORT_STEP = 100_000;

async function targetOf(event: Event): Promise<GameDocument> {
  const uuid = closestTo(event, "[data-uuid]")?.dataset.uuid ?? "";
  const target: unknown = worldDocument(uuid) ?? (await fromUuid(uuid));
  if (!isChallenge(target) && !isOpposition(target)) throw new Refusal("Deleted");
  return target;
}

type Aimed<Target> = (target: Target, data: DOMStringMap, from: Opener, event: MouseEvent) => unknown;

const onTarget = (action: Aimed<GameDocument>): Action<Opener> =>
  onFirstClick(async (from, data, event) => action(await targetOf(event), data, from, event));

const onPart = (action: Aimed<ChallengeItem>): Action<Opener> =>
  onTarget((target, ...rest) => isChallenge(target) && action(target, ...rest));

async function addPart(holder: GameDocument): Promise<void> {
  if (!isOpposition(holder)) return;
  const isGoal = holder.type === "faction";
  const others = partsOf(holder);
  const data = {
    type: "challenge" as const,
    name: isGoal ? t("Faction.newGoal") : others.length > 0 ? t("Part.new") : holder.name,
    sort: (others.at(-1)?.sort ?? 0) + SORT_STEP,
    system: isGoal ? { ...GOAL, suspense: full(0) } : { inPlay: others.some(({ system }) => system.inPlay) },
  };
  const [part] = await holder.createEmbeddedDocuments("Item", [data]);
  if (isChallenge(part)) await openSheet(part, true);
}

async function openSheet(target: GameDocument, isEditing: boolean): Promise<void> {
  const sheet = target.sheet as foundry.applications.api.ApplicationV2 | null;
  if (sheet && isEditing) Object.assign(sheet, { isEditing });
  await sheet?.render({ force: true });
}

/** What the controls of a challenge do, on the screen and on its actor's sheet. */
export const BOARD_ACTIONS: Record<string, Action<Opener>> = {
  setValue: (_, data) => setValue(undefined, data),
  stepValue: (_, data) => stepValue(undefined, data),
  rollPool: onFirstClick((_, { pool = "" }) => rollPool(pool)),
  rollPower: onPart(({ uuid, system }, _, from, event) =>
    rollFromClick(event, undefined, { kind: "power", powerPool: uuid, dice: system.pool.value }, from),
  ),
  call: onPart(({ uuid }, _, from) => openCallDialog({ pool: uuid }, { from })),
  makeMove: onPart((part, { move = "" }, _, { shiftKey }) => makeChallengeMove(part, move || partName(part), shiftKey)),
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
  addPart: onTarget(addPart),
  deletePart: onPart((part, _, from) => askToRemove(part, from)),
  arrange: onTarget((holder, { value }) => {
    const ids = isOpposition(holder) && value === "sequence" ? partsOf(holder).map(({ id }) => id) : [];
    return changeParts(holder, ({ id }) => ({ "system.follows": ids[ids.indexOf(id) - 1] ?? "" }));
  }),
};
