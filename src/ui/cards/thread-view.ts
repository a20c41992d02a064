/** Lays out the steps of one action as a single card, and works out the line that it folds to. */
import { type CharacterActor, characterAt } from "../../data/actors/character.ts";
import { hueOf } from "../../data/items/path.ts";
import { type Card, effectsKnownOn, isCard } from "../../data/messages/cards.ts";
import { sceneOpening } from "../../data/messages/links.ts";
import { answersTo } from "../../data/messages/results.ts";
import { renderTemplate } from "../../platform/html.ts";
import { t } from "../../platform/i18n.ts";
import { SYSTEM_ID, templatePath } from "../../platform/system.ts";
import { describeEvent } from "../wording.ts";
import { viewOf } from "./card-view.ts";
import { controlsIn, fitControls } from "./few-controls.ts";
import { takenLines } from "./roll-view.ts";
import { isSharedAction, newestOf } from "./threads.ts";
import type { Button, Prompt } from "./view.ts";

const MARK = `systems/${SYSTEM_ID}/art/mark.svg`;

/** A card with this many newer ones folds even if it has buttons left. */
export const OLD_AFTER = 3;
const MOST_CONTROLS = 8;
const GIST_LINES = 2;

type Step = Awaited<ReturnType<typeof stepOf>>;

const isFoesMove = (card: Card): boolean => isCard(card, "note") && card.system.topic === "move";

/** A call to one character is theirs, and a foe's move is not its victim's. */
function whoActs(card: Card): CharacterActor | undefined {
  if (isFoesMove(card)) return undefined;
  const asked = isCard(card, "call") && card.system.targets.length === 1 ? card.system.targets[0]?.uuid : undefined;
  return characterAt(asked ?? card.system.actor);
}

/** A pool that has run out matters more than whatever else a step did. */
const endingOn = (card: Card): string | undefined =>
  effectsKnownOn(card).flatMap(({ name, events }) =>
    events.filter(({ type }) => type === "poolEmptied").map((event) => describeEvent(event, name)),
  )[0];

async function stepOf(card: Card) {
  const view = await viewOf(card);
  const actor = whoActs(card);
  return {
    ...view,
    id: card.id,
    speaker: card.alias,
    isFoes: isFoesMove(card),
    ending: endingOn(card),
    hue: hueOf(actor),
    portrait: actor?.img,
    lines: view.lines ?? [],
    prompts: view.prompts ?? [],
    tools: view.tools ?? [],
  };
}

/** The roll says all that its call did, and shows its helpers' dice. */
function isToldByRoll(card: Card, { prompts, lines, undone }: Step): boolean {
  if (prompts.length > 0 || undone) return false;
  if (isCard(card, "call")) return !isSharedAction(card) && answersTo(card).length > 0;
  return isCard(card, "assist") && lines.length === 0;
}

const waits = ({ isWaiting, prompts }: Step): boolean =>
  isWaiting ??
  prompts.some(
    ({ waitsAs, isFolded, rows }) =>
      Boolean(waitsAs) || (!isFolded && rows.some(({ buttons }) => buttons.some(({ isSuggested }) => isSuggested))),
  );

function inBrief({ title, speaker, isFoes, label, headline, lines, dice, outcome, ending }: Step): string {
  if (ending) return ending;
  if (label) return t("Talents.pair", { first: isFoes ? speaker : title, second: label });
  const result = outcome?.word ?? (dice && headline);
  return result ? t("Talents.pair", { first: title, second: result }) : (lines.at(-1) ?? title);
}

function gistOf([lead, ...later]: [Step, ...Step[]], isWaiting: boolean) {
  const followed = later.filter(({ undone }) => !undone).map(inBrief);
  const own = lead.outcome || lead.headline ? [] : lead.lines;
  return {
    speaker: lead.speaker,
    hue: lead.hue,
    picture: lead.portrait ?? lead.picture ?? MARK,
    what: lead.label ? lead.label : lead.title,
    outcome: lead.undone ? undefined : lead.outcome,
    result: lead.undone?.label ?? (lead.outcome ? undefined : lead.headline),
    lines: [...own, ...followed].slice(-GIST_LINES),
    isWaiting,
  };
}

