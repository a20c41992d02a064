/** Keeps the characters in step with the options. */
import { isCharacter } from "../../../data/actors/character.ts";
import { isTalent } from "../../../data/items/talent.ts";
import { readingOf } from "../../../data/talents.ts";
import { listOf, t } from "../../../platform/i18n.ts";
import { attempt, warn } from "../../../platform/notices.ts";
import { castsSpells } from "../../../rules/creation/magic.ts";
import { surplusMagicUsers } from "../data/table.ts";
import { giveRulesInForce } from "./rule-items.ts";

function warnOfRareMagic(item: unknown, _: unknown, userId: string): void {
  if (userId !== game.user.id || !isTalent(item) || !castsSpells(readingOf(item).rules)) return;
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
