import { asData, type Data, getProperty } from "../../shared/objects.ts";
import * as fields from "../data/fields/index.ts";
import { CONFIG } from "../game/config.ts";
import { CONST } from "../game/const.ts";
import { Hooks } from "../hooks.ts";
import type { ActiveEffect } from "./active-effect.ts";
import type { DocumentCollection } from "./document-collection.ts";
import { directoryFields, EmbeddedCollectionField, image, subtypeFields } from "./document-fields.ts";
import { Document } from "./document.ts";
import type { Folder } from "./folder.ts";
import type { Item } from "./item.ts";
import { type TokenDocument, tokenAppearanceFields } from "./scene.ts";
import type { User } from "./user.ts";

export class Actor extends Document {
  declare name: string;
  declare type: string;
  declare img: string | null;
  declare system: Data;
  declare folder: Folder | null;
  declare sort: number;
  declare ownership: Record<string, number>;
  declare prototypeToken: Data;
  declare items: DocumentCollection<Item>;
  declare effects: DocumentCollection<ActiveEffect>;
  declare statuses: Set<string>;

  static override readonly documentName = "Actor";
  static DEFAULT_ICON: string = CONST.DEFAULT_TOKEN;

  static getDefaultArtwork(_data?: Data): { img: string; texture: { src: string } } {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  static override defineSchema(): Record<string, fields.DataField> {
    return {
      ...directoryFields(),
      ...subtypeFields("Actor"),
      img: image((data: Data) => (this.implementation as typeof Actor).getDefaultArtwork(data).img),
      prototypeToken: new fields.SchemaField(tokenAppearanceFields()),
      items: new EmbeddedCollectionField("Item"),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }

  get itemTypes(): Record<string, Item[]> {
    const types = CONFIG.Item.documentClass.TYPES;
    return Object.fromEntries(types.map((type) => [type, this.items.filter((item) => item.type === type)]));
  }

  /** A blank token for a scene, as dropping the actor on the map would make. */
  getTokenDocument(data: Data = {}): Promise<Document> {
    const token = { ...asData(this.toObject().prototypeToken), actorId: this.id, ...data };
    return Promise.resolve(new CONFIG.Token.documentClass(token));
  }

  getRollData(): Data {
    return this.system;
  }

  override prepareData(): void {
    this.statuses = new Set();
    super.prepareData();
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.statuses = new Set(this.effects.contents.flatMap((effect) => (effect.disabled ? [] : [...effect.statuses])));
  }

  /** Gives the effect that it created, true if the status was already on, false if it removed it. */
  async toggleStatusEffect(
    statusId: string,
    { active }: { active?: boolean } = {},
  ): Promise<Document | boolean | undefined> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to Actor#toggleStatusEffect`);
    const existing = this.effects.filter(({ id, statuses }) =>
      status._id ? id === status._id : statuses.size === 1 && statuses.has(statusId),
    );
    if (existing.length > 0) {
      if (active) return true;
      await this.deleteEmbeddedDocuments(
        "ActiveEffect",
        existing.map(({ id }) => String(id)),
      );
      return false;
    }
    if (active === false) return undefined;
    const effect = await (CONFIG.ActiveEffect.documentClass as typeof ActiveEffect).fromStatusEffect(statusId);
    return (await this.createEmbeddedDocuments("ActiveEffect", [effect], { keepId: true }))[0];
  }

  async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const current = getProperty(this.system, attribute);
    const asked = isDelta ? Number(isBar ? asData(current).value : current) + value : value;
    const updates = isBar
      ? { [`system.${attribute}.value`]: Math.min(Math.max(asked, 0), Number(asData(current).max)) }
      : { [`system.${attribute}`]: asked };
    const allowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return allowed ? this.update(updates) : this;
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | undefined> {
    if (!this.prototypeToken.name) this.updateSource({ "prototypeToken.name": this.name });
    return super._preCreate(data, options, user);
  }
}
