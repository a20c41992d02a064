export const loadKits = (): Promise<typeof import("./index.ts")> => import("./index.ts");
