import { announceCards } from "./announcer.ts";
import { registerBuilder } from "./builder/entrances.ts";
import { CardMessage } from "./cards/card-message.ts";
import { keepCardsCurrent } from "./cards/drawing.ts";
import { registerCombat } from "./combat.ts";
import { registerScreenKey } from "./gm-screen/open.ts";
import { registerImporter } from "./importer/menu.ts";
import { registerLatestCardKey } from "./latest-card.ts";
import { registerMoves } from "./moves/register.ts";
import { registerActorSheets } from "./sheets/actor-sheets.ts";
import { registerItemSheets } from "./sheets/item-sheets.ts";
import { registerChatCommands } from "./shortcuts/chat-commands.ts";
import { registerEnrichers } from "./shortcuts/enrichers.ts";
import { registerHotbar } from "./shortcuts/hotbar.ts";
import { registerMagicButtons } from "./shortcuts/magic-buttons.ts";
import { registerSystemCheck } from "./system-check/menu.ts";
import { TableBar } from "./table-bar.ts";
import { onTableChange } from "./windows/table-changes.ts";

export function registerInterface(): void {
  registerActorSheets();
  registerItemSheets();
  registerMoves();
  registerImporter();
  registerSystemCheck();
  registerBuilder();

  CONFIG.ChatMessage.documentClass = CardMessage;
  keepCardsCurrent();
  Hooks.once("ready", announceCards);
  registerLatestCardKey();
  registerChatCommands();
  registerEnrichers();
  registerHotbar();
  registerMagicButtons();
  registerScreenKey();
  registerCombat();
}

export async function showTableBar(): Promise<void> {
  const bar = new TableBar();
  onTableChange(() => void bar.render());
  await bar.render({ force: true });
}
