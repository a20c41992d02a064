import { type Card, parentOf } from "../../data/messages/cards.ts";
import { DUES_SLOT } from "../../data/messages/links.ts";
import { leftStandingBy } from "../../operations/undo.ts";
import { listOf, t } from "../../platform/i18n.ts";
import { wishView } from "../builder/new-character.ts";
import { gmTools } from "./prompts/gm-tools.ts";
import { shownView } from "./shown-view.ts";
import { titleOf } from "./summary.ts";
import type { CardView } from "./view.ts";

export function noteView(card: Card<"note">): CardView | Promise<CardView> {
  const { topic, slot } = card.system;
  if (topic === "characterWanted") return wishView(card);
  if (topic === "shown") return shownView(card);
  const text = t(`Note.${topic}.text`);
  const hasTools = slot !== DUES_SLOT && topic !== "welcome";
  return { title: t(`Note.${topic}.title`), lines: text ? [text] : [], tools: hasTools ? gmTools(card) : [] };
}

const nameOf = (card: Card): string =>
  card.system.actor ? t("Talents.withCost", { label: titleOf(card), cost: card.alias }) : titleOf(card);

/** Its label names whatever had been deleted. */
export function undoView(note: Card<"note">): CardView {
  const undone = parentOf(note);
  const standing = undone ? leftStandingBy(undone).filter(({ isContentVisible }) => isContentVisible) : [];
  const { label: names } = note.system;
  return {
    title: t("Note.undo.title"),
    label: "",
    lines: [undone ? t("Undo.of", { card: nameOf(undone) }) : t("Undo.ofDeleted")],
    closingLines: [
      ...(names ? [t("Undo.deleted", { names })] : []),
      ...(standing.length > 0 ? [t("Undo.leftStanding", { cards: listOf(standing.map(nameOf)) })] : []),
    ],
  };
}
