/** The ruleset's download: its requests, windows and cards. */
export { sessionEndSteps } from "./operations/end-session.ts";
export { cardView } from "./ui/card-views.ts";
export { graftBody, moveBody, moverBody } from "./ui/sheet-bodies.ts";
