import { PERMISSION_ROLES, type RoleName, USER_ROLES } from "../../shared/constants.ts";
import type { Data } from "../../shared/objects.ts";
import { hasPermission, isGM } from "../../shared/permissions.ts";
import type { Token } from "../canvas.ts";
import * as fields from "../data/fields/index.ts";
import { showChanges } from "../data/operators.ts";
import { CONFIG } from "../game/config.ts";
import { request } from "../game/connection.ts";
import { CONST } from "../game/const.ts";
import { game } from "../game/game.ts";
import type { Actor } from "./actor.ts";
import { commonFields, ForeignDocumentField, image, text, whole } from "./document-fields.ts";
import { Document } from "./document.ts";

const HOTBAR_SLOTS = Array.from({ length: 50 }, (_, index) => index + 1);

export class User extends Document {
  declare name: string;
  declare role: number;
  declare color: string;
  declare avatar: string | null;
  declare character: Actor | null;
  declare hotbar: Record<string, string | undefined>;
  active = false;
  readonly targets = new Set<Token>();

  static override readonly documentName = "User";

  static override defineSchema(): Record<string, fields.DataField> {
    return {
      ...commonFields(),
      name: text({ blank: false }),
      role: whole(USER_ROLES.PLAYER),
      color: text({ initial: "#888888" }),
      avatar: image(CONST.DEFAULT_TOKEN),
      character: new ForeignDocumentField("Actor"),
      hotbar: new fields.ObjectField(),
    };
  }

  override get id(): string {
    return this._id ?? "";
  }

  get isGM(): boolean {
    return isGM(this);
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  get isActiveGM(): boolean {
    return game.users.activeGM === this;
  }

  hasRole(role: RoleName | number, { exact = false } = {}): boolean {
    const needed = typeof role === "string" ? USER_ROLES[role] : role;
    return exact ? this.role === needed : this.role >= needed;
  }

  hasPermission(permission: string): boolean {
    return hasPermission(this, permission);
  }

  can(action: string): boolean {
    return action in PERMISSION_ROLES ? this.hasPermission(action) : this.hasRole(action as RoleName);
  }

  async assignHotbarMacro(
    macro: Document | null,
    slot?: number | string | null,
    { fromSlot }: Data = {},
  ): Promise<this | undefined> {
    const to = slot ? Number(slot) : HOTBAR_SLOTS.find((free) => !this.hotbar[free]);
    if (to === undefined || !HOTBAR_SLOTS.includes(to))
      throw new Error("There is no such hotbar slot, or none is free.");
    const hotbar: Data = { ...this.hotbar };
    if (fromSlot) hotbar[Number(fromSlot)] = hotbar[to];
    hotbar[to] = macro?.id ?? undefined;
    return this.update(showChanges({ "==hotbar": hotbar }));
  }

  async query(name: string, data: unknown, { timeout }: { timeout?: number } = {}): Promise<unknown> {
    if (!CONFIG.queries[name]) throw new Error(`User query "${name}" is not registered`);
    if (!this.active) throw new Error(`User [${this.id}] is not active`);
    return request("query", { userId: this.id, name, data, timeout });
  }
}
