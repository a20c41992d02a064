import { registerKey } from "./windows/keys.ts";

/** A key that takes the keyboard to the newest card, which is otherwise a whole log's worth of Tabs away. */
export function registerLatestCardKey(): void {
  registerKey("latestCard", {
    name: "Card.goToLatest",
    key: "KeyJ",
    press() {
      ui.sidebar.expand();
      ui.chat.activate();
      [...ui.chat.element.querySelectorAll<HTMLElement>(".gw-card")].at(-1)?.focus();
    },
  });
}
