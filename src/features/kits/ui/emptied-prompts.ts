/** What the GM is offered on the card of a pool that has reached 0d. */
import { isOpposition } from "../../../data/actors/opposition.ts";
import { challengeName } from "../../../data/board.ts";
import { type ChallengeItem, linksOf, lockingLink } from "../../../data/items/challenge.ts";
import type { Card } from "../../../data/messages/cards.ts";
import { inSlot, slotFor } from "../../../data/messages/links.ts";
import { challengePool } from "../../../data/pools.ts";
import { emptiedOn, makePromptedMove, owesMove } from "../../../operations/gm/emptied-pools.ts";
import { endKit, isRunning } from "../../../operations/gm/kits.ts";
import { note } from "../../../operations/jobs/note.ts";
import { rollPool } from "../../../operations/pools/roll-pool.ts";
import { t } from "../../../platform/i18n.ts";
import { textsOf } from "../../../rules/keyed-list.ts";
import { type Button, type Prompt, promptOf } from "../../../ui/cards/view.ts";
import { rollPoolLabel } from "../../../ui/wording.ts";

const moveButtons = (card: Card, pool: ChallengeItem): Button[] =>
  (owesMove(card, pool) ? textsOf(pool.system.moves) : []).map((move) => ({
    label: move,
    press: () => makePromptedMove(card, pool, move),
  }));

function triggerButtons(card: Card, pool: ChallengeItem): Button[] {
  return linksOf(pool, pool.system.triggers).flatMap((next) => {
    const slot = slotFor("triggered", next.uuid);
    if (inSlot(card, slot) || next.system.pool.value === 0 || lockingLink(next)) return [];
    const press = (): Promise<unknown> => rollPool(next.uuid, { link: { card, slot } });
    return { label: rollPoolLabel(challengePool(next)), isSuggested: true, press };
  });
}

function endButtons(card: Card, { parent, system }: ChallengeItem): Button[] {
  const link = { card, slot: "ending" };
  if (!system.ends || inSlot(card, link.slot)) return [];
  const press = (): Promise<unknown> =>
    isOpposition(parent, "kit") && isRunning(parent) ? endKit(parent, link) : note("kitEnded", [], { link });
  return [{ label: t("Kit.end"), tooltip: t("Kit.endHint"), press }];
}

export const emptiedPrompts = (card: Card): Prompt[] =>
  emptiedOn(card).flatMap((pool) => [
    ...promptOf(moveButtons(card, pool), { heading: t("Kit.freeMove", { name: challengeName(pool) }) }),
    ...promptOf([...triggerButtons(card, pool), ...endButtons(card, pool)]),
  ]);
