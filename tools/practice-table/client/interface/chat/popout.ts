import { ApplicationV2 } from "../../applications/api/application.ts";
import type { Options } from "../../applications/api/options.ts";
import { element } from "../../applications/dom.ts";
import type { Data, Message } from "../../applications/host.ts";

/** The chat log is marked light whatever the theme. */
export function buildLog(...messages: HTMLElement[]): HTMLOListElement {
  return element("ol", { class: "chat-log plain themed theme-light" }, ...messages);
}

export class ChatPopout extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { classes: ["chat-popout"], position: { width: 300 } };

  declare options: Readonly<Options & { message: Message }>;

  override get id(): string {
    return `chat-popout-${this.options.message.id}`;
  }

  override get title(): string {
    return "Chat message";
  }

  override async _renderHTML(): Promise<HTMLElement> {
    const { message } = this.options;
    message.apps[this.id] = this;
    return message.visible ? buildLog(await message.renderHTML({ canDelete: false })) : buildLog();
  }

  override _replaceHTML(log: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(log);
  }

  override _onClose(): void {
    Reflect.deleteProperty(this.options.message.apps, this.id);
  }
}
