export { campaignPrompts } from "./campaign.ts";
export { gmPrompts } from "./gm-notes.ts";
export { troublePrompts } from "./trouble.ts";
