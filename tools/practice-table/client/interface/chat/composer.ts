import { element, select } from "../../applications/dom.ts";
import { GENERATION, host } from "../../applications/host.ts";
import { privacy, type Audience } from "../../applications/privacy.ts";

const AUDIENCES: [Audience, string][] = [
  ["public", "Everyone sees rolls"],
  ["gm", "Private: you and the GM"],
  ["blind", "Blind: the GM alone"],
  ["self", "Self: you alone"],
];
const PROMPT = "Type a message, or /r 2d6";

/** v13 has a textarea and sends its text. v14 has a rich editor and sends paragraphs of HTML. */
function buildInput(): { input: HTMLElement; read: () => string; clear: () => void } {
  const attributes = { id: "chat-message", class: "chat-input", "aria-label": "Chat message" };
  if (GENERATION < 14) {
    const input = element("textarea", { ...attributes, placeholder: PROMPT });
    return { input, read: () => input.value, clear: () => (input.value = "") };
  }
  const editor = { contenteditable: "true", role: "textbox", "aria-multiline": "true", "aria-placeholder": PROMPT };
  const input = element("div", { ...attributes, ...editor });
  const lines = () => input.innerText.split("\n").filter((line) => line.trim());
  const read = () =>
    lines()
      .map((line) => element("p", {}, line).outerHTML)
      .join("");
  return { input, read, clear: () => input.replaceChildren() };
}

export function buildComposer(send: (text: string) => Promise<unknown>): HTMLElement {
  const modes = Object.fromEntries(AUDIENCES.map(([audience, label]) => [privacy.modeFor(audience), label]));
  const selector = select({ id: "roll-privacy", "aria-label": "Who sees your rolls" }, modes, privacy.chosen());
  selector.addEventListener("change", () => void privacy.choose(selector.value));
  host.Hooks.on("clientSettingChanged", () => (selector.value = privacy.chosen()));

  const { input, read, clear } = buildInput();
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    const typed = "value" in input ? { value: input.value } : { innerHTML: input.innerHTML };
    send(read()).catch((error: unknown) => {
      Object.assign(input, typed);
      host.ui.notifications.error(error as Error);
    });
    clear();
  });
  return element("div", { class: "chat-form" }, element("div", { id: "chat-controls" }, selector), input);
}
