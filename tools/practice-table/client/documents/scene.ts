/** Scenes have no map here. They hold tokens, which can be hidden, selected, and have an actor of their own. */
import { type Data, getProperty } from "../../shared/objects.ts";
import { tokenActorRecord } from "../../shared/token-actor.ts";
import { Token } from "../canvas.ts";
import * as fields from "../data/fields/index.ts";
import { CONFIG } from "../game/config.ts";
import { CONST } from "../game/const.ts";
import { game } from "../game/game.ts";
import type { Actor } from "./actor.ts";
import type { DocumentCollection } from "./document-collection.ts";
import {
  commonFields,
  directoryFields,
  EmbeddedCollectionField,
  image,
  replaceSource,
  text,
  whole,
} from "./document-fields.ts";
import { Document } from "./document.ts";

/** What a token and an actor's prototype token share. */
export function tokenAppearanceFields(): Record<string, fields.DataField> {
  const bar = (key: string) =>
    new fields.SchemaField({
      attribute: text({ nullable: true, blank: false, initial: () => getProperty(game.system, key) ?? null }),
    });
  return {
    name: text(),
    actorLink: new fields.BooleanField(),
    disposition: whole(CONST.TOKEN_DISPOSITIONS.HOSTILE),
    displayName: whole(CONST.TOKEN_DISPLAY_MODES.NONE),
    displayBars: whole(CONST.TOKEN_DISPLAY_MODES.NONE),
    texture: new fields.SchemaField({ src: image(CONST.DEFAULT_TOKEN) }),
    sight: new fields.SchemaField({ enabled: new fields.BooleanField() }),
    bar1: bar("primaryTokenAttribute"),
    bar2: bar("secondaryTokenAttribute"),
  };
}

const ownActors = new WeakMap<TokenDocument, Actor>();
const placeables = new WeakMap<TokenDocument, Token>();

export class TokenDocument extends Document {
  declare name: string;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare hidden: boolean;

  static override readonly documentName = "Token";

  static override defineSchema(): Record<string, fields.DataField> {
    return {
      ...commonFields(),
      ...tokenAppearanceFields(),
      actorId: new fields.DocumentIdField({ readonly: false }),
      delta: new fields.ObjectField(),
      hidden: new fields.BooleanField(),
      x: whole(0),
      y: whole(0),
    };
  }

  /** It is on the canvas while its scene is the active one. */
  get object(): Token | null {
    const scene = this.parent as Scene | null;
    if (!scene?.active || !scene.tokens.has(this.id ?? "")) return null;
    if (!placeables.has(this)) placeables.set(this, new Token(this));
    return placeables.get(this) ?? null;
  }

  get baseActor(): Actor | undefined {
    return game.actors.get(this.actorId);
  }

  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base || this.actorLink) return base ?? null;
    if (!ownActors.has(this)) {
      const record = tokenActorRecord(base.toObject(), this._source);
      ownActors.set(this, new CONFIG.Actor.documentClass(record, { parent: this, strict: false }) as Actor);
    }
    return ownActors.get(this) ?? null;
  }

  _onUpdateBaseActor(): void {
    const [own, base] = [ownActors.get(this), this.baseActor];
    if (!own || !base) return;
    replaceSource(own, tokenActorRecord(base.toObject(), this._source));
    own.reset();
    own.render();
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    if ("delta" in changed) this._onUpdateBaseActor();
    super._onUpdate(changed, options, userId);
  }
}

export class Scene extends Document {
  declare name: string;
  declare active: boolean;
  declare tokens: DocumentCollection<TokenDocument>;

  static override readonly documentName = "Scene";

  static override defineSchema(): Record<string, fields.DataField> {
    return { ...directoryFields(), active: new fields.BooleanField(), tokens: new EmbeddedCollectionField("Token") };
  }

  async activate(): Promise<this> {
    const changed = game.scenes.filter((scene) => scene.active !== (scene === this));
    await Scene.updateDocuments(changed.map(({ id }) => ({ _id: id, active: id === this.id })));
    return this;
  }

  /** The first scene of a world becomes the active one. */
  override async _preCreate(...args: Parameters<Document["_preCreate"]>): Promise<boolean | undefined> {
    if (!("active" in args[0]) && !game.scenes.some(({ active }) => active)) this.updateSource({ active: true });
    return super._preCreate(...args);
  }
}
