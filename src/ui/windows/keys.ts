import { closestTo } from "../../platform/html.ts";
import { fullKey, type StringKey } from "../../platform/i18n.ts";
import { attempt } from "../../platform/notices.ts";
import { SYSTEM_ID } from "../../platform/system.ts";

interface Key {
  name: StringKey;
  /** The default, as a `KeyboardEvent#code`. */
  key: string;
  restricted?: boolean;
  press(): unknown;
}

/** A keybinding that also works while one of our buttons has the keyboard, where Foundry's own are silent. */
export function registerKey(action: string, binding: Key): void {
  const { name, key, restricted = false } = binding;
  const onDown = (): true => {
    void attempt(() => binding.press());
    return true;
  };
  game.keybindings.register(SYSTEM_ID, action, { name: fullKey(name), editable: [{ key }], restricted, onDown });

  document.addEventListener("keydown", (event) => {
    const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.shiftKey || event.repeat);
    const isOnButton = closestTo(event, "[data-keyboard-focus]")?.matches(":read-only:not(input, select, textarea)");
    if (!isPlain || !isOnButton || (restricted && !game.user.isGM)) return;
    if (!game.keybindings.get(SYSTEM_ID, action).some((bound) => bound.key === event.code && !bound.modifiers.length))
      return;
    event.stopPropagation();
    onDown();
  });
}
