/** Magic's download: crucibles and rituals, with their cards and dialogs. */
export { crucibleCard, rollCrucible } from "./operations/crucibles.ts";
export { crucibleView, ritualView } from "./ui/card-views.ts";
export { chooseCrucible, rollTableAt } from "./ui/choose-crucible.ts";
export { embedCrucible } from "./ui/embed.ts";
export { followRitualLink, openRitualDialog } from "./ui/ritual-dialog.ts";
