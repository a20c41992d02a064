import { diceLanded } from "../platform/dice.ts";
import { announceCards } from "./announcer.ts";
import { keepWindowsBelow } from "./bar/room-below.ts";
import { registerBuilder } from "./builder/register.ts";
import { CardMessage } from "./cards/card-message.ts";
import { keepCardsCurrent } from "./cards/drawing.ts";
import { registerWaysToChat } from "./chat-log.ts";
import { registerCombat } from "./combat.ts";
import { registerEditions } from "./editions/register.ts";
import { leadToCharacter } from "./first-visit.ts";
import { registerScreenKey } from "./gm-screen/open.ts";
import { hideFeaturesThatAreOff } from "./hidden-features.ts";
import { registerImporter } from "./importer/menu.ts";
import { refuseItemsThatCannotBeShown } from "./sheets/drops.ts";
import { registerSheets } from "./sheets/register.ts";
import { registerChatCommands } from "./shortcuts/chat-commands.ts";
import { registerEnrichers } from "./shortcuts/enrichers.ts";
import { registerHotbar } from "./shortcuts/hotbar.ts";
import { registerSystemCheck } from "./system-check/menu.ts";
import { TableBar } from "./bar/table-bar.ts";
import { onTableChange, watchTable } from "./windows/table-changes.ts";

export function registerInterface(): void {
  watchTable();
  registerSheets();
  refuseItemsThatCannotBeShown();
  hideFeaturesThatAreOff();
  registerEditions();
  registerImporter();
  registerSystemCheck();
  registerBuilder();

  CONFIG.ChatMessage.documentClass = CardMessage;
  keepCardsCurrent();
  Hooks.once("ready", announceCards);
  registerWaysToChat();
  registerChatCommands();
  registerEnrichers();
  registerHotbar();
  registerScreenKey();
  registerCombat();
}

export async function showTableBar(): Promise<void> {
  const bar = new TableBar();
  // Unlike a window, it listens from before its first drawing, so that no change during that is missed.
  onTableChange(() => diceLanded().then(() => bar.render()));
  await bar.render({ force: true });
  if (!game.user.isGM) keepWindowsBelow(bar.element);
  await leadToCharacter();
}
