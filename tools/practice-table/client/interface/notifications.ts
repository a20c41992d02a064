import { escapeHTML } from "../../shared/objects.ts";
import { element, fromMarkup } from "../applications/dom.ts";
import { host, localize, type Data } from "../applications/host.ts";
import { cleanHTML } from "../applications/ux/clean-html.ts";

type Kind = "info" | "warning" | "error" | "success";

interface NotifyOptions {
  localize?: boolean;
  format?: Data;
  escape?: boolean;
  permanent?: boolean;
  console?: boolean;
}

interface Notification {
  id: number;
  type: Kind;
  message: string;
  remove(): void;
}

const CONSOLE_METHODS = { info: "info", success: "info", warning: "warn", error: "error" } as const;

/** A message is markup. Only the values given as `format` are escaped. */
function wording(message: string, { format, escape = true, localize: translate }: NotifyOptions): string {
  if (!format) return translate ? localize(message) : message;
  const values = Object.entries(format).map(([key, value]) => [key, escape ? escapeHTML(String(value)) : value]);
  return host.game.i18n.format(message, Object.fromEntries(values) as Data);
}

export class Notifications {
  static MAX_ACTIVE = 5;
  static LIFETIME_MS = 5000;

  readonly #list = element("ol", { id: "notifications" });
  #lastId = 0;

  constructor() {
    document.body.append(element("div", { role: "status" }, this.#list));
  }

  /** As in Foundry, this also writes to the console unless `console` is false. */
  notify(problem: string | Error, type: Kind = "info", options: NotifyOptions = {}): Notification {
    const message = wording(problem instanceof Error ? problem.message : problem, options);
    const id = ++this.#lastId;
    const item = fromMarkup("li", { class: `notification ${type}`, "data-id": id }, cleanHTML(message));
    const remove = () => item.remove();
    item.addEventListener("click", remove);
    if (!options.permanent) setTimeout(remove, Notifications.LIFETIME_MS);
    this.#list.prepend(item);
    this.#list.children[Notifications.MAX_ACTIVE]?.remove();
    if (options.console ?? true) console[CONSOLE_METHODS[type]](problem instanceof Error ? problem : item.textContent);
    return { id, type, message, remove };
  }

  info(message: string | Error, options?: NotifyOptions): Notification {
    return this.notify(message, "info", options);
  }

  warn(message: string | Error, options?: NotifyOptions): Notification {
    return this.notify(message, "warning", options);
  }

  error(message: string | Error, options?: NotifyOptions): Notification {
    return this.notify(message, "error", options);
  }

  success(message: string | Error, options?: NotifyOptions): Notification {
    return this.notify(message, "success", options);
  }

  remove(notification: Notification | number): void {
    const id = typeof notification === "number" ? notification : notification.id;
    this.#list.querySelector(`[data-id="${id}"]`)?.remove();
  }

  clear(): void {
    this.#list.replaceChildren();
  }
}
