import { changed, keptUntilChanged } from "../../../platform/settings.ts";
import { SYSTEM_ID } from "../../../platform/system.ts";
import { type Options, USUAL_OPTIONS } from "../rules/options.ts";

/** Token initiative counts only while the GM has called an intense moment. */
const DEFAULTS = { ...USUAL_OPTIONS, intenseMoment: false };

type Stored = typeof DEFAULTS;
type OptionSettings = { [Key in keyof Stored as `${typeof SYSTEM_ID}.${Key}`]: Stored[Key] };

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig extends OptionSettings {}
}

const keys = Object.keys(USUAL_OPTIONS) as (keyof Options)[];

export const options = keptUntilChanged((): Options => ({
  ...USUAL_OPTIONS,
  ...Object.fromEntries(keys.map((key) => [key, game.settings.get(SYSTEM_ID, key)])),
}));

export const isAnyOptionOn = (): boolean => keys.some((key) => options()[key] !== USUAL_OPTIONS[key]);

export function registerOptions(): void {
  for (const [key, value] of Object.entries(DEFAULTS)) {
    const details: object = {
      scope: "world",
      config: false,
      type: value.constructor,
      default: value,
      onChange: changed(key),
    };
    game.settings.register(SYSTEM_ID, key as keyof Stored, details);
  }
}
