/** The map's requests and operations. */
export { addPoint } from "./operations/drawing.ts";
export { expandMap } from "./operations/exploring.ts";
