import { type Data, deepClone, duplicate } from "../../shared/objects.ts";
import { DataModel } from "../data/data-model.ts";
import { DataField } from "../data/fields/data-field.ts";
import { Hooks } from "../hooks.ts";
import { session } from "../session.ts";
import { deprecated } from "../strict.ts";
import { CONFIG } from "./config.ts";
import { game } from "./game.ts";

export interface SettingConfig {
  namespace: string;
  key: string;
  id: string;
  scope: "client" | "world" | "user";
  name?: string;
  hint?: string;
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step?: number };
  requiresReload?: boolean;
  onChange?: (value: unknown, options?: Data, userId?: string) => unknown;
}

export interface MenuConfig {
  namespace: string;
  key: string;
  name?: string;
  label?: string;
  hint?: string;
  icon?: string;
  type: new () => { render(options: Data): unknown };
  restricted?: boolean;
}

/** The stored world settings and this user's own, by scope and key. They can be read before any document is built. */
const stored = new Map<string, Data>();

/** Takes note of a Setting record. With a cause, it is a change, and `onChange` hears of it. */
export function storeSetting(record: Data, cause?: { options: Data; userId: string }): void {
  if (record.user && record.user !== session.userId) return;
  stored.set(`${record.user ? "user" : "world"} ${String(record.key)}`, record);
  const config = game.settings.settings.get(String(record.key));
  if (cause) config?.onChange?.(game.settings.get(config.namespace, config.key), cause.options, cause.userId);
}

function cast({ type }: SettingConfig, value: unknown): unknown {
  if (value === null || value === undefined) return value;
  if (type instanceof DataField) return type.initialize(type.clean(value));
  if (type === String || type === Number || type === Boolean) return (type as (value: unknown) => unknown)(value);
  const isModel = typeof type === "function" && type.prototype instanceof DataModel;
  return isModel ? (type as typeof DataModel).fromSource(value as Data) : value;
}

function serialize({ id, type }: SettingConfig, value: unknown): string {
  if (!(type instanceof DataField)) return JSON.stringify(value ?? null);
  const cleaned = type.clean(duplicate(value));
  const failure = type.validate(cleaned);
  if (failure) throw new Error(`The setting ${id} ${failure.message}`);
  return JSON.stringify(cleaned);
}

export class ClientSettings {
  readonly settings = new Map<string, SettingConfig>();
  readonly menus = new Map<string, MenuConfig>();

  register(namespace: string, key: string, config: Partial<SettingConfig>): void {
    const id = `${namespace}.${key}`;
    const initial = config.type instanceof DataField ? config.type.getInitialValue() : undefined;
    this.settings.set(id, { scope: "client", default: initial ?? null, ...config, namespace, key, id });
  }

  registerMenu(namespace: string, key: string, config: Omit<MenuConfig, "namespace" | "key">): void {
    if (typeof config.type !== "function") throw new Error("A settings menu needs an application class as its type.");
    this.menus.set(`${namespace}.${key}`, { ...config, namespace, key });
  }

  get(namespace: string, key: string): unknown {
    const config = this.#config(namespace, key);
    const json = this.#storedJson(config);
    return cast(config, typeof json === "string" ? JSON.parse(json) : deepClone(config.default));
  }

  async set(namespace: string, key: string, newValue: unknown): Promise<unknown> {
    const config = this.#config(namespace, key);
    const { id, scope } = config;
    const value = serialize(config, newValue);
    if (scope !== "client" && !game.ready)
      throw new Error(`You may not set the ${scope} setting ${id} before the game is ready.`);
    if (scope !== "client") {
      const existing = game.collections.get("Setting")?.get(stored.get(`${scope} ${id}`)?._id as string | undefined);
      const user = scope === "user" ? session.userId : null;
      await (existing ? existing.update({ value }) : CONFIG.Setting.documentClass.create({ key: id, value, user }));
    } else if (value !== this.#storedJson(config)) {
      localStorage.setItem(id, value);
      config.onChange?.(this.get(namespace, key));
      Hooks.callAll("clientSettingChanged", id, this.get(namespace, key), {});
    }
    return this.get(namespace, key);
  }

  #storedJson({ id, scope }: SettingConfig): unknown {
    return scope === "client" ? localStorage.getItem(id) : stored.get(`${scope} ${id}`)?.value;
  }

  #config(namespace: string, key: string): SettingConfig {
    const config = this.settings.get(`${namespace}.${key}`);
    if (!config) throw new Error(`"${namespace}.${key}" is not a registered game setting`);
    if (config.id === "core.rollMode") deprecated("The setting core.rollMode", 14, "core.messageMode");
    return config;
  }
}

export function registerCoreSettings(): void {
  const { settings } = game;
  settings.register("core", "rollMode", { type: String, default: "publicroll" });
  if (session.generation >= 14) settings.register("core", "messageMode", { type: String, default: "public" });
  settings.register("core", "uiConfig", {
    type: Object,
    default: { colorScheme: { applications: "", interface: "" } },
  });
  settings.register("core", "language", { type: String, default: "en", requiresReload: true });
  settings.register("core", "noCanvas", { type: Boolean, default: true });
}
