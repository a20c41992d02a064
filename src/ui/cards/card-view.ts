import { characterAt, myCharacters } from "../../data/actors/character.ts";
import { houseRules } from "../../data/house-rules.ts";
import { type Card, type CardType, effectsKnownOn, isCard } from "../../data/messages/cards.ts";
import { howUndone, isUndone, UNDO_SLOT } from "../../data/messages/links.ts";
import { protectedBy } from "../../data/messages/protecting.ts";
import { amendedBy } from "../../data/messages/results.ts";
import { featureCard, features } from "../../feature.ts";
import { tangle } from "../../operations/characters/spark-and-story.ts";
import { type DueKind, duesOf, payDues } from "../../operations/rolls/dues.ts";
import { rollDuesOf } from "../../operations/rolls/roll-dues.ts";
import { isOpen } from "../../operations/rolls/standing.ts";
import { mayUndo, undo } from "../../operations/undo.ts";
import { listOf, t } from "../../platform/i18n.ts";
import { edition } from "../../platform/settings.ts";
import type { GameEvent } from "../../rules/events.ts";
import { describeTogether } from "../wording.ts";
import { callView } from "./call-view.ts";
import { campaignOn, movesOn } from "./gm-prompts.ts";
import { noteView, undoView } from "./note-view.ts";
import { offerView } from "./offer-view.ts";
import { poolView } from "./pool-view.ts";
import { aftermathPrompts } from "./prompts/aftermath.ts";
import { offerPrompts } from "./prompts/offers.ts";
import { assistView, rollView } from "./roll-view.ts";
import { type Button, type CardView, type Prompt, promptOf } from "./view.ts";

const CORE_VIEWS: { [Type in CardType]?: (card: Card<Type>) => CardView | Promise<CardView> } = {
  roll: rollView,
  assist: assistView,
  call: callView,
  offer: offerView,
  pool: poolView,
  note: (card) => (card.system.slot === UNDO_SLOT ? undoView(card) : noteView(card)),
};

async function ownView(card: Card): Promise<CardView> {
  if (isCard(card, "roll") && (edition().hasProtecting || protectedBy(card)))
    return (await import("./prompts/protecting.ts")).withProtecting(card, await rollView(card));
  const view = CORE_VIEWS[card.type] as ((card: Card) => CardView | Promise<CardView>) | undefined;
  return view?.(card) ?? (await featureCard(card.type)?.view(card)) ?? { title: "" };
}

/** A card's own view, with what every card has: what it changed, what is still due, and its undo. */
export async function viewOf(card: Card): Promise<CardView & { undone?: { label: string; isWhole: boolean } }> {
  const own = { label: card.system.label, ...(await ownView(card)) };
  const lines = [...(own.lines ?? []), ...effectLines(card), ...(own.closingLines ?? [])];
  if (isUndone(card)) {
    const isWhole = howUndone(card) === "wholly";
    return {
      ...own,
      lines,
      prompts: [],
      tools: [],
      undone: { label: t(isWhole ? "Undo.done" : "Undo.partly"), isWhole },
    };
  }

  const undoTool = { label: t("Undo.name"), icon: "fa-rotate-left", isAtHand: true, press: () => undo(card) };
  return {
    ...own,
    lines,
    prompts: await withFeaturesPrompts(card, [
      ...duesPrompt(card),
      ...offerPrompts(card).map((prompt) => ({ ...prompt, waitsAs: offerWaitsAs(card, prompt) })),
      ...aftermathPrompts(card),
      ...(await movesOn(card)),
      ...(own.prompts ?? []),
      ...(await campaignOn(card)),
    ]),
    tools: [...(own.tools ?? []), ...tangleTool(card), ...(mayUndo(card) ? [undoTool] : [])],
  };
}

async function withFeaturesPrompts(card: Card, core: Prompt[]): Promise<Prompt[]> {
  const added = (await Promise.all(features.map(async (feature) => feature.prompts?.(card) ?? []))).flat();
  const merged = core.flatMap((prompt) => {
    const rivals = added.filter(({ slot }) => slot !== undefined && slot === prompt.slot);
    return rivals.length > 0 ? [...rivals, { ...prompt, isFolded: true, waitsAs: undefined }] : prompt;
  });
  return [...new Set([...merged, ...added])];
}

/** An offer on what has just befallen a player's own character is worth their eye. One on an ally's roll is only there. */
function offerWaitsAs(card: Card, { rows }: Prompt): string | undefined {
  const subjects = [card.system.actor, ...Object.values(card.system.effects).map(({ address }) => address)];
  const isOwn = myCharacters().some(({ uuid }) => subjects.includes(uuid));
  const isPassed = isCard(card, "roll") && !isOpen(card, { toHelp: false });
  return isOwn && !isPassed ? listOf(rows.flatMap(({ label }) => label ?? [])) : undefined;
}

/** A pool's card shows its own throw, and an offer's its own offer, in other ways. A roll tells its helpers' talents. */
function isShownAlready(card: Card, event: GameEvent): boolean {
  if (isCard(card, "offer") || isCard(amendedBy(card), "roll")) return event.type === "offerTaken";
  return (
    isCard(card, "pool") &&
    event.type === "poolThrown" &&
    event.from === card.system.faces.length + card.system.dropFirst
  );
}

function effectLines(card: Card): string[] {
  const lines = describeTogether(
    effectsKnownOn(card).flatMap(({ name, events }) =>
      events.filter((event) => !isShownAlready(card, event)).map((event) => ({ name, event })),
    ),
  );
  // Several stored values may make one fact.
  return card.system.slot === UNDO_SLOT ? [...new Set(lines)] : lines;
}

/** A player can make their own trouble worse, for spark, on the card that brought it. */
function tangleTool(card: Card): Button[] {
  const isImpact = isCard(card, "note") && card.system.slot.startsWith("impact");
  const struck = isImpact ? Object.values(card.system.effects).map(({ address }) => address) : [];
  const actor = [card.system.actor, ...struck].map(characterAt).find((each) => each?.isOwner);
  if (
    !actor ||
    actor.system.isSide ||
    (game.user.isGM && !(houseRules().isSolo && myCharacters().includes(actor))) ||
    !(isImpact || isCard(card, "roll"))
  )
    return [];
  return [{ label: t("Note.tangle.title"), icon: "fa-bolt", isAtHand: true, press: () => tangle(actor) }];
}

function duesPrompt(card: Card): Prompt[] {
  if (!game.user.isGM && !card.isAuthor && !characterAt(card.system.actor)?.isOwner) return [];
  const labelOf = (due: DueKind): string =>
    t(
      due === "disaster" && isCard(card, "roll") && rollDuesOf(card).disaster === "return"
        ? "Due.return"
        : `Due.${due}`,
    );
  return promptOf(
    duesOf(card).map((due) => ({ label: labelOf(due), isSuggested: true, press: () => payDues(card, [due]) })),
  );
}
