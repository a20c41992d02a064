interface Binding {
  key: string;
  modifiers?: string[];
}

interface KeybindingAction {
  name: string;
  hint?: string;
  editable?: Binding[];
  uneditable?: Binding[];
  restricted?: boolean;
  onDown?: (context: object) => unknown;
  onUp?: (context: object) => unknown;
}

let listening = false;

export class ClientKeybindings {
  actions = new Map<string, KeybindingAction>();

  register(namespace: string, action: string, data: KeybindingAction): void {
    if (listening) throw new Error("You cannot register a Keybinding after the init hook");
    this.actions.set(`${namespace}.${action}`, data);
  }

  get(namespace: string, action: string): Binding[] {
    const registered = this.actions.get(`${namespace}.${action}`);
    if (!registered) throw new Error("This is not a registered keybind action");
    return bindingsOf(registered);
  }
}

function bindingsOf({ uneditable = [], editable = [] }: KeybindingAction): Binding[] {
  return [...uneditable, ...editable].map(({ key, modifiers = [] }) => ({ key, modifiers }));
}

/** Whether the focused element keeps keys from the keybindings. A link does not, nor a button outside a form. */
function hasFocus(): boolean {
  const focused = document.activeElement as HTMLElement | null;
  const claim = focused?.dataset.keyboardFocus;
  if (claim !== undefined) return claim !== "false";
  return focused?.matches("input, textarea, select, [contenteditable], form button") ?? false;
}

/** Closes registration, and from then on runs the actions whose keys no element keeps. */
export function listenForKeys({ actions }: ClientKeybindings, isGM: () => boolean): void {
  listening = true;
  // There is nothing to pause here, but Foundry's key for it is taken all the same.
  actions.set("core.pause", { name: "Pause", restricted: true, editable: [{ key: "Space" }], onDown: () => true });
  const handle = (event: KeyboardEvent): void => {
    if (hasFocus()) return;
    const held = { Alt: event.altKey, Control: event.ctrlKey || event.metaKey, Shift: event.shiftKey };
    const matches = ({ key, modifiers = [] }: Binding) =>
      key === event.code &&
      Object.entries(held).every(
        ([name, down]) => down === modifiers.some((m) => m.toLowerCase() === name.toLowerCase()),
      );
    const up = event.type === "keyup";
    const context = { event, key: event.code, up, isAlt: held.Alt, isControl: held.Control, isShift: held.Shift };
    for (const action of actions.values()) {
      if (event.repeat || (action.restricted && !isGM()) || !bindingsOf(action).some(matches)) continue;
      if ((up ? action.onUp : action.onDown)?.(context) !== true) continue;
      event.preventDefault();
      return;
    }
  };
  window.addEventListener("keydown", handle);
  window.addEventListener("keyup", handle);
}
