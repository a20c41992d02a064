/** Scenes have no map here. They exist so that an unlinked token can have an actor of its own. */
import type { Data } from "../../shared/objects.ts";
import { tokenActorRecord } from "../../shared/token-actor.ts";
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
  const bar = () => new fields.SchemaField({ attribute: text({ nullable: true, blank: false }) });
  return {
    name: text(),
    actorLink: new fields.BooleanField(),
    disposition: whole(CONST.TOKEN_DISPOSITIONS.HOSTILE),
    displayName: whole(CONST.TOKEN_DISPLAY_MODES.NONE),
    displayBars: whole(CONST.TOKEN_DISPLAY_MODES.NONE),
    texture: new fields.SchemaField({ src: image(CONST.DEFAULT_TOKEN) }),
    sight: new fields.SchemaField({ enabled: new fields.BooleanField() }),
    bar1: bar(),
    bar2: bar(),
  };
}

const ownActors = new WeakMap<TokenDocument, Actor>();

export class TokenDocument extends Document {
  declare name: string;
  declare actorId: string | null;
  declare actorLink: boolean;

  static override readonly documentName = "Token";

  static override defineSchema(): Record<string, fields.DataField> {
    return {
      ...commonFields(),
      ...tokenAppearanceFields(),
      actorId: new fields.DocumentIdField({ readonly: false }),
      delta: new fields.ObjectField(),
      x: whole(0),
      y: whole(0),
    };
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
  declare tokens: DocumentCollection<TokenDocument>;

  static override readonly documentName = "Scene";

  static override defineSchema(): Record<string, fields.DataField> {
    return { ...directoryFields(), tokens: new EmbeddedCollectionField("Token") };
  }
}
