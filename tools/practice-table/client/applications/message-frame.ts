import { element, fromMarkup } from "./dom.ts";
import { host, type Data, type Message } from "./host.ts";
import { timeSince } from "./templates/helpers.ts";
import { TextEditor } from "./ux/text-editor.ts";

async function rollsMarkup({ rolls }: Message, isPrivate: boolean): Promise<string> {
  return (await Promise.all(rolls.map((roll) => roll.render({ isPrivate })))).join("");
}

/** Core draws a message's rolls itself unless the content has markup of its own. */
async function visibleContent(message: Message): Promise<string> {
  const content = await TextEditor.enrichHTML(message.content, { secrets: host.game.user.isGM });
  const hasMarkup = fromMarkup("div", {}, content).childElementCount > 0;
  return message.rolls.length > 0 && !hasMarkup ? rollsMarkup(message, false) : content;
}

/** Builds a message's list item, outside the page. */
export async function renderMessageFrame(document: object, options: Data = {}): Promise<HTMLElement> {
  const message = document as Message;
  if (typeof message.system.renderHTML === "function") {
    const own = await message.system.renderHTML(options);
    host.Hooks.callAll("renderChatMessageHTML", message, own);
    return own;
  }

  const { author, blind, isContentVisible, timestamp, whisper } = message;
  const alias = isContentVisible ? message.alias : (author?.name ?? "");
  const whisperTo = whisper.map((id) => host.game.users.get(id)?.name).join(", ");
  const flavor = isContentVisible
    ? message.flavor && fromMarkup("span", { class: "flavor-text" }, message.flavor)
    : element("span", { class: "flavor-text" }, `${alias} privately rolled some dice`);
  const content = await (isContentVisible ? visibleContent(message) : rollsMarkup(message, true));
  const cssClass = [whisper.length > 0 && "whisper", blind && "blind"].filter(Boolean).join(" ");

  const time = element("time", { class: "message-timestamp" }, timeSince(timestamp));
  const html = element(
    "li",
    { class: `chat-message message flexcol ${cssClass}`.trim(), "data-message-id": message.id },
    element(
      "header",
      { class: "message-header flexrow", role: "none" },
      element("h4", { class: "message-sender", role: "none" }, alias),
      element("span", { class: "message-metadata" }, time),
      whisperTo && element("span", { class: "whisper-to" }, `To: ${whisperTo}`),
      flavor,
    ),
    fromMarkup("div", { class: "message-content" }, content),
  );
  const context = { ...options, message: message.toObject(), user: host.game.user, author, alias, cssClass, whisperTo };
  host.Hooks.callAll("renderChatMessageHTML", message, html, context);
  return html;
}
