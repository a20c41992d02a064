import css from "../../../styles/gm-parts.scss?inline";
import monsterCss from "../../../styles/monster.scss?inline";
import { isOpposition, type OppositionActor } from "../../data/actors/opposition.ts";
import { isInPlay, partsOnBoard } from "../../data/board.ts";
import { partsOf } from "../../data/items/challenge.ts";
import { loadRoles } from "../../data/roles.ts";
import { isKnown } from "../../data/secrets.ts";
import { enrich } from "../../platform/html.ts";
import { t } from "../../platform/i18n.ts";
import { inOrder } from "../../rules/keyed-list.ts";
import { OppositionSheet } from "../sheets/opposition-sheet.ts";
import type { SheetBody } from "../sheets/system-sheet.ts";
import { BOARD_ACTIONS } from "./board-actions.ts";
import { monsterDetails, monsterHue } from "./monster-details.ts";
import { describeRank, rowsOf } from "./part-view.ts";

function subtitleOf(actor: OppositionActor): string {
  if (isOpposition(actor, "monster"))
    return [describeRank(actor.system), actor.system.family].filter(Boolean).join(" · ") || t("Monster.name");
  if (isOpposition(actor, "faction")) return actor.system.group.name || t("Faction.name");
  const isBattleground =
    (isOpposition(actor, "encounter") && inOrder(actor.system.features).length > 0) ||
    partsOf(actor).some(({ system }) => system.section);
  return t(isBattleground ? "Encounter.battleground" : actor.items.size > 1 ? "Encounter.linked" : "Challenge.name");
}

async function oppositionContext(actor: OppositionActor): Promise<object> {
  const { isGM } = game.user;
  const roles = isGM ? await loadRoles() : [];
  const parts = partsOf(actor).filter(isKnown);
  return {
    isGm: isGM,
    isSheet: true,
    system: actor.system.toObject(),
    subtitle: subtitleOf(actor),
    inPlay: partsOnBoard(actor).some(isInPlay),
    rows: rowsOf(parts, roles, {
      isUnnamed: actor.type === "monster" && parts.length === 1 && parts[0]?.name === actor.name,
    }),
    mayArrange: actor.type !== "faction" && parts.length > 1 && !parts.some(({ system }) => system.section),
    roles: roles.map(({ name }) => name),
    monster: isOpposition(actor, "monster") && monsterDetails(actor),
    encounter: isOpposition(actor, "encounter") && { features: inOrder(actor.system.features) },
    faction: isOpposition(actor, "faction") && { resources: inOrder(actor.system.resources) },
    description: await enrich(actor.system.description, actor),
  };
}

export const oppositionBody: SheetBody<OppositionSheet> = {
  hue: ({ document }) => (isOpposition(document, "monster") ? monsterHue(document) : undefined),
  styles: css + monsterCss,
  context: ({ document }) => oppositionContext(document),
  actions: { ...(BOARD_ACTIONS.rollTable && { rollTable: BOARD_ACTIONS.rollTable }) },
  editingActions: BOARD_ACTIONS,
};
