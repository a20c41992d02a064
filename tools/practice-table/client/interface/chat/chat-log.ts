import { button, element } from "../../applications/dom.ts";
import { host, type Data, type Message } from "../../applications/host.ts";
import { attachMenu, menuButton } from "../context-menu.ts";
import { AbstractSidebarTab } from "../sidebar.ts";
import { runCommand } from "./commands.ts";
import { buildComposer } from "./composer.ts";
import { messageMenu } from "./message-menu.ts";
import { buildLog } from "./popout.ts";

const BATCH_SIZE = 100;
const NOTIFICATION_MS = 5000;

export class ChatLog extends AbstractSidebarTab {
  static override tabName = "chat" as const;
  static override DEFAULT_OPTIONS: Data = {
    actions: {
      showEarlier(this: ChatLog) {
        void this.renderBatch(BATCH_SIZE);
      },
    },
  };

  readonly #log = buildLog();
  readonly #earlier = button("showEarlier", "Show earlier messages");
  readonly #scroller = element("div", { class: "chat-scroll", tabindex: 0 }, this.#earlier, this.#log);
  #queue: Promise<void> = Promise.resolve();

  override _renderHTML(): Promise<HTMLElement[]> {
    return Promise.resolve([]);
  }

  /** The log is built once. Rendering it again does not render its messages again. */
  override _replaceHTML(): void {}

  override async _onFirstRender(): Promise<void> {
    this.element.append(
      this.#scroller,
      buildComposer((text) => this.processMessage(text)),
    );
    const entries = messageMenu();
    host.Hooks.callAll("getChatMessageContextOptions", this, entries);
    attachMenu(this.#log, ".message[data-message-id]", entries);

    host.Hooks.on("createChatMessage", (message: Message) => void this.postOne(message, { notify: true }));
    host.Hooks.on("updateChatMessage", (message: Message) => void this.updateMessage(message));
    host.Hooks.on("deleteChatMessage", ({ id }: Message) => void this.deleteMessage(id));
    await this.renderBatch(BATCH_SIZE);
    this.scrollBottom();
  }

  /** One message that fails to render must not hold up the rest. */
  #enqueue(step: () => Promise<void> | void): Promise<void> {
    return (this.#queue = this.#queue.then(step).catch(console.error));
  }

  #rowOf(id: string): Element | null {
    return this.#log.querySelector(`:scope > [data-message-id="${id}"]`);
  }

  async #draw(message: Message): Promise<void> {
    const shown = () => host.game.messages.get(message.id) && message.visible;
    const row = shown() && (await message.renderHTML());
    const prior = this.#rowOf(message.id);
    if (!row || !shown()) return prior?.remove();

    row.querySelector(".message-metadata")?.append(menuButton("this message"));
    const later = ([...this.#log.children] as HTMLElement[]).find(
      ({ dataset }) => (host.game.messages.get(dataset.messageId ?? "")?.timestamp ?? 0) > message.timestamp,
    );
    if (prior) prior.replaceWith(row);
    else this.#log.insertBefore(row, later ?? null);
  }

  async #drawAndFollow(message: Message, follow = false): Promise<void> {
    const { scrollHeight, scrollTop, clientHeight } = this.#scroller;
    await this.#draw(message);
    if (follow || scrollHeight - scrollTop - clientHeight < 40) this.scrollBottom();
  }

  /** While the sidebar is collapsed or another tab is showing, a new message is rendered a second time, as a passing card. */
  async #notify(message: Message): Promise<void> {
    if ((this.active && host.ui.sidebar.expanded) || !message.visible) return;
    const card = await message.renderHTML({ canDelete: false });
    document.querySelector("#chat-notifications .chat-log")?.append(card);
    setTimeout(() => card.remove(), NOTIFICATION_MS);
  }

  renderBatch(size: number): Promise<void> {
    return this.#enqueue(async () => {
      const waiting = host.game.messages.contents
        .filter((message) => message.visible && !this.#rowOf(message.id))
        .sort((a, b) => a.timestamp - b.timestamp);
      for (const message of waiting.slice(-size)) await this.#draw(message).catch(console.error);
      this.#earlier.hidden = waiting.length <= size;
    });
  }

  postOne(message: Message, { notify = false } = {}): Promise<void> {
    return this.#enqueue(async () => {
      await this.#drawAndFollow(message, message.isAuthor);
      if (notify) await this.#notify(message);
    });
  }

  updateMessage(message: Message): Promise<void> {
    return this.#enqueue(() => this.#drawAndFollow(message));
  }

  deleteMessage(id: string): Promise<void> {
    return this.#enqueue(() => this.#rowOf(id)?.remove());
  }

  scrollBottom(): void {
    this.#scroller.scrollTop = this.#scroller.scrollHeight;
  }

  async processMessage(message: string, { speaker }: Data = {}): Promise<Message | undefined> {
    const text = message.trim();
    if (!text) return undefined;
    const data = { speaker: speaker ?? host.CONFIG.ChatMessage.documentClass.getSpeaker() };
    return host.Hooks.call("chatMessage", this, text, data) ? runCommand(text, data) : undefined;
  }
}
