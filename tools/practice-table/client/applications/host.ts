/**
 * The windows, dice and sidebar reach the world as a system does, through Foundry's public globals.
 * This file describes the part of those globals that they use.
 */
import type { Roll } from "../dice/roll.ts";
import type { DiceTerm } from "../dice/terms.ts";
import type { Ui } from "../interface/index.ts";
import { session } from "../session.ts";
import type { ApplicationV2 } from "./api/application.ts";
import type { Enricher } from "./ux/text-editor.ts";

export type Data = Record<string, unknown>;

export interface Collection<Entry> {
  contents: Entry[];
  get(id: string): Entry | undefined;
}

export interface Field {
  fieldPath: string;
  label?: string;
  hint?: string;
  choices?: object;
  min?: number;
  max?: number;
  integer?: boolean;
}

export interface Doc {
  id: string;
  uuid: string;
  name: string;
  documentName: string;
  _source: Data & { type?: string; img?: string | null; sort?: number; folder?: string | null };
  schema: { fields: Data };
  parent: Doc | null;
  pack: string | null;
  ownership: Record<string, number | undefined>;
  apps: Record<string, ApplicationV2>;
  sheet: ApplicationV2 | null;
  isOwner: boolean;
  visible: boolean;
  testUserPermission(user: User, level: string | number): boolean;
  canUserModify(user: User, action: string): boolean;
  validate(options: Data): boolean;
  toObject(): Data;
  toDragData(): Data;
  update(changes: Data, options?: Data): Promise<unknown>;
  delete(): Promise<unknown>;
  createEmbeddedDocuments(name: string, data: Data[], options?: Data): Promise<Doc[]>;
  updateEmbeddedDocuments(name: string, changes: Data[]): Promise<Doc[]>;
}

export interface Actor extends Doc {
  items: Collection<Doc>;
  token: Doc | null;
}

export interface Macro extends Doc {
  command: string;
  execute(): unknown;
}

export interface User extends Doc {
  isGM: boolean;
  active: boolean;
  hotbar: Record<string, string | undefined>;
  hasPermission(permission: string): boolean;
  assignHotbarMacro(macro: Doc | null, slot: number | string, options?: Data): Promise<unknown>;
}

export interface Message extends Doc {
  author: User | null;
  alias: string;
  speaker: Data;
  content: string;
  flavor?: string;
  timestamp: number;
  whisper: string[];
  blind: boolean;
  rolls: Roll[];
  system: { renderHTML?: (options: Data) => Promise<HTMLElement> };
  isAuthor: boolean;
  isContentVisible: boolean;
  renderHTML(options?: Data): Promise<HTMLElement>;
}

export interface DocumentClass<Instance = Doc> {
  documentName: string;
  create(data: Data, options?: Data): Promise<Instance | undefined>;
  canUserCreate(user: User): boolean;
}

interface MessageClass extends DocumentClass<Message> {
  getSpeaker(): Data;
  applyMode(data: Data, mode: string): Data;
  applyRollMode(data: Data, mode: string): Data;
}

export interface WorldCollection extends Collection<Doc> {
  fromCompendium(document: Doc, options: Data): Data;
  importFromCompendium(pack: Pack, id: string): Promise<Doc | undefined>;
}

export interface Pack {
  collection: string;
  title: string;
  documentName: string;
  locked: boolean;
  visible: boolean;
  folders: Collection<Doc>;
  getIndex(): Promise<Collection<Doc["_source"] & { _id: string; name: string; uuid: string }>>;
  getDocument(id: string): Promise<Doc | null | undefined>;
}

export interface Setting {
  namespace: string;
  key: string;
  name?: string;
  hint?: string;
  scope?: string;
  config?: boolean;
  type?: unknown;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step?: number };
  requiresReload?: boolean;
}

export interface SettingsMenu {
  label: string;
  hint?: string;
  icon?: string;
  restricted?: boolean;
  type: new () => ApplicationV2;
}

interface Globals {
  game: {
    version: string;
    system: { id: string; title: string; version: string };
    user: User;
    users: Collection<User>;
    messages: Collection<Message>;
    macros: Collection<Macro>;
    folders: Collection<Doc>;
    packs: Collection<Pack>;
    collections: Collection<WorldCollection>;
    documentTypes: Record<string, string[] | undefined>;
    i18n: { localize(key: string): string; format(key: string, data: Data): string; has(key: string): boolean };
    settings: {
      settings: Map<string, Setting>;
      menus: Map<string, SettingsMenu>;
      register(namespace: string, key: string, config: Data): void;
      get(namespace: string, key: string): unknown;
      set(namespace: string, key: string, value: unknown): Promise<unknown>;
    };
  };
  CONFIG: {
    ChatMessage: { documentClass: MessageClass };
    Dice: { rolls: (typeof Roll)[]; terms: Record<string, typeof DiceTerm>; randomUniform(): number };
    TextEditor: { enrichers: Enricher[] };
  };
  Hooks: {
    on(hook: string, listener: (...args: never[]) => unknown): number;
    call(hook: string, ...args: unknown[]): boolean;
    callAll(hook: string, ...args: unknown[]): void;
  };
  foundry: {
    data: { fields: Data };
    utils: {
      getProperty(object: object, path: string): unknown;
      expandObject(object: object): Data;
      mergeObject(original: object, other: object): Data;
    };
  };
  ui: Ui;
  fromUuid(uuid: string): Promise<Doc | null>;
  getDocumentClass(documentName: string): DocumentClass;
}

export const host = globalThis as unknown as Globals;

export const GENERATION: number = session.generation;

export function localize(key: string): string {
  return host.game.i18n.localize(key);
}

/** A subtype's label. One that the system has not translated shows as its key. */
export function typeLabel(documentName: string, type: string | undefined): string {
  if (type && ["Actor", "Item"].includes(documentName)) return localize(`TYPES.${documentName}.${type}`);
  return documentName.replace(/\B[A-Z]/g, " $&");
}
