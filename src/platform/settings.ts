import { STAKES, type Stakes } from "../rules/character/stakes.ts";
import { type Edition, editionCalled, type EditionId, EDITIONS, FIRST_EDITION } from "../rules/editions.ts";
import { fullKey } from "./i18n.ts";
import { SYSTEM_ID } from "./system.ts";

/** The changes that follow a roll by themselves. Each has a switch, and becomes a button on the card when it is off. */
const AUTOMATIC_CHANGES = ["autoSpend", "autoClearMark", "autoDisasterSpark", "autoDropDice"] as const;
export type AutomaticChange = (typeof AUTOMATIC_CHANGES)[number];

const SWITCHES = {
  ...Object.fromEntries(AUTOMATIC_CHANGES.map((key) => [key, true])),
  lateAssists: true,
  statusIcons: true,
  slowXp: false,
} as Record<AutomaticChange | "lateAssists" | "statusIcons" | "slowXp", boolean>;
type Switch = keyof typeof SWITCHES;

/** Suspense is stored with the receipts of the requests that changed it, so that both are written at once. */
export interface StoredSuspense {
  value: number;
  ledger: Record<string, unknown>;
}

export type SystemSettings = Record<`${typeof SYSTEM_ID}.${Switch}`, boolean> & {
  "grimwild-community.suspense": StoredSuspense;
  "grimwild-community.worldReceipts": Record<string, unknown>;
  /** A character's uuid, or blank. */
  "grimwild-community.spotlight": string;
  /** Characters' uuids, with spaces between. */
  "grimwild-community.absent": string;
  "grimwild-community.edition": EditionId;
  "grimwild-community.legacyTalents": boolean;
  /** The keys of the paths that the builder leaves out, with commas between. */
  "grimwild-community.barredPaths": string;
  "grimwild-community.greeted": boolean;
  "grimwild-community.opensChat": boolean;
  /** The ids of the cards that this user has taken off their bar, with spaces between. */
  "grimwild-community.putAside": string;
  /** The ids of the users whom this browser has shown their character, with spaces between. */
  "grimwild-community.ledToCharacter": string;
};

export const isOn = (key: Switch): boolean => game.settings.get(SYSTEM_ID, key);

/** A macro can store any word in the setting, and the world then goes on with the first edition. */
export const edition = (): Edition => editionCalled(game.settings.get(SYSTEM_ID, "edition")) ?? EDITIONS[FIRST_EDITION];

/** Whether talents that are marked as legacy are listed with the rest. */
export const listsLegacy = (): boolean => !edition().hasLegacyList || game.settings.get(SYSTEM_ID, "legacyTalents");

export const barredPaths = (): string[] => game.settings.get(SYSTEM_ID, "barredPaths").split(",").filter(Boolean);

export const sceneStakes = (): Stakes => game.settings.get(SYSTEM_ID, "stakes");

export const spotlight = (): string => game.settings.get(SYSTEM_ID, "spotlight");

/** The characters who were left out when this session started. */
export const absentees = (): string[] => game.settings.get(SYSTEM_ID, "absent").split(" ").filter(Boolean);

export const storedSuspense = (): StoredSuspense => game.settings.get(SYSTEM_ID, "suspense");

/** Reaches any of the system's settings, for code that is handed its key. */
interface AnySettings {
  get(namespace: string, key: string): unknown;
  set(namespace: string, key: string, value: unknown): Promise<unknown>;
}

const anySettings = (): AnySettings => game.settings;

export const setSetting = (key: string, value: unknown): Promise<unknown> => anySettings().set(SYSTEM_ID, key, value);

/** The world's settings that are one word, number or switch, by key. */
export function plainWorldSettings(): Record<string, unknown> {
  const ours = [...game.settings.settings.values()].filter(
    ({ namespace, scope }) => namespace === SYSTEM_ID && scope === "world",
  );
  const values = ours.map(({ key }) => [key, anySettings().get(SYSTEM_ID, key)] as const);
  return Object.fromEntries(values.filter(([, value]) => typeof value !== "object"));
}

const kept = new Map<() => unknown, unknown>();

/** Keeps what is worked out from settings until one changes. Each of them must have `changed` as its `onChange`. */
export const keptUntilChanged =
  <Value>(read: () => Value) =>
  (): Value => {
    if (!kept.has(read)) kept.set(read, read());
    return kept.get(read) as Value;
  };

/** A setting's `onChange`, which has whatever shows it drawn again. */
export const changed = (key: string) => (): void => {
  kept.clear();
  Hooks.callAll("grimwild-community.settingChanged", key);
};

export function registerSettings(): void {
  for (const key of Object.keys(SWITCHES) as Switch[]) {
    game.settings.register(SYSTEM_ID, key, {
      name: fullKey(`Setting.${key}.name`),
      hint: fullKey(`Setting.${key}.hint`),
      scope: "world",
      config: true,
      type: Boolean,
      default: SWITCHES[key],
      requiresReload: key === "slowXp",
      onChange: changed(key),
    });
  }

  game.settings.register(SYSTEM_ID, "opensChat", {
    name: fullKey("Setting.opensChat.name"),
    hint: fullKey("Setting.opensChat.hint"),
    scope: "client",
    config: true,
    type: Boolean,
    default: true,
  });
  game.settings.register(SYSTEM_ID, "ledToCharacter", { scope: "client", config: false, type: String, default: "" });
  game.settings.register(SYSTEM_ID, "putAside", {
    scope: "client",
    config: false,
    type: String,
    default: "",
    onChange: changed("putAside"),
  });

  const hidden = { scope: "world", config: false } as const;
  game.settings.register(SYSTEM_ID, "suspense", {
    ...hidden,
    // The types have no way to say that a plain object has a known shape.
    type: Object as unknown as undefined,
    default: { value: 0, ledger: {} },
    onChange: changed("suspense"),
  });
  game.settings.register(SYSTEM_ID, "worldReceipts", { ...hidden, type: Object, default: {} });
  game.settings.register(SYSTEM_ID, "spotlight", {
    ...hidden,
    type: String,
    default: "",
    onChange: changed("spotlight"),
  });
  game.settings.register(SYSTEM_ID, "absent", { ...hidden, type: String, default: "" });
  game.settings.register(SYSTEM_ID, "edition", {
    ...hidden,
    type: String,
    default: "preview",
    onChange: changed("edition"),
  });
  game.settings.register(SYSTEM_ID, "legacyTalents", {
    ...hidden,
    type: Boolean,
    default: false,
    onChange: changed("legacyTalents"),
  });
  game.settings.register(SYSTEM_ID, "barredPaths", {
    ...hidden,
    type: String,
    default: "",
    onChange: changed("barredPaths"),
  });
  game.settings.register(SYSTEM_ID, "greeted", { ...hidden, type: Boolean, default: false });
  game.settings.register(SYSTEM_ID, "stakes", {
    ...hidden,
    type: String,
    default: STAKES[1],
    onChange: changed("stakes"),
  });
}
