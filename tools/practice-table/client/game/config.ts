import type { Data } from "../../shared/objects.ts";
import type { TypeDataModel } from "../data/type-data-model.ts";
import type { Document } from "../documents/document.ts";
import { deprecated, onlyIn, strict } from "../strict.ts";

export interface DocumentConfig {
  /** Filled in with the base class before any system's code runs. */
  documentClass: typeof Document;
  typeLabels: Record<string, string>;
  sheetClasses: Record<string, Data>;
}

type DataModels = Record<string, typeof TypeDataModel | undefined>;

export interface StatusEffect {
  id: string;
  name: string;
  img: string;
  _id?: string;
}

export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher: (match: RegExpMatchArray, options: Data) => Promise<HTMLElement | null> | HTMLElement | null;
  replaceParent?: boolean;
  onRender?: (element: HTMLElement) => void;
}

function documentConfig<Extra extends object>(name: string, extra?: Extra): DocumentConfig & Extra {
  const config = { typeLabels: {}, sheetClasses: {}, ...extra };
  return strict(`CONFIG.${name}`, config as DocumentConfig & Extra);
}

/** A record that packages fill with keys of their own. */
function openRecord<Value = unknown>(): Record<string, Value | undefined> {
  return {};
}

/** What only the documents that packages may add types to have. */
function subtypeConfig(): { dataModels: DataModels; typeIcons: Record<string, string | undefined> } {
  return { dataModels: openRecord(), typeIcons: openRecord() };
}

const VISIBILITIES = {
  public: { label: "CHAT.RollPublic", icon: "fa-solid fa-globe" },
  gm: { label: "CHAT.RollPrivate", icon: "fa-solid fa-user-secret" },
  blind: { label: "CHAT.RollBlind", icon: "fa-solid fa-eye-slash" },
  self: { label: "CHAT.RollSelf", icon: "fa-solid fa-user" },
};

export const CONFIG = strict("CONFIG", {
  ActiveEffect: documentConfig("ActiveEffect", subtypeConfig()),
  Actor: documentConfig("Actor", { ...subtypeConfig(), trackableAttributes: {} }),
  ChatMessage: documentConfig("ChatMessage", {
    ...subtypeConfig(),
    modes: { ...VISIBILITIES, ic: { label: "CHAT.InCharacter", icon: "fa-solid fa-hat-wizard" } },
  }),
  Combat: documentConfig("Combat"),
  Folder: documentConfig("Folder"),
  Item: documentConfig("Item", { dataModels: openRecord<typeof TypeDataModel>() }),
  JournalEntry: documentConfig("JournalEntry"),
  JournalEntryPage: documentConfig("JournalEntryPage", subtypeConfig()),
  Macro: documentConfig("Macro"),
  RollTable: documentConfig("RollTable"),
  Scene: documentConfig("Scene"),
  Setting: documentConfig("Setting"),
  TableResult: documentConfig("TableResult"),
  Token: documentConfig("Token"),
  User: documentConfig("User"),
  Dice: strict("CONFIG.Dice", {
    rolls: [] as unknown[],
    terms: openRecord(),
    randomUniform: (): number => Math.random(),
    get rollModes() {
      deprecated("CONFIG.Dice.rollModes", 14, "CONFIG.ChatMessage.modes");
      return Object.fromEntries(Object.entries(VISIBILITIES).map(([mode, look]) => [`${mode}roll`, look]));
    },
  }),
  TextEditor: strict("CONFIG.TextEditor", { enrichers: [] as Enricher[] }),
  queries: openRecord<(data: unknown, context: Data) => unknown>(),
  sounds: strict("CONFIG.sounds", { dice: "sounds/dice.wav", notification: "sounds/notify.wav" }),
  specialStatusEffects: { DEFEATED: "dead" },
  statusEffects: [{ id: "dead", name: "EFFECT.StatusDead", img: "icons/svg/skull.svg" }] as StatusEffect[],
  ui: openRecord(),
});
onlyIn(14, CONFIG.ChatMessage, "modes");

export function configFor(documentName: string): DocumentConfig {
  if (!(documentName in CONFIG)) throw new Error(`The practice table has no ${documentName} documents.`);
  return Reflect.get(CONFIG, documentName) as DocumentConfig;
}

export function dataModelsFor(documentName: string): DataModels {
  const config = configFor(documentName);
  return "dataModels" in config ? (config.dataModels as DataModels) : {};
}

export function getDocumentClass(documentName: string): typeof Document {
  return configFor(documentName).documentClass;
}
