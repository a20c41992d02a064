/** What a kit's sheet shows, and its notes beside the board. */
import partsCss from "../../../styles/gm-parts.scss?inline";
import css from "../../../styles/kits.scss?inline";
import { partsOf } from "../../data/items/challenge.ts";
import { loadRoles } from "../../data/roles.ts";
import { isKnown } from "../../data/secrets.ts";
import { isRunning, type KitActor, startKit } from "../../operations/gm/kits.ts";
import { enrich } from "../../platform/html.ts";
import { t } from "../../platform/i18n.ts";
import { inOrder } from "../../rules/keyed-list.ts";
import { filledLines, type Setup, ticksOf } from "../../rules/kit.ts";
import type { SheetBody } from "../sheets/system-sheet.ts";
import { onFirstClick } from "../windows/actions.ts";
import type { Opener } from "../windows/form-window.ts";
import { BOARD_ACTIONS } from "./board-actions.ts";
import { rowsOf } from "./part-view.ts";

const TICK_ICONS = {
  none: "fa-regular fa-square",
  main: "fa-solid fa-square-check",
  other: "fa-solid fa-square-xmark",
};

function setupView(setup: Setup): object {
  const { main, other } = ticksOf(setup);
  const tally = (count: number, wanted: number, tick: "main" | "other") =>
    wanted > 0
      ? { icon: TICK_ICONS[tick], text: t(`Kit.tally.${tick}`, { ticked: count, wanted }), isOver: count > wanted }
      : [];
  return {
    ...setup,
    tallies: [tally(main.length, setup.picks, "main"), tally(other.length, setup.otherPicks, "other")].flat(),
    choices: filledLines(setup.options).map((text) => {
      const tick = main.includes(text) ? "main" : other.includes(text) ? "other" : "none";
      return { text, tick, icon: TICK_ICONS[tick], ariaChecked: { none: "false", main: "true", other: "mixed" }[tick] };
    }),
  };
}

/** For `kits/notes` and `kits/editor`. */
export async function kitNotes(kit: KitActor): Promise<object> {
  const { uuid, name, system } = kit;
  return {
    ...{ uuid, name, hooks: inOrder(system.hooks), twists: inOrder(system.twists) },
    pieces: inOrder(system.pieces).map((piece) => ({
      ...piece,
      lines: filledLines(piece.points),
      open: t("Kit.openPiece", { name: piece.name }),
    })),
    setups: inOrder(system.setups).map(setupView),
    intro: await enrich(system.description, kit),
    notes: await enrich(system.notes, kit),
  };
}

export const startLabel = ({ system }: KitActor): string => t(system.state === "putAway" ? "Kit.resume" : "Kit.start");

export const kitBody: SheetBody<NonNullable<Opener> & { document: KitActor }> = {
  styles: partsCss + css,
  async context({ document: kit }) {
    const { isGM } = game.user;
    return {
      ...{ isGm: isGM, isSheet: true, isInWorld: !kit.pack, isRunning: isRunning(kit), start: startLabel(kit) },
      system: kit.system.toObject(),
      subtitle: game.i18n.localize("TYPES.Actor.kit"),
      rows: rowsOf(partsOf(kit).filter(isKnown), isGM ? await loadRoles() : []),
      kit: await kitNotes(kit),
    };
  },
  // A compendium's kit is read-only, and can still be started.
  actions: { startKit: onFirstClick(({ document }) => startKit(document)) },
  editingActions: BOARD_ACTIONS,
};
