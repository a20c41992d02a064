/** The calendar, expanded downtime and hex flowers. See docs/seasons.md. */
import { text, type TextField } from "../../data/fields.ts";
import type { Card } from "../../data/messages/cards.ts";
import type { Feature } from "../../feature.ts";
import type { CardView } from "../../ui/cards/view.ts";
import { DowntimeChoiceData, DowntimeData } from "./data/cards.ts";
import { almanac, registerAlmanac, SWITCHES } from "./data/settings.ts";

declare module "../../data/actors/character.ts" {
  interface FeatureCharacterFields {
    /** The words of what they have planned ahead, or blank. */
    plan: TextField;
  }
}
declare module "../../data/messages/card-data.ts" {
  interface CardModels {
    downtime: typeof DowntimeData;
    downtimeChoice: typeof DowntimeChoiceData;
  }
}
declare module "../../rules/events.ts" {
  interface FeatureEvents {
    seasons:
      | { type: "monthArrived" | "bareMonthArrived"; date: string; details: string }
      | { type: "seasonTimerThrown"; faces: number[]; to: number }
      | { type: "planMade" | "planLapsed"; plan: string }
      | { type: "flowerMoved"; face: number; hex: number; result: string };
  }
}

const load = (): Promise<typeof import("./index.ts")> => import("./index.ts");

const view = async (card: Card<"downtime" | "downtimeChoice">): Promise<CardView> => (await load()).cardView(card);

export const seasons: Feature = {
  id: "seasons",
  load,
  registerSettings: registerAlmanac,
  switches: SWITCHES,
  cards: { downtime: { model: DowntimeData, view }, downtimeChoice: { model: DowntimeChoiceData, view } },
  characterFields: () => ({ plan: text() }),
  barButtons: async () => (SWITCHES.some((key) => almanac(key)) ? (await load()).barButtons() : []),
  links: { flower: { icon: "fa-cloud-sun", follow: async (key) => (await load()).rollFlower(key) } },
  takeOverPassage: (passage) =>
    passage === "downtime" && almanac("expandedDowntime") ? load().then((all) => all.askToBeginDowntime()) : undefined,
};
