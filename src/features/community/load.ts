import { SYSTEM_ID } from "../../platform/system.ts";

export const communityIsOn = (): boolean => game.settings.get(SYSTEM_ID, "community");

export const loadCommunity = (): Promise<typeof import("./index.ts")> => import("./index.ts");
