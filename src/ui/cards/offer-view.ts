import { characterAt } from "../../data/actors/character.ts";
import { type Card, eventsOf } from "../../data/messages/cards.ts";
import { inSlot } from "../../data/messages/links.ts";
import { costCardOf } from "../../operations/talents/moments.ts";
import { t } from "../../platform/i18n.ts";
import { resolvePoolCard } from "../../rules/talents/index.ts";
import { openStartedRoll, STARTED_SLOT } from "../talents/started-roll.ts";
import { diceGroups, poolGroups } from "./dice-view.ts";
import { talentPicture } from "./pictures.ts";
import { gmTools } from "./prompts/gm-tools.ts";
import { takenLines } from "./roll-view.ts";
import { type Button, type CardView, promptOf } from "./view.ts";

const POOL_SLOT = "relatedPool";

export function offerView(card: Card<"offer">): CardView {
  const { amendment, label: picked, starts } = card.system;
  const { name = "", label = "" } = amendment.taken?.[0] ?? {};
  const events = eventsOf(card);
  const actor = characterAt(card.system.actor);
  const joined = amendment.dice ?? amendment.reroll?.map((face) => ({ source: "base" as const, label: "", face }));
  const cost = costCardOf(card);
  const paid = cost && resolvePoolCard(cost);
  const thrown = paid
    ? poolGroups(paid.dice.map(({ reads }) => reads))
    : events.flatMap((event) => (event.type === "trackerRolled" ? poolGroups(event.faces) : []));

  const buttons: Button[] = [];
  if (actor?.isOwner && starts[0] && !inSlot(card, STARTED_SLOT)) {
    const [start] = starts;
    buttons.push({ label: t("Roll.roll"), isSuggested: true, press: () => openStartedRoll(actor, start, card) });
  }
  if (game.user.isGM && events.some(({ type }) => type === "poolRollOwed") && !inSlot(card, POOL_SLOT))
    buttons.push({
      label: t("Pool.rollAny"),
      isSuggested: true,
      press: async () => (await import("../dialogs/pool-dialogs.ts")).askToRollPool({ card, slot: POOL_SLOT }),
    });

  return {
    title: name,
    picture: talentPicture(amendment.taken?.[0]),
    label: picked ? t("Talents.pair", { first: label, second: picked }) : label,
    dice: joined ? diceGroups(joined) : thrown,
    closingLines: takenLines(paid?.taken ?? []),
    prompts: promptOf(buttons),
    tools: gmTools(card),
  };
}
