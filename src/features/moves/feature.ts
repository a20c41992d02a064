/** A second game's moves, to play alone or grafted onto Grimwild. See docs/moves.md. */
import type { Card } from "../../data/messages/cards.ts";
import type { Feature } from "../../feature.ts";
import { t } from "../../platform/i18n.ts";
import type { CardView } from "../../ui/cards/view.ts";
import { HeroData, UnitData } from "./data/actors.ts";
import { MoveAnswerData, MoveCardData } from "./data/cards.ts";
import { MoveData } from "./data/move.ts";
import { movesAreOn, registerMoveSettings } from "./data/settings.ts";
import { tallies } from "./data/tallies.ts";
import { loadMoves } from "./load.ts";
import { MoverSheet, MoveSheet, movesPart } from "./ui/sheets.ts";

declare module "../../data/actors/models.ts" {
  interface ActorModels {
    hero: typeof HeroData;
    unit: typeof UnitData;
  }
}
declare module "../../data/actors/character.ts" {
  interface FeatureCharacterFields {
    moves: ReturnType<typeof tallies>;
  }
}
declare module "../../data/items/models.ts" {
  interface ItemModels {
    move: typeof MoveData;
  }
}
declare module "../../data/messages/card-data.ts" {
  interface CardModels {
    move: typeof MoveCardData;
    moveAnswer: typeof MoveAnswerData;
  }
}

const view = async (card: Card<"move" | "moveAnswer">): Promise<CardView> =>
  movesAreOn() ? (await loadMoves()).cardView(card) : { title: card.system.title, lines: [t("Moves.off")] };

export const moves: Feature = {
  id: "moves",
  load: loadMoves,
  isOn: movesAreOn,
  packs: ["moves"],
  registerSettings: registerMoveSettings,
  switches: ["moves"],
  actors: { hero: HeroData, unit: UnitData },
  items: { move: MoveData },
  cards: {
    move: { model: MoveCardData, view, pricesMessy: true },
    moveAnswer: { model: MoveAnswerData, view, isUndoneWithParent: true },
  },
  characterFields: () => ({ moves: tallies() }),
  contentTypes: ["move"],
  tokens: {
    hero: { bar: ["health", "willpower"], value: ["xp"], isOnPlayersSide: true },
    unit: { bar: ["health"], value: [], isOnPlayersSide: true },
  },
  holds: { hero: ["move"], unit: ["move"] },
  sheets: [
    { documentName: "Actor", types: ["hero", "unit"], sheet: MoverSheet },
    { documentName: "Item", types: ["move"], sheet: MoveSheet },
  ],
  characterTab: {
    id: "moves",
    label: "Sheet.tab.moves",
    part: movesPart("graft"),
    itemTypes: ["move"],
    loadBody: async () => (await loadMoves()).graftBody,
  },
  onTimePassing: async (passage, { absent }) =>
    passage === "sessionEnd" && movesAreOn() ? (await loadMoves()).sessionEndSteps(absent) : [],
};
