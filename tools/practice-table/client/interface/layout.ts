import { element } from "../applications/dom.ts";
import { host } from "../applications/host.ts";
import { buildLog } from "./chat/popout.ts";

function buildNotice(): HTMLElement {
  return element(
    "div",
    { id: "practice-notice" },
    element("h1", { class: "host-heading" }, "Practice table"),
    element(
      "p",
      {},
      `This is not Foundry VTT. It is a small stand-in, with no maps, for trying ${host.game.system.title}.`,
    ),
    element(
      "p",
      {},
      "Open a character from the Actors tab on the right. To take another seat, pick a name on the left.",
    ),
  );
}

/** The page, under the ids that systems know from Foundry. Each template is replaced by the application of its id. */
export function buildLayout(): HTMLElement {
  const place = (id: string) => element("template", { id });
  return element(
    "div",
    { id: "interface", class: "themed" },
    element("div", { id: "ui-left" }, element("div", { id: "ui-left-column-1" }, place("players"))),
    element(
      "main",
      { id: "ui-middle" },
      element("header", { id: "ui-top" }),
      buildNotice(),
      element("footer", { id: "ui-bottom" }, place("hotbar")),
      element("div", { id: "chat-notifications" }, buildLog()),
    ),
    element("div", { id: "ui-right" }, place("sidebar")),
  );
}
