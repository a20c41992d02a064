/** The community's download: its requests, and its part of the party's sheet. */
export { bonusSteps, stockpileThrowsFor, stockpileTicks } from "./operations/community.ts";
export { communityBody, communityHtml } from "./ui/section.ts";
