import { ApplicationV2 } from "../applications/api/application.ts";
import { element } from "../applications/dom.ts";
import { host, type Data, type User } from "../applications/host.ts";

function buildRow({ id, name, active }: User): HTMLElement {
  const link = {
    href: `?user=${encodeURIComponent(name)}`,
    target: "_blank",
    "aria-label": `Join as ${name} in a new tab`,
  };
  const isSelf = id === host.game.user.id;
  return element(
    "li",
    { class: active ? "player active" : "player", "data-user-id": id },
    isSelf ? element("strong", {}, name) : element("a", link, name),
    element("small", {}, isSelf ? "you" : active ? "here" : "away"),
  );
}

export class Players extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { id: "players", tag: "aside", window: { frame: false, positioned: false } };

  override _renderHTML(): Promise<HTMLElement> {
    return Promise.resolve(element("ol", { class: "players-list plain" }, ...host.game.users.contents.map(buildRow)));
  }

  override _replaceHTML(list: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(list);
  }

  override _onFirstRender(): Promise<void> {
    this.element.ariaLabel = "Players";
    for (const hook of ["userConnected", "updateUser"]) host.Hooks.on(hook, () => void this.render());
    return Promise.resolve();
  }
}
