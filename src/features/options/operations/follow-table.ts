/** Keeps the characters in step with the options. */
import { isCharacter } from "../../../data/actors/character.ts";
import { listOf, t } from "../../../platform/i18n.ts";
import { attempt, warn } from "../../../platform/notices.ts";
import { isMagical, surplusMagicUsers } from "../data/table.ts";
import { giveRulesInForce } from "./rule-items.ts";

function warnOfRareMagic(item: Item.Implementation, _: unknown, userId: string): void {
  if (userId !== game.user.id || !isMagical(item)) return;
  const names = surplusMagicUsers();
  if (names.includes(item.parent?.name ?? "")) warn(t("Options.tooMuchMagic", { names: listOf(names) }));
}

let isFollowing = false;

/** The active GM sees to every character. With none connected, each player sees to their own. */
export function followTable(): void {
  if (!isFollowing) {
    Hooks.on("createActor", (actor) => isCharacter(actor) && followTable());
    Hooks.on("createItem", warnOfRareMagic);
  }
  isFollowing = true;
  if (game.user.isActiveGM || !game.users.activeGM) void attempt(giveRulesInForce);
}
