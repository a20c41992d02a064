/** Solo play's download. */
export { barButtons } from "./ui/bar-buttons.ts";
export { builderButtons } from "./ui/builder-buttons.ts";
export { cardPrompts } from "./ui/card-prompts.ts";
export { consequenceView } from "./ui/consequence-view.ts";
