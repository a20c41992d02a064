/** The document classes of `foundry.documents`. */
export { ActiveEffect } from "./active-effect.ts";
export { Actor } from "./actor.ts";
export { ChatMessage } from "./chat-message.ts";
export { Combat } from "./combat.ts";
export { Folder } from "./folder.ts";
export { Item } from "./item.ts";
export { JournalEntry, JournalEntryPage } from "./journal-entry.ts";
export { Macro } from "./macro.ts";
export { RollTable, TableResult } from "./roll-table.ts";
export { Scene, TokenDocument } from "./scene.ts";
export { Setting } from "./setting.ts";
export { User } from "./user.ts";
