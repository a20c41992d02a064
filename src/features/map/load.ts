export const loadMap = (): Promise<typeof import("./index.ts")> => import("./index.ts");

/** The window is a download of its own, which a user who only applies the others' requests never needs. */
export const loadMapWindow = (): Promise<typeof import("./ui/index.ts")> => import("./ui/index.ts");
