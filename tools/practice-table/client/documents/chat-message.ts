import type { Data } from "../../shared/objects.ts";
import * as fields from "../data/fields/index.ts";
import { CONST } from "../game/const.ts";
import { game } from "../game/game.ts";
import { presentation, type StoredRoll } from "../presentation.ts";
import { session } from "../session.ts";
import { deprecated, onlyIn } from "../strict.ts";
import type { Actor } from "./actor.ts";
import { author, commonFields, subtypeFields, text } from "./document-fields.ts";
import { Document } from "./document.ts";
import type { TokenDocument } from "./scene.ts";
import type { User } from "./user.ts";

export interface Speaker {
  scene: string | null;
  actor: string | null;
  token: string | null;
  alias?: string;
}

const ROLL_MODES: Record<string, string | undefined> = {
  publicroll: "public",
  gmroll: "gm",
  blindroll: "blind",
  selfroll: "self",
};

function applyVisibility(data: Data, mode: string): Data {
  if (mode === "public" || mode === "ic") data.whisper = [];
  else if (mode === "self") data.whisper = [game.userId];
  else if (mode !== "gm" && mode !== "blind")
    throw new Error(`"${mode}" is not a mode in version ${session.generation}`);
  else if (!Array.isArray(data.whisper) || data.whisper.length === 0) {
    data.whisper = ChatMessage.getWhisperRecipients("GM").map(({ id }) => id);
  }
  data.blind = mode === "blind";
  return data;
}

export class ChatMessage extends Document {
  declare type: string;
  declare system: Data;
  declare author: User | null;
  declare style: number;
  declare timestamp: number;
  declare speaker: Speaker;
  declare content: string;
  declare flavor: string;
  declare whisper: string[];
  declare blind: boolean;
  declare sound: string | null;
  declare rolls: StoredRoll[];

  static override readonly documentName = "ChatMessage";

  static override defineSchema(): Record<string, fields.DataField> {
    const id = () => new fields.DocumentIdField({ readonly: false });
    return {
      ...commonFields(),
      ...subtypeFields("ChatMessage", "base"),
      author: author(),
      style: new fields.NumberField({ required: true, choices: Object.values(CONST.CHAT_MESSAGE_STYLES), initial: 0 }),
      timestamp: new fields.NumberField({ required: true, nullable: false, initial: () => Date.now() }),
      speaker: new fields.SchemaField({ scene: id(), actor: id(), token: id(), alias: new fields.StringField() }),
      title: text(),
      content: new fields.HTMLField(),
      flavor: new fields.HTMLField(),
      whisper: new fields.ArrayField(id()),
      blind: new fields.BooleanField(),
      emote: new fields.BooleanField(),
      sound: new fields.FilePathField({ categories: ["AUDIO"] }),
      rolls: new fields.ArrayField(new fields.JSONField()),
    };
  }

  static applyRollMode(data: Data, rollMode: string): Data {
    deprecated("ChatMessage.applyRollMode", 14, "ChatMessage.applyMode");
    const mode = rollMode === "roll" ? String(game.settings.get("core", "rollMode")) : rollMode;
    return applyVisibility(data, ROLL_MODES[mode] ?? `${mode} (roll mode)`);
  }

  static applyMode(data: Data, mode = String(game.settings.get("core", "messageMode"))): Data {
    return applyVisibility(data, mode);
  }

  static getWhisperRecipients(name: string): User[] {
    const wanted = name.toLowerCase();
    if (wanted === "gm" || wanted === "dm") return game.users.filter((user) => user.isGM);
    if (wanted === "players") return game.users.players;
    return game.users.filter((user) => [user.name, user.character?.name].some((own) => own?.toLowerCase() === wanted));
  }

  static getSpeaker(options: { actor?: Actor | null; token?: TokenDocument | null; alias?: string } = {}): Speaker {
    const onMap = game.scenes.find(({ active }) => active)?.tokens.contents ?? [];
    const linked = onMap.find(({ actorLink, actor }) => actorLink && actor && actor === options.actor);
    const token = options.token ?? options.actor?.token ?? linked;
    const actor = token?.actor ?? options.actor ?? game.user.character;
    const alias = options.alias ?? token?.name ?? actor?.name ?? game.user.name;
    return { scene: token?.parent?.id ?? null, token: token?.id ?? null, actor: actor?.id ?? null, alias };
  }

  static getSpeakerActor({ scene, token, actor }: Speaker): Actor | null {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get alias(): string {
    return this.speaker.alias ?? this.speakerActor?.name ?? this.author?.name ?? "";
  }

  get isAuthor(): boolean {
    return this._source.author === game.userId;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** A private message with rolls shows to everyone, masked. One without is absent for outsiders. */
  override get visible(): boolean {
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  /** In v13, `blind` hides only a message that has rolls from its author. In v14 it hides any. */
  get isContentVisible(): boolean {
    if ((!this.isRoll && session.generation < 14) || this.whisper.length === 0) return this.visible;
    return this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  override prepareDerivedData(): void {
    this.rolls = (this._source.rolls as string[]).flatMap((json) => {
      try {
        return [presentation.rollFromData(JSON.parse(json) as Data)];
      } catch (error) {
        console.error(`A roll in ${this.uuid} could not be rebuilt:`, error);
        return [];
      }
    });
  }

  applyRollMode(rollMode: string): void {
    this.updateSource(ChatMessage.applyRollMode({ whisper: this.whisper }, rollMode));
  }

  applyMode(mode: string): void {
    this.updateSource(applyVisibility({ whisper: this.whisper }, mode));
  }

  getRollData(): Data {
    return this.speakerActor?.getRollData() ?? {};
  }

  async renderHTML(options: Data = {}): Promise<HTMLElement> {
    return presentation.renderMessageFrame(this, options);
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (session.generation >= 14 && typeof options.messageMode === "string") this.applyMode(options.messageMode);
    else if (typeof options.rollMode === "string" && this.isRoll) this.applyRollMode(options.rollMode);
    return undefined;
  }
}
onlyIn(14, ChatMessage, "applyMode");
onlyIn(14, ChatMessage.prototype, "applyMode");
