export { showBuilder } from "./builder.ts";
export { showLevelUp } from "./level-up.ts";
