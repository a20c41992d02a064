import { holderName } from "../../data/board.ts";
import { giveTier, needsTier } from "../../operations/gm/tiers.ts";
import type { GameDocument } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { type Tier, TIERS } from "../../rules/opposition.ts";
import { ask } from "../windows/ask.ts";
import type { Opener } from "../windows/form-window.ts";
import { optionsOf } from "../wording.ts";

/** Brings something into play, asking first for its tier if it is a monster that has none. */
export function withTierPicked(target: GameDocument, from: Opener, bringIn: () => Promise<unknown>): Promise<unknown> {
  if (!needsTier(target)) return bringIn();
  const question = {
    title: t("Monster.pickTier"),
    hint: t("Monster.pickTierHint", { name: holderName(target) }),
    buttons: optionsOf(TIERS, (tier) => `Tier.${tier}`),
    answer: ({ button }: { button: string }) => giveTier(target, button as Tier).then(bringIn),
  };
  return ask(question, from);
}
