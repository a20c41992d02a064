/** All that the loader fetches: the ruleset's requests, windows, cards and styles. */
import css from "../../../styles/moves.scss?inline";

export { sessionEndSteps } from "../../operations/moves/end-session.ts";
export { cardView } from "./card-views.ts";
export { moveContext } from "./move-context.ts";
export { moverContext, movesContext } from "./mover-context.ts";
export { act, saveMoverField } from "./sheet-actions.ts";

// The layer is the one that Foundry puts a system's own style sheet in.
document.head.append(Object.assign(document.createElement("style"), { textContent: `@layer system {${css}}` }));
