/** The optional rules' download. The campaign window is one more. */
export { setFlavor } from "./operations/change-settings.ts";
export { followTable } from "./operations/follow-table.ts";
export { passageTicks, timeSteps } from "./operations/passing-time.ts";
export { barButtons } from "./ui/bar-buttons.ts";
export { cardPrompts } from "./ui/card-prompts.ts";
export { gearBody } from "./ui/gear-tab.ts";
export { openCampaign } from "./ui/open-campaign.ts";
