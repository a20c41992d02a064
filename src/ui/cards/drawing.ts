/** Draws cards, and draws them again in place, wherever they are on show, when what they depend on changes. */
import { type Card, cardById, isCard, parentOf } from "../../data/messages/cards.ts";
import { allLinkedTo, isPart } from "../../data/messages/links.ts";
import { diceAreAnimated, diceToLand } from "../../platform/dice.ts";
import { closestTo, isRepeatClick, renderTemplate } from "../../platform/html.ts";
import { attempt } from "../../platform/notices.ts";
import { SYSTEM_ID, templatePath } from "../../platform/system.ts";
import { pressEnded, watchPresses } from "../windows/presses.ts";
import { viewOf } from "./card-view.ts";
import type { Button } from "./view.ts";

/** How many of the latest messages follow changes to characters and pools. Older buttons check when pressed. */
const RECENT_MESSAGES = 30;

/** One showing of a card: in the log, in a notification, or popped out. */
class Drawing {
  #buttons: Button[] = [];
  #shows = "";
  #version = 0;
  #isBusy = false;

  constructor(
    private readonly cardId: string,
    private readonly element: HTMLElement,
  ) {
    element.addEventListener("click", (event) => void this.#press(event));
    watchPresses(element);
  }

  async draw(): Promise<void> {
    const card = cardById(this.cardId);
    if (!card?.isContentVisible) return;
    const version = ++this.#version;
    const view = await viewOf(card);
    const buttons = [
      ...(view.prompts ?? []).flatMap(({ rows }) => rows.flatMap((row) => row.buttons)),
      ...(view.tools ?? []),
    ];
    buttons.forEach((button, index) => Object.assign(button, { index }));
    const shows = JSON.stringify(view);
    const html = shows !== this.#shows && (await renderTemplate(templatePath("cards/card"), view));
    await pressEnded(this.element);
    // A first drawing is never given up for a later one, since the log is waiting to show it.
    if (version !== this.#version && this.#shows) return;
    this.#buttons = buttons;
    this.#shows = shows;
    if (html) this.#replace(html);
  }

  /** Keeps what was typed, what was unfolded, and the keyboard's place in the card. */
  #replace(html: string): void {
    const { element } = this;
    const boxes = (): HTMLInputElement[] => [...element.querySelectorAll("input")];
    const keyOf = (box: HTMLElement): string => box.closest("details")?.querySelector("summary")?.textContent ?? "";
    const typed = new Map(boxes().map((box) => [keyOf(box), box.value]));
    const unfolded = [...element.querySelectorAll<HTMLElement>("details[open]")].map(keyOf);
    const focused = element.contains(element.ownerDocument.activeElement) ? element.ownerDocument.activeElement : null;
    const focusedBox = boxes()
      .filter((box) => box === focused)
      .map(keyOf)[0];

    // A card that grows would otherwise push the log off its end, and new cards would arrive out of sight.
    const log = element.closest(".chat-scroll");
    const wasAtEnd = log && log.scrollHeight - log.scrollTop - log.clientHeight < 2;

    element.innerHTML = html;
    for (const box of boxes()) box.value = typed.get(keyOf(box)) ?? "";
    for (const section of element.querySelectorAll("details")) section.open ||= unfolded.includes(keyOf(section));
    if (wasAtEnd) log.scrollTop = log.scrollHeight;
    if (focused)
      (boxes().find((box) => keyOf(box) === focusedBox) ?? element.querySelector<HTMLElement>(".gw-card"))?.focus({
        preventScroll: true,
      });
  }

  async #press(event: MouseEvent): Promise<void> {
    const target = closestTo(event, "[data-press]");
    const button = target && this.#buttons[Number(target.dataset.press)];
    if (!button || this.#isBusy || isRepeatClick(event)) return;
    const text = target.closest(".gw-row")?.querySelector("input")?.value.trim() ?? "";
    this.#isBusy = true;
    this.element.ariaBusy = "true";
    await attempt(() => button.press(text, event));
    this.#isBusy = false;
    this.element.ariaBusy = null;
  }
}

/** Held weakly: an element's click listener keeps its drawing alive for just as long as the element is. */
const drawings = new Map<string, WeakRef<Drawing>[]>();

export async function drawCard(card: Card, message: HTMLElement): Promise<void> {
  const content = message.querySelector<HTMLElement>(".message-content");
  if (!content) return;
  message.classList.add(SYSTEM_ID, "gw-message");
  const drawing = new Drawing(card.id, content);
  drawings.set(card.id, [...(drawings.get(card.id) ?? []).filter((old) => old.deref()), new WeakRef(drawing)]);
  await drawing.draw();
}

/** No card gives away the result of dice that Dice So Nice is still showing. */
let diceInTheAir: Promise<unknown> = Promise.resolve();

export const diceLanded = (): Promise<unknown> => diceInTheAir;

function waitForDice(id: string): void {
  diceInTheAir = Promise.all([diceInTheAir, diceToLand(id)]).then(() => undefined);
}

function redraw(id: string): void {
  for (const drawing of drawings.get(id) ?? []) void attempt(() => diceInTheAir.then(() => drawing.deref()?.draw()));
}

/** A card's state comes from the cards linked to it, and a quarrel's from the assists on its sides. */
function redrawAncestors(message: unknown): void {
  const seen = new Set<Card>();
  for (let card = isCard(message) ? parentOf(message) : undefined; card && !seen.has(card); card = parentOf(card)) {
    seen.add(card);
    redraw(card.id);
  }
  redrawRecent();
}

const recentIds = new Set<string>();

const redrawRecent = foundry.utils.debounce(() => recentIds.forEach(redraw), 50);

function noteRecent(id: string): void {
  recentIds.add(id);
  const [oldest = ""] = recentIds;
  if (recentIds.size > RECENT_MESSAGES) recentIds.delete(oldest);
}

export function keepCardsCurrent(): void {
  Hooks.once("ready", () => game.messages.contents.slice(-RECENT_MESSAGES).forEach(({ id }) => noteRecent(id)));
  Hooks.on("createChatMessage", (message) => {
    noteRecent(message.id ?? "");
    if (diceAreAnimated() && message.rolls.length > 0) waitForDice(message.id ?? "");
    redrawAncestors(message);
  });
  Hooks.on("updateChatMessage", (message) => {
    for (const part of isCard(message) ? allLinkedTo(message).filter(isPart) : []) redraw(part.id);
    redrawAncestors(message);
  });
  // A user's flags change with every job, and no card shows them.
  Hooks.on("updateUser", (_, changes) => {
    if ("role" in changes || "character" in changes) redrawRecent();
  });
  Hooks.on("deleteChatMessage", (message) => {
    drawings.delete(message.id ?? "");
    redrawAncestors(message);
  });
  for (const hook of [
    "updateActor",
    "updateToken",
    "updateScene",
    "deleteActor",
    "createItem",
    "updateItem",
    "deleteItem",
    "userConnected",
    "grimwild-community.settingChanged",
  ] as const) {
    Hooks.on(hook, () => redrawRecent());
  }
}
