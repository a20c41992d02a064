import { EMBEDDED_FIELDS, WORLD_DOCUMENTS } from "../shared/constants.ts";
import { session } from "./session.ts";

const DOCUMENTS = [...WORLD_DOCUMENTS, ...Object.values(EMBEDDED_FIELDS).flatMap((held) => Object.keys(held ?? {}))];
const DOCUMENT_EVENTS = ["preCreate", "create", "preUpdate", "update", "preDelete", "delete"];

const CORE_HOOKS = new Set([
  ...["init", "i18nInit", "setup", "ready", "error", "userConnected", "clientSettingChanged"],
  ...["chatMessage", "renderChatMessageHTML", "hotbarDrop", "dropActorSheetData", "modifyTokenAttribute"],
  ...["getSceneControlButtons", "changeSidebarTab", "collapseSidebar", "controlToken", "targetToken"],
  ...DOCUMENTS.flatMap((name) => [...DOCUMENT_EVENTS.map((event) => event + name), `get${name}ContextOptions`]),
]);

/** Windows call hooks that are named after each class that they descend from, which may be a system's own. */
const WINDOW_HOOK = /^(render|close|getHeaderControls)[A-Z]/;
/** Those of Dice So Nice and Babele, which a system listens for whether or not the module is there. */
const MODULE_HOOK = /^(diceSoNice(Init|Ready|RollStart|RollComplete|MessageProcessed)|babele\.init)$/;

export const DEPRECATED_HOOKS: Record<string, string | undefined> = {
  renderChatMessage: "renderChatMessageHTML",
  getChatLogEntryContext: "getChatMessageContextOptions",
};

export function isKnownHook(name: string): boolean {
  const isPackageHook = [session.system, ...session.modules].some(({ id }) => name.startsWith(`${id}.`));
  return isPackageHook || CORE_HOOKS.has(name) || WINDOW_HOOK.test(name) || MODULE_HOOK.test(name);
}
