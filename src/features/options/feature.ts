/** The dials, flavors and optional rules, and the campaign window that sets them. See docs/options.md. */
import { isCharacter } from "../../data/actors/character.ts";
import { choice, count, group, keyedList, text } from "../../data/fields.ts";
import { houseRules } from "../../data/house-rules.ts";
import { RuleData } from "../../data/items/rule.ts";
import type { Feature } from "../../feature.ts";
import { t } from "../../platform/i18n.ts";
import { attempt } from "../../platform/notices.ts";
import { xpForLevel } from "../../rules/character/level.ts";
import { RuleSheet } from "../../ui/sheets/ruled-sheets.ts";
import { sheetPart } from "../../ui/sheets/widgets.ts";
import { registerMenu } from "../../ui/windows/settings-menu.ts";
import { isAnyOptionOn, options, registerOptions } from "./data/settings.ts";
import { GEAR_SIZES } from "./rules/gear.ts";
import { houseRulesFor } from "./rules/options.ts";

const beats = () => group({ round: count(), paid: count() });
const gear = () => keyedList({ name: text(), size: choice(GEAR_SIZES, "usual") });

declare module "../../data/actors/character.ts" {
  interface FeatureCharacterFields {
    beats: ReturnType<typeof beats>;
    gear: ReturnType<typeof gear>;
  }
}

declare module "../../data/items/models.ts" {
  interface ItemModels {
    rule: typeof RuleData;
  }
}

declare module "../../rules/events.ts" {
  interface FeatureEvents {
    options: { type: "tokenPaid"; to: number } | { type: "tokensRefilled" };
  }
}

type Download = typeof import("./index.ts");

const load = (): Promise<Download> => import("./index.ts");

/** A table with every option off fetches nothing. */
const whileOn = async <Entry>(ask: (download: Download) => Entry[] | Promise<Entry[]>): Promise<Entry[]> =>
  isAnyOptionOn() ? ask(await load()) : [];

const openCampaign = async (): Promise<unknown> => (await load()).openCampaign();

function giveStartingLevel(actor: Actor.Implementation, data: object): void {
  const { startLevel = 1, pace } = houseRules();
  if (startLevel > 1 && isCharacter(actor) && !foundry.utils.hasProperty(data, "system.xp"))
    actor.updateSource({ system: { xp: xpForLevel(startLevel, pace) } });
}

export const optionalRules: Feature = {
  id: "options",
  load,
  isOn: isAnyOptionOn,
  packs: ["house-rules"],
  registerSettings() {
    registerOptions();
    registerMenu("campaign", { words: "Campaign", icon: "fa-sliders", open: openCampaign, isForPlayers: true });
  },
  start() {
    const follow = (): void => void (isAnyOptionOn() && attempt(async () => (await load()).followTable()));
    Hooks.once("ready", follow);
    Hooks.on("grimwild-community.settingChanged", (key) => key in options() && follow());
    Hooks.on("preCreateActor", giveStartingLevel);
  },
  api: { setFlavor: async (name: unknown) => (await load()).setFlavor(name) },
  houseRules: ({ pace }) => houseRulesFor(options(), pace.slow),
  items: { rule: RuleData },
  sheets: [{ documentName: "Item", types: ["rule"], sheet: RuleSheet }],
  characterFields: () => ({ beats: beats(), gear: gear() }),
  characterTab: {
    id: "gear",
    label: "Gear.name",
    part: sheetPart("options/gear"),
    itemTypes: [],
    isOn: () => options().encumbrance,
    loadBody: async () => (await load()).gearBody,
  },
  prompts: (card) => whileOn(({ cardPrompts }) => cardPrompts(card)),
  barButtons: () => whileOn(({ barButtons }) => barButtons()),
  welcomeButtons: () => [{ label: t("Campaign.open"), press: openCampaign }],
  passageTicks: (passage, actors) => whileOn(({ passageTicks }) => passageTicks(passage, actors)),
  onTimePassing: (passage, details) => whileOn(({ timeSteps }) => timeSteps(passage, details)),
};
