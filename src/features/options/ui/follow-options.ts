/** Keeps characters, open sheets and Foundry's lists in step with the options. */
import { allCharacters, isCharacter } from "../../../data/actors/character.ts";
import { isTalent } from "../../../data/items/talent.ts";
import { readingOf } from "../../../data/talents.ts";
import { listOf, t } from "../../../platform/i18n.ts";
import { attempt, warn } from "../../../platform/notices.ts";
import { SYSTEM_ID } from "../../../platform/system.ts";
import { castsSpells } from "../../../rules/creation/magic.ts";
import { options } from "../data/settings.ts";
import { surplusMagicUsers } from "../data/table.ts";
import { giveRulesInForce } from "../operations/rule-items.ts";

/** A flavor changes several settings, one after another. */
const SETTLE_MS = 50;

/** The active GM sees to every character. With none connected, each player sees to their own. */
function giveRules(): void {
  if (game.user.isActiveGM || !game.users.activeGM) void attempt(giveRulesInForce);
}

function redraw(): void {
  for (const { sheet } of allCharacters()) if (sheet?.rendered) void sheet.render();
  void ui.compendium.render();
}

function warnOfRareMagic(item: unknown, _: unknown, userId: string): void {
  if (userId !== game.user.id || !isTalent(item) || !castsSpells(readingOf(item).rules)) return;
  const names = surplusMagicUsers();
  if (names.includes(item.parent?.name ?? "")) warn(t("Options.tooMuchMagic", { names: listOf(names) }));
}

let follow: (() => void) | undefined;

function startFollowing(): () => void {
  Hooks.on("createActor", (actor) => isCharacter(actor) && giveRules());
  Hooks.on("createItem", warnOfRareMagic);
  Hooks.on("renderCompendiumDirectory", (_, list) => {
    if (options().magic === "none") list.querySelector(`[data-pack="${SYSTEM_ID}.arcana"]`)?.remove();
  });
  return foundry.utils.debounce(() => {
    giveRules();
    redraw();
  }, SETTLE_MS);
}

export const followOptions = (): void => (follow ??= startFollowing())();
