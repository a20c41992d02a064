/** The download of the seasons: their requests, their cards and the almanac. */
export { rollFlower } from "./operations/flowers.ts";
export { barButtons } from "./ui/almanac-window.ts";
export { cardView } from "./ui/card-views.ts";
export { askToBeginDowntime } from "./ui/downtime-dialogs.ts";
