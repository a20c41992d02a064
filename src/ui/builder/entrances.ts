/** The ways into the builder and the level-up prompt. This is all of them that is loaded at start-up. */
import { allCharacters, type CharacterActor, isCharacter, myCharacters } from "../../data/actors/character.ts";
import type { Card } from "../../data/messages/cards.ts";
import { characterWantedBy, grantWish, myWishes, newCharacter } from "../../operations/creation/new-character.ts";
import { writersOf } from "../../operations/requests/store.ts";
import { t } from "../../platform/i18n.ts";
import { attempt } from "../../platform/refusal.ts";
import { type CardView, promptOf } from "../cards/view.ts";
import { addToList } from "../shortcuts/magic-buttons.ts";

export const windowId = (kind: "builder" | "level", { uuid }: CharacterActor): string =>
  `gw-${kind}-${uuid.replaceAll(".", "-")}`;

export const openBuilder = async (actor: CharacterActor): Promise<void> =>
  (await import("./builder.ts")).openBuilder(actor);

export const openLevelUp = async (actor: CharacterActor, lastLevel?: number): Promise<void> =>
  (await import("./level-up.ts")).openLevelUp(actor, lastLevel);

export const hasPath = (actor: CharacterActor): boolean => actor.items.some(({ type }) => type === "path");

/** Opens the builder on a character of this player's that has no path yet, or else on a new one. */
export async function buildCharacter(): Promise<void> {
  const actor = myCharacters().find((mine) => !game.user.isGM && !hasPath(mine)) ?? (await newCharacter());
  if (actor) await openBuilder(actor);
  else ui.notifications.info(t("Wanted.waiting"));
}

export function wishView(card: Card<"note">): CardView {
  const actor = characterWantedBy(card);
  const agree = { label: t("Wanted.agree"), isSuggested: true, press: () => grantWish(card) };
  const build = actor?.isOwner ? [{ label: t("Builder.open"), press: () => openBuilder(actor) }] : [];
  return {
    title: t("Note.characterWanted.title"),
    lines: [actor ? t("Wanted.made", { name: actor.name }) : t("Wanted.waiting")],
    prompts: promptOf(!actor && game.user.isGM ? [agree] : build),
  };
}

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
    if (actor.isOwner && !game.user.isGM && myWishes().some((card) => characterWantedBy(card) === actor))
      void attempt(() => openBuilder(actor));
  });
  Hooks.on("updateActor", (actor) => {
    if (!isCharacter(actor)) return;
    promptIfLevelled(actor, levels.get(actor) ?? actor.system.level);
    noteLevel(actor);
  });
  Hooks.on("renderActorDirectory", (_, list) => addToList(list, t("Builder.create"), buildCharacter));
}
