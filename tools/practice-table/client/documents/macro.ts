import type { Data } from "../../shared/objects.ts";
import type { DataField } from "../data/fields/index.ts";
import { game } from "../game/game.ts";
import { presentation } from "../presentation.ts";
import { ChatMessage } from "./chat-message.ts";
import { author, directoryFields, image, text } from "./document-fields.ts";
import { Document } from "./document.ts";
import type { Folder } from "./folder.ts";
import type { User } from "./user.ts";

type Script = (...values: unknown[]) => Promise<unknown>;
const AsyncFunction = (Object.getPrototypeOf(async () => Promise.resolve()) as object).constructor as new (
  ...namesThenBody: string[]
) => Script;

export class Macro extends Document {
  declare name: string;
  declare type: "script" | "chat";
  declare img: string | null;
  declare command: string;
  declare author: User | null;
  declare folder: Folder | null;

  static override readonly documentName = "Macro";

  static override defineSchema(): Record<string, DataField> {
    return {
      ...directoryFields(),
      type: text({ choices: ["script", "chat"], initial: "chat" }),
      author: author(),
      img: image("icons/svg/dice-target.svg"),
      scope: text({ initial: "global" }),
      command: text(),
    };
  }

  get isAuthor(): boolean {
    return this._source.author === game.userId;
  }

  get canExecute(): boolean {
    return this.visible && (this.type === "chat" || game.user.can("MACRO_SCRIPT"));
  }

  async execute(scope: Data = {}): Promise<unknown> {
    if (!this.canExecute) throw new Error(`You do not have permission to execute Macro "${this.name}".`);
    if (this.type === "chat") return presentation.processMessage(this.command);
    const { character } = game.user;
    const values = { speaker: ChatMessage.getSpeaker(), actor: character, token: null, character, scope, ...scope };
    return new AsyncFunction(...Object.keys(values), `{${this.command}\n}`).apply(this, Object.values(values));
  }
}
