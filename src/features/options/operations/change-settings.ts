import type { Card } from "../../../data/messages/cards.ts";
import { checkArgument, checkOneOf } from "../../../operations/checks.ts";
import { note } from "../../../operations/jobs/note.ts";
import { settingStep } from "../../../operations/jobs/world-requests.ts";
import { assertGm } from "../../../platform/documents.ts";
import { t } from "../../../platform/i18n.ts";
import { warn } from "../../../platform/notices.ts";
import { plainWorldSettings } from "../../../platform/settings.ts";
import { featureSwitches } from "../data/switches.ts";
import { type Changes, FLAVOR_NAMES, FLAVORS, presetAmong } from "../rules/flavors.ts";
import { giveRulesInForce } from "./rule-items.ts";
import { describeSettings } from "./setting-words.ts";

export const differingFromWorld = (wanted: Changes): Changes => {
  const current = plainWorldSettings();
  return Object.fromEntries(Object.entries(wanted).filter(([key, value]) => value !== current[key]));
};

/** Sets some options in one job, and tells the table. Gives nothing if they are so already. */
export async function changeSettings(wanted: Changes, name = ""): Promise<Card<"note"> | undefined> {
  assertGm();
  const changes = differingFromWorld(wanted);
  const steps = Object.entries(changes).flatMap(([key, value]) => (value === undefined ? [] : settingStep(key, value)));
  if (steps.length === 0) return undefined;
  if (changes.lowStakes !== undefined) steps.push(settingStep("stakes", changes.lowStakes ? "low" : "regular"));
  const label = [name, ...(await describeSettings(changes))].filter(Boolean).join(" · ");
  const card = await note("rulesChanged", steps, { label });
  await giveRulesInForce();
  if (featureSwitches().some(({ key, requiresReload }) => requiresReload && key in changes)) warn(t("Campaign.reload"));
  return card;
}

export async function setFlavor(name: unknown): Promise<Card<"note"> | undefined> {
  checkArgument("name", name, "text");
  checkOneOf(name, FLAVOR_NAMES);
  return changeSettings(presetAmong(FLAVORS, name), t(`Flavor.${name}.name`));
}