/** A prompt that is folded as a whole has no second fold within it. */
function laidOut(prompt: Prompt): object {
  const further = prompt.isFolded ? [] : prompt.rows.filter(({ isFolded }) => isFolded);
  return { ...prompt, rows: prompt.rows.filter((row) => !further.includes(row)), further };
}

/** `own` is the message that shows the card, and `newer` counts the cards below it. */
export async function threadView(
  thread: Card[],
  own: Card,
  newer: number,
): Promise<{ view: object; buttons: Button[] }> {
  const newest = newestOf(thread);
  const all = await Promise.all(thread.map(async (card) => ({ card, step: await stepOf(card) })));
  const quiet = all.filter(({ card, step }) => card !== newest && isToldByRoll(card, step)).map(({ step }) => step);
  const told = all.filter(({ step }) => !quiet.includes(step));
  const first = (quiet[0]?.id === thread[0]?.id ? told.find(({ card }) => isCard(card, "roll")) : undefined) ?? told[0];
  const lead = first?.step ?? (await stepOf(own));
  const shown: [Step, ...Step[]] = [lead, ...told.map(({ step }) => step).filter((step) => step !== lead)];
  const steps = [...quiet, ...shown];

  const isWaiting = shown.some(waits) && newest.timestamp >= (sceneOpening()?.timestamp ?? 0);
  const isSettled = !isWaiting && shown.every(({ prompts, prose }) => prompts.length === 0 && !prose);
  const folds = newer >= (isSettled ? 1 : OLD_AFTER);

  const prompts = shown.flatMap((step) => step.prompts);
  const room = MOST_CONTROLS - Number(folds) - 1;
  fitControls(prompts, room);
  const atHand = (shown.at(-1)?.tools ?? [])
    .filter(({ isAtHand }) => isAtHand)
    .slice(0, Math.max(0, room - controlsIn(prompts)));
  const tools = steps.flatMap((step) => step.tools);
  const buttons = [...prompts.flatMap(({ rows }) => rows.flatMap((row) => row.buttons)), ...tools];
  buttons.forEach((button, index) => {
    const at = button.subject ? button.label.lastIndexOf(button.subject) : -1;
    const around =
      at < 0
        ? undefined
        : { before: button.label.slice(0, at), after: button.label.slice(at + (button.subject ?? "").length) };
    Object.assign(button, { index, around, isRare: tools.includes(button) && !atHand.includes(button) });
  });

  // An offer that has a step of its own is not told again by the roll that it changed.
  const retold = thread.flatMap((card) => (isCard(card, "offer") ? takenLines(card.system.amendment.taken ?? []) : []));
  const view = {
    id: thread[0]?.id,
    gist: folds && gistOf(shown, isWaiting),
    hasMore: tools.length > atHand.length,
    steps: steps.map((step) => ({
      ...step,
      isOwn: step.id === own.id,
      lines: step.lines.filter((line) => !retold.includes(line)),
      isLead: step === lead,
      isQuiet: quiet.includes(step),
      // The GM's name, or the leader's, would only repeat.
      namesSpeaker:
        step === lead || (step.speaker !== lead.speaker && !game.users.some(({ name }) => name === step.speaker)),
      picture: step === lead ? (step.portrait ?? step.picture ?? MARK) : (step.picture ?? step.portrait ?? MARK),
      badge: step === lead && step.portrait && step.picture,
      prompts: step.prompts.map(laidOut),
    })),
  };
  return { view, buttons };
}

export const markupOf = (view: object): Promise<string> => renderTemplate(templatePath("cards/card"), view);
