import { closestTo } from "../platform/html.ts";
import { fullKey } from "../platform/i18n.ts";
import { SYSTEM_ID } from "../platform/system.ts";

function goToLatestCard(): true {
  ui.sidebar.expand();
  ui.chat.activate();
  [...ui.chat.element.querySelectorAll<HTMLElement>(".gw-card")].at(-1)?.focus();
  return true;
}

/** A key that takes the keyboard to the newest card, which is otherwise a whole log's worth of Tabs away. */
export function registerLatestCardKey(): void {
  game.keybindings.register(SYSTEM_ID, "latestCard", {
    name: fullKey("Card.goToLatest"),
    editable: [{ key: "KeyJ" }],
    onDown: goToLatestCard,
  });
  // Foundry's keybindings are silent while one of our controls has the keyboard.
  document.addEventListener("keydown", (event) => {
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
    const isOnControl = closestTo(event, "[data-keyboard-focus]:not(input, select, textarea, prose-mirror *)");
    if (isPlain && isOnControl && game.keybindings.get(SYSTEM_ID, "latestCard").some(({ key }) => key === event.code))
      goToLatestCard();
  });
}
