import type { Manifest } from "../../shared/protocol.ts";
import { Collection } from "../data/collection.ts";
import type { Actor } from "../documents/actor.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import type { CompendiumCollection } from "../documents/compendium-collection.ts";
import type { Folder } from "../documents/folder.ts";
import type { Item } from "../documents/item.ts";
import type { JournalEntry } from "../documents/journal-entry.ts";
import type { Macro } from "../documents/macro.ts";
import type { RollTable } from "../documents/roll-table.ts";
import type { Scene } from "../documents/scene.ts";
import type { User } from "../documents/user.ts";
import type { Users, WorldCollection } from "../documents/world-collections.ts";
import { CORE_TYPES } from "../../shared/constants.ts";
import { session } from "../session.ts";
import { strict } from "../strict.ts";
import { socket } from "./connection.ts";
import { Localization } from "./i18n.ts";
import { ClientKeybindings } from "./keybindings.ts";
import { ClientSettings } from "./settings.ts";

/** The members of `game` that are undefined until the world's documents have been built, after `i18nInit`. */
interface WorldMembers {
  user: User;
  users: Users;
  actors: WorldCollection<Actor>;
  items: WorldCollection<Item>;
  messages: WorldCollection<ChatMessage>;
  folders: WorldCollection<Folder>;
  journal: WorldCollection<JournalEntry>;
  tables: WorldCollection<RollTable>;
  macros: WorldCollection<Macro>;
  scenes: WorldCollection<Scene>;
  combats: WorldCollection;
}

const LATE_MEMBERS = [
  "user",
  "users",
  "actors",
  "items",
  "messages",
  "folders",
  "journal",
  "tables",
  "macros",
  "scenes",
  "combats",
];

function asPackage(manifest: Manifest): Manifest {
  return { flags: {}, ...structuredClone(manifest) };
}

/** A module's subtypes carry its id as a prefix. */
function typesOf(documentName: string): string[] {
  const declared = (manifest: Manifest) => Object.keys(manifest.documentTypes?.[documentName] ?? {});
  return [
    ...new Set(["base", ...(CORE_TYPES[documentName] ?? []), ...declared(session.system)]),
    ...session.modules.flatMap((module) => declared(module).map((type) => `${module.id}.${type}`)),
  ];
}

const members = {
  ready: false as boolean,
  view: "game",
  userId: session.userId,
  version: session.version,
  release: strict("game.release", {
    generation: session.generation,
    build: Number(session.version.split(".")[1]),
    version: session.version,
  }),
  world: strict("game.world", { id: "practice", title: "Practice table", system: session.system.id, flags: {} }),
  system: asPackage(session.system),
  modules: new Collection(session.modules.map((module) => [module.id, { ...asPackage(module), active: true }])),
  documentTypes: Object.fromEntries(Object.keys(CORE_TYPES).map((name) => [name, typesOf(name)])),
  socket,
  clipboard: strict("game.clipboard", { copyPlainText: (text: string) => navigator.clipboard.writeText(text) }),
  i18n: strict("game.i18n", new Localization()),
  settings: strict("game.settings", new ClientSettings()),
  keybindings: strict("game.keybindings", new ClientKeybindings()),
  collections: new Collection<WorldCollection>(),
  packs: new Collection<CompendiumCollection>(),
};

export const game = strict("game", members as typeof members & WorldMembers, [...LATE_MEMBERS, "dice3d"]);
