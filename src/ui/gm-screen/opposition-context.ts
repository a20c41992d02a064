import css from "../../../styles/gm-parts.scss?inline";
import { isOpposition, type OppositionActor } from "../../data/actors/opposition.ts";
import { isInPlay, partsOnBoard } from "../../data/board.ts";
import { partsOf } from "../../data/items/challenge.ts";
import { loadRoles } from "../../data/roles.ts";
import { isKnown } from "../../data/secrets.ts";
import { enrich } from "../../platform/html.ts";
import { t } from "../../platform/i18n.ts";
import { inOrder } from "../../rules/keyed-list.ts";
import { TIERS } from "../../rules/opposition.ts";
import { OppositionSheet } from "../sheets/opposition-sheet.ts";
import type { SheetBody } from "../sheets/system-sheet.ts";
import { optionsOf } from "../wording.ts";
import { BOARD_ACTIONS } from "./board-actions.ts";
import { describeRank, rowsOf } from "./part-view.ts";

const SENSES = ["colors", "sights", "sounds", "smells"] as const;

function monsterDetails({ system }: OppositionActor<"monster">): object {
  const fact = (key: "wants" | "avoids" | (typeof SENSES)[number], path: string, text: string) => ({
    label: t(`Monster.${key}`),
    path,
    text,
  });
  return {
    tiers: optionsOf(TIERS, (tier) => `Tier.${tier}`),
    facts: [
      ...(["wants", "avoids"] as const).map((key) => fact(key, `system.${key}`, system[key])),
      ...SENSES.map((key) => fact(key, `system.senses.${key}`, system.senses[key])),
    ],
    tables: inOrder(system.tables).map((table) => ({ ...table, lines: table.results.split("\n").filter(Boolean) })),
  };
}

function subtitleOf(actor: OppositionActor): string {
  if (isOpposition(actor, "monster")) return describeRank(actor.system) || t("Monster.name");
  if (isOpposition(actor, "faction")) return actor.system.group.name || t("Faction.name");
  if (isOpposition(actor, "kit")) return game.i18n.localize("TYPES.Actor.kit");
  const isBattleground =
    inOrder(actor.system.features).length > 0 || partsOf(actor).some(({ system }) => system.section);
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
    rows: rowsOf(parts, roles),
    mayArrange: actor.type !== "faction" && parts.length > 1 && !parts.some(({ system }) => system.section),
    roles: roles.map(({ name }) => name),
    monster: isOpposition(actor, "monster") && monsterDetails(actor),
    encounter: isOpposition(actor, "encounter") && { features: inOrder(actor.system.features) },
    faction: isOpposition(actor, "faction") && { resources: inOrder(actor.system.resources) },
    description: await enrich(actor.system.description, actor),
  };
}

export const oppositionBody: SheetBody<OppositionSheet> = {
  styles: css,
  context: ({ document }) => oppositionContext(document),
  editingActions: BOARD_ACTIONS,
};
