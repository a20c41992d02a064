import { allCharacters, type CharacterActor, hasPath, isCharacter } from "../../data/actors/character.ts";
import { writersOf } from "../../operations/jobs/store.ts";
import { t } from "../../platform/i18n.ts";
import { attempt } from "../../platform/notices.ts";
import { addToList } from "../windows/list-buttons.ts";
import { openLevelUp } from "./open.ts";
import { windowId } from "./window-id.ts";

/** A new level is put to the character's player. With none connected, it is put to a GM who has the sheet open. */
function promptIfLevelled(actor: CharacterActor, lastLevel: number): void {
  const isBeingBuilt = !hasPath(actor) || foundry.applications.instances.has(windowId("builder", actor));
  if (actor.system.level <= lastLevel || isBeingBuilt || actor.pack) return;
  const [writer] = writersOf({ document: actor });
  const isMine = writer?.isGM ? game.user.isGM && actor.sheet?.rendered : writer === game.user;
  if (isMine) void attempt(() => openLevelUp(actor, lastLevel));
}

export function registerBuilder(): void {
  const levels = new WeakMap<CharacterActor, number>();
  const noteLevel = (actor: CharacterActor): unknown => levels.set(actor, actor.system.level);
  Hooks.once("ready", () => allCharacters().forEach(noteLevel));
  Hooks.on("createActor", (actor) => {
    if (!isCharacter(actor)) return;
    noteLevel(actor);
    if (actor.isOwner && !game.user.isGM && !hasPath(actor))
      void attempt(async () => (await import("./new-character.ts")).buildIfWished(actor));
  });
  Hooks.on("updateActor", (actor) => {
    if (!isCharacter(actor)) return;
    promptIfLevelled(actor, levels.get(actor) ?? actor.system.level);
    noteLevel(actor);
  });
  Hooks.on("renderActorDirectory", (_, list) =>
    addToList(list, t("Builder.create"), async () => (await import("./new-character.ts")).buildCharacter()),
  );
}
