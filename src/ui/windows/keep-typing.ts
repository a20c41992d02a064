import { rememberFocus } from "./keyboard-focus.ts";

type TextBox = HTMLInputElement | HTMLTextAreaElement;

const isTextBox = (element: Element): element is TextBox =>
  element.matches("textarea, input[type=text], input[type=number]");

const beingReplaced = new WeakSet<EventTarget>();

/** A browser reports a half-typed box as changed when it is taken out of the page. That is no edit. */
export const isStaleChange = (event: Event): boolean => event.target !== null && beingReplaced.has(event.target);

/** Text put in a box by a script fires no change event on leaving it or on Enter, until more is typed. */
function putBack(box: HTMLElement & { value: string }, text: string): void {
  box.value = text;
  const watching = new AbortController();
  const { signal } = watching;
  const save = (): void => {
    watching.abort();
    box.dispatchEvent(new Event("change", { bubbles: true }));
  };
  box.addEventListener("blur", save, { signal });
  box.addEventListener("input", () => watching.abort(), { signal });
  const saveOnEnter = ({ key }: KeyboardEvent): void => {
    if (key === "Enter") save();
  };
  if (box.matches("input")) box.addEventListener("keydown", saveOnEnter, { signal });
}

/**
 * Notes where the keyboard is before a window's parts are replaced, and gives the function that puts it back, with the
 * caret and any text not yet saved. Foundry itself restores only the focus, and only by id or name.
 */
export function rememberTyping(window: HTMLElement): () => void {
  const focused = window.ownerDocument.activeElement;
  if (!focused || !window.contains(focused) || !isTextBox(focused)) return rememberFocus(window.ownerDocument);
  const { id, name, value, defaultValue, selectionStart, selectionEnd } = focused;
  beingReplaced.add(focused);

  return () => {
    if (focused.isConnected) return void beingReplaced.delete(focused);
    const box = [...window.querySelectorAll<TextBox>("input, textarea")].find((next) =>
      id ? next.id === id : name !== "" && next.name === name,
    );
    if (!box) return;
    box.focus({ preventScroll: true });
    if (value !== defaultValue && value !== box.value) putBack(box, value);
    if (selectionStart !== null) box.setSelectionRange(selectionStart, selectionEnd);
  };
}
