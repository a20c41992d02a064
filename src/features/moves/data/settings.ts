/** The moves ruleset's settings. Its text gives no dice and no sizes, so each default is an assumption. */
import { type Stat, STATS } from "../../../rules/character/stats.ts";
import { USUAL_THRESHOLDS } from "../rules/resolve.ts";
import { MOVE_STATS, type MoveStat } from "../rules/words.ts";
import { fullKey, type StringKey } from "../../../platform/i18n.ts";
import { changed } from "../../../platform/settings.ts";
import { SYSTEM_ID } from "../../../platform/system.ts";

const THRESHOLDS = { movesSuccess: USUAL_THRESHOLDS.success, movesTie: USUAL_THRESHOLDS.tie };
const TRACKS = { movesHealth: 6, movesWillpower: 3, movesUnitHealth: 6 };
const LONGEST_TRACK = 12;
const GRAFT: Record<MoveStat, Stat> = {
  power: "brawn",
  alertness: "agility",
  cunning: "wits",
  charm: "presence",
  spirit: "presence",
};

type NumberKey = keyof typeof THRESHOLDS | keyof typeof TRACKS;
type Key = NumberKey | "moves" | "movesFormula" | `graft${Capitalize<MoveStat>}`;

type MoveSettings = Record<`${typeof SYSTEM_ID}.${NumberKey}`, number> &
  Record<`${typeof SYSTEM_ID}.graft${Capitalize<MoveStat>}`, Stat> & {
    "grimwild-community.moves": boolean;
    "grimwild-community.movesFormula": string;
  };

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig extends MoveSettings {}
}

const graftKey = (stat: MoveStat) =>
  `graft${stat.replace(/./, (first) => first.toUpperCase())}` as Key & `graft${string}`;

export const movesAreOn = (): boolean => game.settings.get(SYSTEM_ID, "moves");

export const moveFormula = (): string => game.settings.get(SYSTEM_ID, "movesFormula");

export const moveNumber = (key: NumberKey): number => Math.round(game.settings.get(SYSTEM_ID, key));

export const graftedStat = (stat: MoveStat): Stat => game.settings.get(SYSTEM_ID, graftKey(stat));

export function registerMoveSettings(): void {
  const register = (key: Key, details: object, words: string = key): void =>
    game.settings.register(SYSTEM_ID, key, {
      name: fullKey(`Setting.${words}.name` as StringKey),
      hint: fullKey(`Setting.${words}.hint` as StringKey),
      scope: "world",
      config: key === "moves" || movesAreOn(),
      ...details,
    });

  register("moves", { type: Boolean, default: false, requiresReload: true, onChange: changed("moves") });
  register("movesFormula", { type: String, default: "2d6" });
  for (const [key, value] of Object.entries(THRESHOLDS)) register(key as Key, { type: Number, default: value });
  const range = { min: 1, max: LONGEST_TRACK, step: 1 };
  for (const [key, value] of Object.entries(TRACKS)) {
    register(key as Key, { type: Number, default: value, range, requiresReload: true });
  }
  const choices = Object.fromEntries(STATS.map((stat) => [stat, fullKey(`Stat.${stat}`)]));
  for (const stat of MOVE_STATS)
    register(graftKey(stat), { type: String, default: GRAFT[stat], choices }, `graft.${stat}`);
}
