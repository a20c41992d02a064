import { fullKey } from "../../../platform/i18n.ts";
import { changed } from "../../../platform/settings.ts";
import { SYSTEM_ID } from "../../../platform/system.ts";

export const SWITCHES = ["calendar", "expandedDowntime", "hexFlowers"] as const;

/** Each is one plain value, so that a job can change it and an undo put it back. The last two are JSON. */
const STATE = {
  calendarStyle: "months",
  month: 0,
  seasonTimer: 3,
  monthDetails: "",
  monthNames: "{}",
  flowerHexes: "{}",
};

export type Almanac = typeof STATE & Record<(typeof SWITCHES)[number], boolean>;

type AlmanacSettings = { [Key in keyof Almanac as `${typeof SYSTEM_ID}.${Key}`]: Almanac[Key] };

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig extends AlmanacSettings {}
}

export const almanac = <Key extends keyof Almanac>(key: Key): Almanac[Key] =>
  game.settings.get(SYSTEM_ID, key) as Almanac[Key];

export function registerAlmanac(): void {
  const register = (key: keyof Almanac, details: object): void =>
    game.settings.register(SYSTEM_ID, key, { scope: "world", config: false, onChange: changed(key), ...details });
  for (const key of SWITCHES)
    register(key, {
      name: fullKey(`Setting.${key}.name`),
      hint: fullKey(`Setting.${key}.hint`),
      type: Boolean,
      default: false,
    });
  for (const [key, value] of Object.entries(STATE))
    register(key as keyof Almanac, { type: value.constructor, default: value });
}
