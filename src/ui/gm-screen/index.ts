export { showNotation } from "./copy-window.ts";
export { oppositionBody } from "./opposition-context.ts";
export { GmScreen } from "./screen.ts";
export { kitBody } from "./kit-view.ts";
