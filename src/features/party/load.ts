export const loadParty = (): Promise<typeof import("./index.ts")> => import("./index.ts");
