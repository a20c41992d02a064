import { session } from "../../session.ts";
import { onlyIn } from "../../strict.ts";
import { element, fromMarkup, iconButton } from "../dom.ts";
import { cleanHTML } from "./clean-html.ts";

/**
 * A plain stand-in for the rich text editor. It reports a change only when it is saved, so text that
 * is still being typed goes with the element when a render replaces it.
 */
export class HTMLProseMirrorElement extends HTMLElement {
  static tagName = "prose-mirror";
  static formAssociated = true;

  readonly #internals = this.attachInternals();
  #value: string | undefined;
  #enriched: string | undefined;
  #editor: HTMLElement | undefined;
  #pristine = "";

  get form(): HTMLFormElement | null {
    return this.#internals.form;
  }

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  set name(name: string) {
    this.setAttribute("name", name);
  }

  get value(): string {
    return this.isDirty() ? (this.#editor?.innerHTML ?? "") : (this.#value ?? this.getAttribute("value") ?? "");
  }

  set value(value: string) {
    this.#value = value;
    this.#draw(this.open);
    this.#announce("input", "change");
  }

  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }

  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
  }

  get open(): boolean {
    return Boolean(this.#editor);
  }

  set open(open: boolean) {
    if (open === this.open || !this.hasAttribute("toggled")) return;
    if (open) this.#edit();
    else this.#save();
  }

  #edit(): void {
    this.#draw(true);
    this.#editor?.focus();
    this.#announce("open");
  }

  isDirty(): boolean {
    return this.#editor !== undefined && this.#editor.innerHTML !== this.#pristine;
  }

  save(): void {
    this.#save();
  }

  #save(): void {
    if (!this.open || !this.dispatchEvent(new Event("save", { bubbles: true, cancelable: true }))) return;
    const changed = this.isDirty();
    this.#value = this.value;
    this.#pristine = this.#editor?.innerHTML ?? "";
    if (changed) this.#announce("change");
    if (!this.hasAttribute("toggled")) return;
    this.#draw(false);
    this.#announce("close");
  }

  connectedCallback(): void {
    if (this.#enriched !== undefined) return;
    this.#enriched = this.innerHTML;
    this.#value = this.value;
    this.removeAttribute("value");
    this.#draw(!this.hasAttribute("toggled") || this.hasAttribute("open"));
  }

  disconnectedCallback(): void {
    if (!session.assumptions.removedEditorsLoseText) this.#save();
  }

  formDisabledCallback(): void {
    if (this.#enriched !== undefined) this.#draw(!this.hasAttribute("toggled"));
  }

  #announce(...types: string[]): void {
    for (const type of types) this.dispatchEvent(new Event(type, { bubbles: true }));
  }

  #draw(wantsEditor: boolean): void {
    const disabled = this.matches(":disabled");
    const editing = wantsEditor && !disabled;
    const text = cleanHTML(this.#value ?? "");
    const control = editing
      ? iconButton("", "Save text", "fa-solid fa-floppy-disk", "save")
      : iconButton("", "Edit text", "fa-solid fa-pen-to-square", "toggle");
    control.disabled = disabled;
    control.removeAttribute("data-action");
    control.addEventListener("click", () => (editing ? this.#save() : this.#edit()));

    this.#editor = editing ? this.#buildEditor(text) : undefined;
    this.#pristine = this.#editor?.innerHTML ?? "";
    const shown = this.hasAttribute("toggled") ? (this.#enriched ?? "") : text;
    this.replaceChildren(this.#editor ?? fromMarkup("div", { class: "editor-content" }, shown), control);
    this.classList.add("editor", "prosemirror");
    this.classList.toggle("active", editing);
    this.classList.toggle("inactive", !editing);
  }

  #buildEditor(text: string): HTMLElement {
    const label = this.ariaLabel ?? this.#internals.labels[0]?.textContent ?? "Text";
    const attributes = { contenteditable: "true", role: "textbox", "aria-multiline": "true", "aria-label": label };
    const editor = element("div", { class: "editor-content ProseMirror", ...attributes });
    editor.innerHTML = text || "<p><br></p>";
    editor.addEventListener("keydown", (event) => {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.#save();
    });
    return editor;
  }

  static create(config: { name?: string; value?: string; enriched?: string; toggled?: boolean }): HTMLElement {
    const editor = document.createElement(this.tagName);
    editor.setAttribute("name", config.name ?? "");
    editor.setAttribute("value", config.value ?? "");
    editor.toggleAttribute("toggled", config.toggled ?? false);
    editor.innerHTML = config.enriched ?? "";
    return editor;
  }
}

onlyIn(14, HTMLProseMirrorElement.prototype, "save");
customElements.define(HTMLProseMirrorElement.tagName, HTMLProseMirrorElement);
