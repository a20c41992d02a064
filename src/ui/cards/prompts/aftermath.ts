/** What damage asks of its character's player, on whichever card dealt it. */
import { type CharacterActor, characterAt } from "../../../data/actors/character.ts";
import type { Card } from "../../../data/messages/cards.ts";
import { inSlot } from "../../../data/messages/links.ts";
import { fateSlot, vexSlot } from "../../../data/messages/results.ts";
import { chooseEnding, respondToVex } from "../../../operations/characters/damage.ts";
import { roll } from "../../../operations/rolls/roll.ts";
import { hitsOn } from "../../../operations/talents/moments.ts";
import { owns } from "../../../platform/documents.ts";
import { t } from "../../../platform/i18n.ts";
import { ENDINGS, VEX_RESPONSES } from "../../../rules/character/damage.ts";
import { inOrder } from "../../../rules/keyed-list.ts";
import { openRollDialog } from "../../dialogs/roll-dialog.ts";
import { type Button, type Prompt, promptOf } from "../view.ts";

export function aftermathPrompts(card: Card): Prompt[] {
  return inOrder(card.system.effects).flatMap(({ address, events }) => {
    const actor = characterAt(address);
    if (!actor?.isOwner || !events.some(({ type }) => ["vexed", "dropped", "fateDue"].includes(type))) return [];
    const negated = hitsOn(card, actor).flatMap((hit) => (hit.negated ? hit.events : []));
    const saw = (type: string): boolean => events.some((event) => event.type === type && !negated.includes(event));
    const awaitsFate = saw("fateDue") || (saw("dropped") && actor.system.harm.dropped && !actor.system.fateSettled);
    return [
      ...(saw("vexed") ? vexPrompt(card, actor) : []),
      ...(awaitsFate ? fatePrompt(card, actor, saw("dropped")) : []),
    ];
  });
}

/** A card that follows a private one can be hidden from the very player whom it asks. */
function unseenHint(card: Card, actor: CharacterActor): string | undefined {
  const seesIt = (user: User.Stored): boolean =>
    !user.isGM && owns(user, actor) && (card.whisper.includes(user.id) || card.author === user);
  return card.whisper.length > 0 && actor.hasPlayerOwner && !game.users.some(seesIt) ? t("Damage.unseen") : undefined;
}

function vexPrompt(card: Card, actor: CharacterActor): Prompt[] {
  if (inSlot(card, vexSlot(actor))) return [];
  const buttons = VEX_RESPONSES.map((response) => ({
    label: t(`Note.${response}.title`),
    tooltip: t(`Note.${response}.text`),
    press: () => respondToVex(card, actor, response),
  }));
  const heading = t("Damage.vexPrompt", { name: actor.name });
  return promptOf(buttons, { heading, slot: vexSlot(actor), waitsAs: heading, hint: unseenHint(card, actor) });
}

export function endingButtons(card: Card, actor: CharacterActor): Button[] {
  if (inSlot(card, fateSlot(actor))) return [];
  return ENDINGS.map((ending) => ({
    label: t(`Note.${ending}.title`),
    tooltip: t(`Note.${ending}.text`),
    press: () => chooseEnding(card, actor, ending),
  }));
}

function fatePrompt(card: Card, actor: CharacterActor, canWait: boolean): Prompt[] {
  if (inSlot(card, fateSlot(actor))) return [];
  if (actor.system.retiring) return [{ heading: t("Damage.perishes", { name: actor.name }), rows: [] }];
  const order = { kind: "dropped", link: { card, slot: fateSlot(actor) } } as const;
  const rolls = [
    { label: t("Damage.rollFate"), isSuggested: true, press: () => roll(actor, order) },
    { label: t("Roll.withOptions"), icon: "fa-sliders", press: () => openRollDialog(actor, order) },
  ];
  return [
    {
      heading: t("Damage.fatePrompt", { name: actor.name }),
      waitsAs: t("Damage.rollFate"),
      hint: unseenHint(card, actor) ?? (canWait ? t("Damage.fateCanWait") : undefined),
      rows: [{ buttons: rolls }, { label: t("Damage.endings"), buttons: endingButtons(card, actor) }],
    },
  ];
}
