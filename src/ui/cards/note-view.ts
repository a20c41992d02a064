import { type Card, parentOf } from "../../data/messages/cards.ts";
import { DUES_SLOT, linkedTo } from "../../data/messages/links.ts";
import { asksForEdition } from "../../operations/campaign/greeting.ts";
import { isForGmsOnly } from "../../operations/jobs/post.ts";
import { leftStandingBy } from "../../operations/undo.ts";
import { worldDocument } from "../../platform/documents.ts";
import { listOf, t } from "../../platform/i18n.ts";
import { foePicture } from "./pictures.ts";
import { gmTools } from "./prompts/gm-tools.ts";
import { shownView } from "./shown-view.ts";
import { titleOf } from "./summary.ts";
import { type CardView, type Prompt, promptOf } from "./view.ts";

export async function noteView(card: Card<"note">): Promise<CardView> {
  const { topic, slot } = card.system;
  if (topic === "characterWanted") return (await import("../builder/new-character.ts")).wishView(card);
  if (topic === "shown") return shownView(card);
  const text = t(`Note.${topic}.text`);
  // Its label is a list, which is far too long for a heading.
  const listed = topic === "rulesChanged" && { label: "", lines: card.system.label.split(" · ") };
  const hasTools = slot !== DUES_SLOT && topic !== "welcome";
  return {
    title: t(`Note.${topic}.title`),
    picture: foePicture(worldDocument(card.system.about)),
    lines: text ? [text] : [],
    ...listed,
    isWaiting: topic === "welcome" ? asksForEdition(card) : undefined,
    prompts: topic === "move" && game.user.isGM ? defensePrompt(card) : [],
    tools: hasTools ? gmTools(card) : [],
  };
}

/** A foe's move may be resisted, by whoever it falls on. */
function defensePrompt(move: Card<"note">): Prompt[] {
  if (linkedTo(move, "call").length > 0) return [];
  const { actor } = move.system;
  // The call goes to a player, who may not know a hidden foe's moves.
  const label = isForGmsOnly(move) ? "" : move.system.label;
  const options = { link: { card: move, slot: "" }, ...(actor && { ticked: [actor] }) };
  const press = async () =>
    (await import("../dialogs/call-dialog.ts")).openCallDialog({ kind: "defense", label, pool: "" }, options);
  return promptOf([{ label: t("Impact.callDefense"), press }]);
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
