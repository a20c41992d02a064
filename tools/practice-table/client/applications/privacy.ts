import { GENERATION, host, type Data } from "./host.ts";

export type Audience = "public" | "gm" | "blind" | "self";

const SETTING = GENERATION >= 14 ? "messageMode" : "rollMode";

/** Who sees a message: "roll mode" in v13 and "message mode" in v14. */
export const privacy = {
  modeFor: (audience: Audience): string => (GENERATION >= 14 ? audience : `${audience}roll`),
  /** The option that hands a mode to `Roll#toMessage`. */
  asOption: (mode: string | undefined): Data => ({ [SETTING]: mode }),
  chosen: (): string => host.game.settings.get("core", SETTING) as string,
  choose: (mode: string): Promise<unknown> => host.game.settings.set("core", SETTING, mode),
  apply: (data: Data, mode: string): Data =>
    host.CONFIG.ChatMessage.documentClass[GENERATION >= 14 ? "applyMode" : "applyRollMode"](data, mode),
};
