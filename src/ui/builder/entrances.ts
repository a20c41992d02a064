/** The ways into the builder and the level-up prompt. This is all of them that is loaded at start-up. */
import { allCharacters, type CharacterActor, isCharacter } from "../../data/actors/character.ts";
import { writersOf } from "../../operations/requests/store.ts";
import { t } from "../../platform/i18n.ts";
import { onDemand } from "../../platform/on-demand.ts";
import { attempt } from "../../platform/refusal.ts";
import { addToList } from "../shortcuts/magic-buttons.ts";

export const windowId = (kind: "builder" | "level", { uuid }: CharacterActor): string =>
  `gw-${kind}-${uuid.replaceAll(".", "-")}`;

export const { openBuilder } = onDemand(() => import("./builder.ts"));
export const { openLevelUp } = onDemand(() => import("./level-up.ts"));
export const { buildCharacter, buildIfWished, wishView } = onDemand(() => import("./new-character.ts"));

export const hasPath = (actor: CharacterActor): boolean => actor.items.some(({ type }) => type === "path");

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
    if (actor.isOwner && !game.user.isGM && !hasPath(actor)) void attempt(() => buildIfWished(actor));
  });
  Hooks.on("updateActor", (actor) => {
    if (!isCharacter(actor)) return;
    promptIfLevelled(actor, levels.get(actor) ?? actor.system.level);
    noteLevel(actor);
  });
  Hooks.on("renderActorDirectory", (_, list) => addToList(list, t("Builder.create"), buildCharacter));
}
