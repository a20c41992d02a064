import { host, type Message } from "../../applications/host.ts";
import { menuEntry, type MenuEntry } from "../context-menu.ts";
import { ChatPopout } from "./popout.ts";

function entry(label: string, offered: (message: Message) => boolean, act: (message: Message) => unknown): MenuEntry {
  const on = (use: (message: Message) => unknown) => (row: HTMLElement) => {
    const message = host.game.messages.get(row.dataset.messageId ?? "");
    return Boolean(message && use(message));
  };
  return menuEntry(label, on(offered), on(act));
}

const isPrivate = ({ whisper, blind }: Message) => whisper.length > 0 || blind;
const controls = (message: Message) => (host.game.user.isGM || message.isAuthor) && message.isContentVisible;
const gmIds = () => host.game.users.contents.filter(({ isGM }) => isGM).map(({ id }) => id);

export function messageMenu(): MenuEntry[] {
  return [
    entry(
      "Pop out",
      (message) => !(`chat-popout-${message.id}` in message.apps),
      (message) => new ChatPopout({ message }).render({ force: true }),
    ),
    entry(
      "Reveal to everyone",
      (message) => isPrivate(message) && controls(message),
      (message) => message.update({ whisper: [], blind: false }),
    ),
    entry(
      "Make private",
      (message) => !isPrivate(message) && controls(message),
      (message) => message.update({ whisper: gmIds(), blind: false }),
    ),
    entry(
      "Delete",
      (message) => message.canUserModify(host.game.user, "delete"),
      (message) => message.delete(),
    ),
  ];
}
