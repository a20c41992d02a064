import { GENERATION, host, type Data, type Message } from "../../applications/host.ts";
import { privacy, type Audience } from "../../applications/privacy.ts";
import { Roll } from "../../dice/roll.ts";

/** Each roll command, with its audience. A plain roll follows the user's chosen mode. */
const ROLL_COMMANDS: [RegExp, Audience?][] = [
  [/^r(oll)?$/i],
  [/^gmr(oll)?$/i, "gm"],
  [/^b(lind)?r(oll)?$/i, "blind"],
  [/^s(elf)?r(oll)?$/i, "self"],
  [/^p(ublic)?r(oll)?$/i, "public"],
];

export async function postRoll(command: string, formula: string, flavor?: string): Promise<Message | undefined> {
  const audience = ROLL_COMMANDS.find(([pattern]) => pattern.test(command))?.[1];
  const data = { speaker: host.CONFIG.ChatMessage.documentClass.getSpeaker(), ...(flavor && { flavor }) };
  const mode = audience && privacy.modeFor(audience);
  return (await Roll.create(formula).toMessage(data, privacy.asOption(mode))) as Message | undefined;
}

function whisperData(text: string): Data {
  const [, list, single, content = ""] = /^(?:\[([^\]]+)\]|(\S+))\s*(.*)$/s.exec(text) ?? [];
  const names = (list ?? single ?? "").split(",").map((name) => name.trim().toLowerCase());
  const recipients = host.game.users.contents.filter(
    ({ name, isGM }) => names.includes(name.toLowerCase()) || names.includes(isGM ? "gm" : "players"),
  );
  if (recipients.length === 0) throw new Error("No target users exist for this whisper.");
  return { content, whisper: recipients.map(({ id }) => id) };
}

/** Carries out what was typed, once the `chatMessage` hook has let it pass. */
export async function runCommand(typed: string, data: Data): Promise<Message | undefined> {
  const ChatMessage = host.CONFIG.ChatMessage.documentClass;
  const text = GENERATION >= 14 ? typed.replace(/^<p>(.*)<\/p>$/s, "$1") : typed;
  const [, command, rest = ""] = /^\/(\S*)\s*(.*)$/s.exec(text) ?? [];

  if (command === undefined) {
    const message = { ...data, content: typed.replaceAll("\n", "<br>") };
    return ChatMessage.create(GENERATION >= 14 ? privacy.apply(message, privacy.chosen()) : message);
  }
  if (rest && ROLL_COMMANDS.some(([pattern]) => pattern.test(command))) {
    const [, formula = "", flavor] = /^([^#]*)(?:#(.*))?$/s.exec(rest) ?? [];
    return postRoll(command, formula.replaceAll("&gt;", ">").replaceAll("&lt;", "<"), flavor?.trim());
  }
  if (/^w(hisper)?$/i.test(command)) return ChatMessage.create({ ...data, ...whisperData(rest) });
  throw new Error(`/${command} is not a valid chat message command.`);
}
