/** All that the loader fetches: the ruleset's requests, windows, cards and styles. */
import css from "../../../styles/moves.scss?inline";
import { addStyles } from "../../platform/html.ts";

export { sessionEndSteps } from "../../operations/moves/end-session.ts";
export { cardView } from "./card-views.ts";
export { moveContext } from "./move-context.ts";
export { moverContext, movesContext } from "./mover-context.ts";
export { act, saveMoverField } from "./sheet-actions.ts";

addStyles(css);
