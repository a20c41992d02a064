/** Playing with no GM: guardrails, consequences, an oracle, quests and side characters. See docs/solo.md. */
import { keyedList } from "../../data/fields.ts";
import type { Card } from "../../data/messages/cards.ts";
import type { Feature } from "../../feature.ts";
import { fullKey } from "../../platform/i18n.ts";
import { changed } from "../../platform/settings.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { ConsequenceData } from "./data/consequence-card.ts";

/** By the id of each arc and quest that has given its XP. */
const questsPaid = () => keyedList({});

declare module "../../data/actors/character.ts" {
  interface FeatureCharacterFields {
    questsPaid: ReturnType<typeof questsPaid>;
  }
}

declare module "../../data/messages/card-data.ts" {
  interface CardModels {
    consequence: typeof ConsequenceData;
  }
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "grimwild-community.solo": boolean;
  }
}

const load = (): Promise<typeof import("./index.ts")> => import("./index.ts");

const isOn = (): boolean => game.settings.get(SYSTEM_ID, "solo");

export const solo: Feature = {
  id: "solo",
  load,
  isOn,
  switches: ["solo"],
  registerSettings: () =>
    game.settings.register(SYSTEM_ID, "solo", {
      name: fullKey("Setting.solo.name"),
      hint: fullKey("Setting.solo.hint"),
      scope: "world",
      config: false,
      type: Boolean,
      default: false,
      onChange: changed("solo"),
    }),
  houseRules: () => ({ isSolo: isOn() }),
  characterFields: () => ({ questsPaid: questsPaid() }),
  cards: {
    consequence: {
      model: ConsequenceData,
      view: async (card: Card<"consequence">) => (await load()).consequenceView(card),
    },
  },
  prompts: async (card) => (isOn() && game.user.isGM ? (await load()).cardPrompts(card) : []),
  builderButtons: async (actor) => (isOn() ? (await load()).builderButtons(actor) : []),
  barButtons: async () => (isOn() ? (await load()).barButtons() : []),
};
