import { onEveryPage } from "../applications/pages.ts";
import { registerDiceSetting } from "../dice/manual.ts";
import { strict } from "../strict.ts";
import "../styles/index.css";
import { ChatLog } from "./chat/chat-log.ts";
import { Hotbar } from "./hotbar.ts";
import { buildLayout } from "./layout.ts";
import { CompendiumDirectory } from "./lists/compendium.ts";
import {
  ActorDirectory,
  ItemDirectory,
  JournalDirectory,
  MacroDirectory,
  RollTableDirectory,
} from "./lists/directories.ts";
import { Notifications } from "./notifications.ts";
import { listenToPage } from "./page-listeners.ts";
import { Players } from "./players.ts";
import { followTheme } from "./settings/appearance.ts";
import { Settings } from "./settings/settings-tab.ts";
import { Sidebar } from "./sidebar.ts";

/** In the order of their first render: the sidebar makes the places for its tabs. */
function buildPanels() {
  return {
    sidebar: new Sidebar(),
    chat: new ChatLog(),
    actors: new ActorDirectory(),
    items: new ItemDirectory(),
    journal: new JournalDirectory(),
    tables: new RollTableDirectory(),
    macros: new MacroDirectory(),
    compendium: new CompendiumDirectory(),
    settings: new Settings(),
    players: new Players(),
    hotbar: new Hotbar(),
  };
}

export type Ui = ReturnType<typeof buildPanels> & { notifications: Notifications };

/** The global `ui`. As in Foundry, it is empty until after the `setup` hook. */
export const ui = {} as Ui;

export async function startInterface(): Promise<void> {
  registerDiceSetting();
  document.body.prepend(buildLayout());
  followTheme();
  onEveryPage(listenToPage);
  const panels = buildPanels();
  Object.assign(ui, panels, { notifications: strict("ui.notifications", new Notifications()) });
  for (const panel of Object.values(panels)) await panel.render({ force: true });
}
