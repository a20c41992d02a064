import { characterAt } from "../../data/actors/character.ts";
import { partyAt } from "../../data/actors/party.ts";
import { type Card, eventsOf, isCard, parentOf } from "../../data/messages/cards.ts";
import { isUndone, linkedTo, UNDO_SLOT } from "../../data/messages/links.ts";
import { tangle, undo } from "../../operations/on-demand.ts";
import { billOf, DUES_SLOT } from "../../operations/rolls/bill.ts";
import { type Due, duesOf, settle } from "../../operations/rolls/dues.ts";
import { mayUndo } from "../../operations/undoable.ts";
import { t } from "../../platform/i18n.ts";
import { onDemand } from "../../platform/on-demand.ts";
import { inOrder } from "../../rules/keyed-list.ts";
import { wishView } from "../builder/entrances.ts";
import { moveCardView } from "../moves/loader.ts";
import { describeEvent } from "../wording.ts";
import { gmTools } from "./prompts/gm-tools.ts";
import { offerPrompts } from "./prompts/offers.ts";
import { assistView, rollView } from "./roll-view.ts";
import { type Button, type CardView, type Prompt, promptOf } from "./view.ts";

const { callView } = onDemand(() => import("./call-view.ts"));
const { crucibleView, ritualView } = onDemand(() => import("./magic-views.ts"));
const { offerView } = onDemand(() => import("./offer-view.ts"));
const { poolView } = onDemand(() => import("./pool-view.ts"));
const { aftermathPrompts } = onDemand(() => import("./prompts/aftermath.ts"));
const { campaignPrompts } = onDemand(() => import("./prompts/campaign.ts"));
const { gmPrompts } = onDemand(() => import("./prompts/gm-notes.ts"));

/** A card's own view, with what every card has: what it changed, what is still due, and its undo. */
export async function viewOf(card: Card): Promise<CardView & { isUndone: boolean }> {
  const own = { label: card.system.label, ...(await ownView(card)) };
  const lines = [...(own.lines ?? []), ...effectLines(card)];
  if (isUndone(card)) return { ...own, lines, prompts: [], tools: [], isUndone: true };

  const undoTool = { label: t("Undo.name"), icon: "fa-rotate-left", press: () => undo(card) };
  return {
    ...own,
    lines,
    prompts: [
      ...duesPrompt(card),
      ...offerPrompts(card),
      ...(eventsOf(card).some(({ type }) => ["vexed", "dropped", "fateDue"].includes(type))
        ? await aftermathPrompts(card)
        : []),
      ...(game.user.isGM ? await gmPrompts(card) : []),
      ...(own.prompts ?? []),
      ...(game.user.isGM || partyAt(card.system.actor) ? await campaignPrompts(card) : []),
    ],
    tools: [...(own.tools ?? []), ...tangleTool(card), ...(mayUndo(card) ? [undoTool] : [])],
    isUndone: false,
  };
}

async function ownView(card: Card): Promise<CardView> {
  if (isCard(card, "roll")) return rollView(card);
  if (isCard(card, "move") || isCard(card, "moveAnswer")) return moveCardView(card);
  if (isCard(card, "offer")) return offerView(card);
  if (isCard(card, "call")) return callView(card);
  if (isCard(card, "pool")) return poolView(card);
  if (isCard(card, "crucible")) return crucibleView(card);
  if (isCard(card, "ritual")) return ritualView(card);
  if (isCard(card, "assist")) return assistView(card, parentOf(card)?.alias ?? t("Assist.someone"));
  const { topic, slot } = card.system;
  if (topic === "characterWanted") return wishView(card);
  const text = slot === UNDO_SLOT ? leftStanding(card) : t(`Note.${topic}.text`);
  const hasTools = slot !== UNDO_SLOT && slot !== DUES_SLOT && topic !== "welcome";
  return { title: t(`Note.${topic}.title`), lines: text ? [text] : [], tools: hasTools ? gmTools(card) : [] };
}

/** An undo takes back one card. Whatever followed from that card stays until it is undone in turn. */
function leftStanding(undoNote: Card): string {
  const undone = parentOf(undoNote);
  const count = undone ? linkedTo(undone).filter((linked) => linked !== undoNote).length : 0;
  return count > 0 ? t("Undo.leftStanding", { count }) : "";
}

function effectLines(card: Card): string[] {
  return inOrder(card.system.effects).flatMap(({ name, events }) =>
    events
      .filter(
        (event) =>
          !(
            isCard(card, "pool") &&
            event.type === "poolThrown" &&
            event.from === card.system.faces.length + card.system.dropFirst
          ),
      )
      .filter(({ type }) => !(isCard(card, "offer") && type === "offerTaken"))
      .map((event) => describeEvent(event, name))
      .filter(Boolean),
  );
}

/** A player can make their own trouble worse, for spark, on the card that brought it. */
function tangleTool(card: Card): Button[] {
  const actor = characterAt(card.system.actor);
  const isTrouble = isCard(card, "roll") || (isCard(card, "note") && card.system.slot.startsWith("impact"));
  if (!actor?.isOwner || game.user.isGM || !isTrouble) return [];
  return [{ label: t("Note.tangle.title"), icon: "fa-bolt", press: () => tangle(actor) }];
}

function duesPrompt(card: Card): Prompt[] {
  if (!game.user.isGM && !card.isAuthor && !characterAt(card.system.actor)?.isOwner) return [];
  const labelOf = (due: Due): string =>
    t(due === "disaster" && isCard(card, "roll") && billOf(card).disaster === "return" ? "Due.return" : `Due.${due}`);
  return promptOf(
    duesOf(card).map((due) => ({ label: labelOf(due), isSuggested: true, press: () => settle(card, [due]) })),
  );
}
