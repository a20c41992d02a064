/** The map is never drawn. What is left of it is which tokens this user has selected and targeted. */
import type { TokenDocument } from "./documents/scene.ts";
import { game } from "./game/game.ts";
import { Hooks } from "./hooks.ts";
import { strict } from "./strict.ts";

const selected = new Set<Token>();

export class Token {
  constructor(readonly document: TokenDocument) {}

  get actor(): TokenDocument["actor"] {
    return this.document.actor;
  }

  control({ releaseOthers = true } = {}): boolean {
    if (!this.actor?.isOwner) return false;
    if (releaseOthers) for (const other of [...selected]) if (other !== this) other.release();
    selected.add(this);
    Hooks.callAll("controlToken", this, true);
    return true;
  }

  release(): boolean {
    if (selected.delete(this)) Hooks.callAll("controlToken", this, false);
    return true;
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    if (releaseOthers) game.user.targets.clear();
    if (targeted) game.user.targets.add(this);
    else game.user.targets.delete(this);
    Hooks.callAll("targetToken", game.user, this, targeted);
  }
}

const layer = strict("canvas.tokens", {
  get controlled(): Token[] {
    return [...selected].filter(({ document }) => document.object);
  },
});

export const canvas = strict("canvas", {
  /** As in Foundry with its canvas switched off, there is no layer until a scene is active. */
  get tokens(): typeof layer | undefined {
    return game.scenes.some(({ active }) => active) ? layer : undefined;
  },
});
