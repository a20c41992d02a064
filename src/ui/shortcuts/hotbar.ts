import { characterAt } from "../../data/actors/character.ts";
import { isChallenge } from "../../data/items/challenge.ts";
import { findPool, type PoolRef } from "../../data/pools.ts";
import { rollPool } from "../../operations/pools/roll-pool.ts";
import { worldDocument } from "../../platform/documents.ts";
import { closestTo } from "../../platform/html.ts";
import { t } from "../../platform/i18n.ts";
import { attempt } from "../../platform/notices.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { type Stat, STATS } from "../../rules/character/stats.ts";
import { Refusal } from "../../rules/refusal.ts";
import { openRollDialog } from "../dialogs/roll-dialog.ts";

const DRAG_TYPE = `${SYSTEM_ID}.shortcut`;

interface Dragged {
  type: string;
  uuid?: string;
  stat?: string;
  pool?: PoolRef;
}

/** `game.system.macros`: what hotbar macros call. Unlike the API, these open dialogs and report their own refusals. */
const macros = {
  rollStat: (uuid: string, stat: Stat): Promise<boolean> =>
    attempt(() => {
      const actor = characterAt(uuid);
      if (!actor) throw new Refusal("Deleted");
      return openRollDialog(actor, { kind: "action", stat });
    }),
  rollPool: (ref: PoolRef): Promise<boolean> => attempt(() => rollPool(ref)),
};

/** Lets the elements of a window that have `data-drag-stat` or `data-drag-pool` be dragged to the hotbar. */
export function allowDragToHotbar(window: HTMLElement, uuid?: string): void {
  window.addEventListener("dragstart", (event) => {
    const dataset = closestTo(event, "[data-drag-stat], [data-drag-pool]")?.dataset;
    const dragged: Dragged = { type: DRAG_TYPE, uuid, stat: dataset?.dragStat, pool: dataset?.dragPool };
    if (dataset) event.dataTransfer?.setData("text/plain", JSON.stringify(dragged));
  });
}

export function registerHotbar(): void {
  Object.assign(game.system, { macros });
  Hooks.on("hotbarDrop", (_, data, slot) => {
    const macro = macroFor(data as Dragged);
    if (macro) void attempt(() => assign(macro, slot));
    return !macro;
  });
}

interface MacroData {
  name: string;
  img: string | null;
  command: string;
}

function macroFor({ type, uuid = "", stat: statName, pool: ref }: Dragged): MacroData | undefined {
  const call = (name: keyof typeof macros, ...values: string[]): string =>
    `game.system.macros.${name}(${values.map((value) => JSON.stringify(value)).join(", ")});`;

  const pool = findPool(
    type === "Item" && isChallenge(worldDocument(uuid)) ? uuid : type === DRAG_TYPE ? (ref ?? "") : "",
  );
  if (pool) return { name: pool.name, img: pool.document.img, command: call("rollPool", pool.ref) };

  const [actor, stat] = [characterAt(uuid), STATS.find((key) => key === statName)];
  if (type !== DRAG_TYPE || !actor || !stat) return undefined;
  const name = t("Hotbar.stat", { name: actor.name, stat: t(`Stat.${stat}`) });
  return { name, img: actor.img, command: call("rollStat", uuid, stat) };
}

async function assign(data: MacroData, slot: number): Promise<void> {
  const existing = game.macros.find((macro) => macro.command === data.command && macro.isAuthor);
  const macro = existing ?? (await Macro.create({ ...data, type: "script" }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}
