/** Getting a user to the chat log. Foundry starts with its sidebar closed, where a new card shows for only a moment. */
import { SYSTEM_ID } from "../platform/system.ts";
import { registerKey } from "./windows/keys.ts";

function openChat(): void {
  ui.sidebar.expand();
  ui.chat.activate();
}

/** Takes the eye and the keyboard to a card, or to the newest. */
export function goToCard(id?: string): void {
  openChat();
  const steps = ui.chat.element.querySelectorAll(`.gw-message:not(.gw-joined) [data-card${id ? `="${id}"` : ""}]`);
  const card = [...steps].at(-1)?.closest<HTMLElement>(".gw-thread");
  if (card?.matches(".gw-folded")) card.querySelector<HTMLElement>(".gw-gist")?.click();
  card?.scrollIntoView({ block: "nearest" });
  card?.focus();
}

export function registerWaysToChat(): void {
  registerKey("latestCard", { name: "Card.goToLatest", key: "KeyJ", press: () => goToCard() });
  Hooks.once("ready", () => {
    if (game.settings.get(SYSTEM_ID, "opensChat")) openChat();
  });
}
