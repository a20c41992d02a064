import { element, fromMarkup, icon } from "../dom.ts";
import { localize, type Data } from "../host.ts";
import { cleanHTML } from "../ux/clean-html.ts";
import { FormDataExtended } from "../ux/form-data-extended.ts";
import { ApplicationV2 } from "./application.ts";
import type { Options, RenderOptions } from "./options.ts";

interface DialogButton {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  type?: string;
  default?: boolean;
  disabled?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface DialogConfig extends Data {
  content?: string | HTMLElement;
  buttons?: DialogButton[];
  ok?: Partial<DialogButton>;
  yes?: Partial<DialogButton>;
  no?: Partial<DialogButton>;
  rejectClose?: boolean;
  render?: (event: Event, dialog: DialogV2) => unknown;
  close?: (event: Event, dialog: DialogV2) => unknown;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
}

/** A string is sanitised. A bare `<div>` is trusted, but only its markup is kept: its listeners are lost. */
function markupOf(content: string | HTMLElement = ""): string {
  if (typeof content === "string") return cleanHTML(content);
  if (content.localName !== "div" || content.attributes.length > 0) {
    throw new Error("A dialog's content element must be a <div> with no attributes.");
  }
  return content.innerHTML;
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
    window: { minimizable: false },
  };

  declare options: Readonly<
    Options & Pick<DialogConfig, "submit"> & { content: string; buttons: Record<string, DialogButton> }
  >;

  override _initializeApplicationOptions(given: Data): Options {
    const options = super._initializeApplicationOptions(given);
    const { buttons = [], content } = options as DialogConfig;
    if (buttons.length === 0) throw new Error("You must define at least one entry in config.buttons");
    for (const { action } of buttons) options.actions[action] = DialogV2._onClickButton.bind(this);
    return {
      ...options,
      content: markupOf(content),
      buttons: Object.fromEntries(buttons.map((button) => [button.action, button])),
    };
  }

  _renderButtons(): string {
    const buttons = Object.values(this.options.buttons);
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    const nodes = buttons.map((button) => {
      const { type = "submit", action, disabled } = button;
      const attributes = {
        type,
        "data-action": action,
        class: button.class,
        disabled,
        autofocus: button === preferred,
      };
      return element("button", attributes, button.icon && icon(button.icon), localize(button.label));
    });
    return nodes.map(({ outerHTML }) => outerHTML).join("");
  }

  override _renderHTML(): Promise<HTMLElement> {
    const form = element(
      "form",
      { class: "dialog-form standard-form", autocomplete: "off" },
      fromMarkup("div", { class: "dialog-content standard-form" }, this.options.content),
      fromMarkup("div", { class: "form-footer" }, this._renderButtons()),
    );
    form.addEventListener("submit", (event) => void this._onSubmit(event.submitter as HTMLButtonElement, event));
    return Promise.resolve(form);
  }

  override _replaceHTML(form: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(form);
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const dialog = this.element as HTMLDialogElement;
    if (this.options.modal) dialog.showModal();
    else dialog.show();
    dialog.addEventListener("keydown", (event) => this._onKeyDown(event));
  }

  _onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Escape") return;
    event.preventDefault();
    event.stopPropagation();
    void this.close();
  }

  /** A click is not checked against the form's `required`, `min` or `max`. */
  static _onClickButton(this: DialogV2, event: MouseEvent, target: HTMLElement): void {
    void this._onSubmit(target as HTMLButtonElement, event);
  }

  async _onSubmit(target: HTMLButtonElement, event: Event): Promise<this> {
    event.preventDefault();
    const button = this.options.buttons[target.dataset.action ?? ""];
    const result = (await button?.callback?.(event, target, this)) ?? button?.action;
    await this.options.submit?.(result, this);
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }

  static wait({ rejectClose = false, render, close, submit, ...config }: DialogConfig): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const dialog = new this({
        ...config,
        submit: async (result: unknown) => {
          await submit?.(result, dialog);
          resolve(result);
        },
      });
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("Dialog was dismissed without pressing a button."));
        else resolve(result ?? null);
      });
      if (render) dialog.addEventListener("render", (event) => render(event, dialog));
      dialog.render({ force: true }).catch(reject);
    });
  }

  static prompt({ ok, buttons = [], ...config }: DialogConfig = {}): Promise<unknown> {
    const confirm = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait({ position: { width: 400 }, ...config, buttons: [confirm, ...buttons] });
  }

  static input({ ok, ...config }: DialogConfig = {}): Promise<unknown> {
    const callback = (_event: Event, { form }: HTMLButtonElement) => form && new FormDataExtended(form).object;
    return this.prompt({ ...config, ok: { callback, ...ok } });
  }

  static confirm({ yes, no, buttons = [], ...config }: DialogConfig = {}): Promise<unknown> {
    const answers = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", default: !yes?.default, callback: () => false, ...no },
    ];
    return this.wait({ position: { width: 400 }, ...config, buttons: [...answers, ...buttons] });
  }
}

/** Asks for the values of the host's own controls. Null when the user backs out. */
export async function askFor<Answers = Record<string, string>>(
  title: string,
  label: string,
  ...controls: (HTMLElement | false)[]
): Promise<Answers | null> {
  const content = element("div", {}, ...controls);
  return (await DialogV2.input({ window: { title }, content, ok: { label } })) as Answers | null;
}
