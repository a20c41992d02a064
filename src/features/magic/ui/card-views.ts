import type { Card } from "../../../data/messages/cards.ts";
import { t } from "../../../platform/i18n.ts";
import { type Draw, pickedWords } from "../../../rules/crucible.ts";
import { type Button, type CardView, promptOf, type Row } from "../../../ui/cards/view.ts";
import { showSheet } from "../../../ui/windows/show-sheet.ts";
import { invocationOf, readersCopy } from "../data/cards.ts";
import { ritualOf } from "../data/ritual.ts";
import { pickWord, rerollWord } from "../operations/crucibles.ts";
import { secureAnchors, startInvocation } from "../operations/rituals.ts";

export function crucibleView(card: Card<"crucible">): CardView {
  const { name, draws } = (readersCopy(card) ?? card).system;
  const picked = pickedWords(draws);
  const rowOf = ({ label, words, picked: kept }: Draw, at: number): Row => ({
    label: draws.length > 1 ? label : "",
    buttons: [
      ...words.map(({ text }, word) => ({
        label: text,
        fullLabel: word === kept ? t("Crucible.kept", { word: text }) : text,
        tooltip: t(word === kept ? "Crucible.leaveOut" : "Crucible.keep"),
        isSuggested: word === kept,
        press: () => pickWord(card, at, word),
      })),
      {
        label: t("Crucible.reroll"),
        icon: "fa-dice",
        press: () => rerollWord(card, at),
      },
    ],
  });
  return {
    title: name,
    headline: draws.length > 1 ? picked.map(({ text }) => text).join(" · ") : "",
    lines: picked.map(({ detail }) => detail).filter(Boolean),
    prompts: [{ rows: draws.map(rowOf) }],
  };
}

export function ritualView(card: Card<"ritual">): CardView {
  const { source, dice } = card.system;
  const invocation = invocationOf(card);
  const anchors = invocation
    ? ritualOf(invocation).anchors
    : card.system.anchors.map((text) => ({ id: "", text, secured: false }));
  const ticks = anchors
    .filter(({ secured }) => !secured)
    .map(({ id, text }) => ({
      label: t("Ritual.secure", { anchor: text }),
      tooltip: t("Term.anchor"),
      press: () => invocation && secureAnchors(invocation, { [id]: true }),
    }));
  const buttons: Button[] = invocation?.isOwner ? ticks : [];
  if (invocation)
    buttons.push({ label: t("Ritual.open"), tooltip: t("Term.invocation"), press: () => showSheet(invocation) });
  else if (game.user.isGM)
    buttons.push({
      label: t("Ritual.start"),
      tooltip: t("Term.invocation"),
      isSuggested: true,
      press: () => startInvocation(card),
    });
  return {
    title: t("Ritual.name"),
    roster: anchors.map(({ text, secured }) => ({
      name: text,
      status: t(secured ? "Ritual.secured" : "Ritual.missing"),
      icon: secured ? "fa-check" : "fa-anchor",
    })),
    lines: [
      t("Ritual.sourceIs", { source }),
      invocation ? t("Ritual.left", { dice: invocation.system.pool.value }) : t("Ritual.waiting", { dice }),
      ...(ticks.length > 0 ? [t("Ritual.missingHint")] : []),
    ],
    prompts: promptOf(buttons),
  };
}
