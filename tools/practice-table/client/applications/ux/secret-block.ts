import { element, fromMarkup } from "../dom.ts";

/** Wraps a secret section of enriched text, and gives it a button. It only says that it has changed, and saves nothing. */
export class HTMLSecretBlockElement extends HTMLElement {
  get secret(): HTMLElement | null {
    return this.querySelector(":scope > .secret");
  }

  get revealed(): boolean {
    return this.secret?.classList.contains("revealed") ?? false;
  }

  connectedCallback(): void {
    if (this.querySelector("button.reveal")) return;
    const toggle = element("button", { type: "button", class: "reveal" }, this.revealed ? "Hide" : "Reveal");
    toggle.addEventListener("click", () => this.dispatchEvent(new Event("change", { bubbles: true })));
    this.secret?.prepend(toggle);
  }

  toggleRevealed(content: string): string {
    const root = fromMarkup("div", {}, content);
    for (const section of root.querySelectorAll("section.secret"))
      if (section.id === this.secret?.id) section.classList.toggle("revealed", !this.revealed);
    return root.innerHTML;
  }
}
customElements.define("secret-block", HTMLSecretBlockElement);

export function wrapSecrets(root: HTMLElement): void {
  for (const secret of root.querySelectorAll("section.secret")) {
    const block = document.createElement("secret-block");
    secret.replaceWith(block);
    block.append(secret);
  }
}
