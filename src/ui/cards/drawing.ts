/** Draws cards, and draws them again in place, wherever they are on show, when what they depend on changes. */
import { type Card, cardById, isCard, parentOf } from "../../data/messages/cards.ts";
import { allLinkedTo } from "../../data/messages/links.ts";
import { diceAreAnimated, diceLanded, waitForDice } from "../../platform/dice.ts";
import { closestTo, isRepeatClick } from "../../platform/html.ts";
import { attempt } from "../../platform/notices.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { followThread } from "../windows/keyboard-focus.ts";
import { pressEnded, watchPresses } from "../windows/presses.ts";
import { type DrawnAhead, takeDrawnAhead } from "./drawn-ahead.ts";
import { clearBox, forgetState, keepState, keyOf, restoreState } from "./kept-state.ts";
import { markupOf, OLD_AFTER, threadView } from "./thread-view.ts";
import { newestOf, threadOf } from "./threads.ts";
import type { Button } from "./view.ts";

/** How many of the latest messages follow changes to characters and pools. Older buttons check when pressed. */
const RECENT_MESSAGES = 30;

/** A card that is first drawn so soon after it arrives shows its dice landing. */
const JUST_ARRIVED_MS = 1000;

/** One showing of a message: in the log, in a notification, or popped out. */
class Drawing {
  #buttons: Button[] = [];
  #shows = "";
  #version = 0;
  #isBusy = false;

  constructor(
    private readonly cardId: string,
    private readonly message: HTMLElement,
    private readonly element: HTMLElement,
  ) {
    element.addEventListener("click", (event) => void this.#press(event));
    keepState(element, cardId);
    watchPresses(element);
  }

  get #isPoppedOut(): boolean {
    return this.element.closest(".chat-popout") !== null;
  }

  async draw(): Promise<void> {
    const card = cardById(this.cardId);
    if (!card?.isContentVisible) return;
    const version = ++this.#version;
    const thread = threadOf(card);
    const isPoppedOut = this.#isPoppedOut;
    const wasInPage = this.element.isConnected;
    const isJoined = !isPoppedOut && newestOf(thread) !== card;

    // A newer message shows this one. Until it is in the log, a module that asks for it is given its own step.
    const drawn =
      isJoined && wasInPage
        ? undefined
        : await threadView(isJoined ? [card] : thread, card, isPoppedOut || isJoined ? 0 : cardsAfter(card));
    const shows = JSON.stringify(drawn?.view ?? {});
    const html = shows !== this.#shows && (drawn ? await markupOf(drawn.view) : "");
    await pressEnded(this.element);
    // A first drawing is never given up for a later one, since the log is waiting to show it.
    if (version !== this.#version && this.#shows) return;
    const isFirst = !this.#shows;
    this.#buttons = drawn?.buttons ?? [];
    this.#shows = shows;
    if (html !== false) this.#replace(html);
    this.message.classList.toggle("gw-joined", isJoined);
    // A message is first drawn outside the page, before it is known where it will be shown.
    if (isFirst || wasInPage !== this.element.isConnected)
      setTimeout(() => void ((isJoined || this.#isPoppedOut) && attempt(() => this.draw())));
    if (isFirst) this.#showLanding();
  }

  /** The drawing that follows gives the buttons the stored card to act on, and mends whatever has changed meanwhile. */
  adopt({ shows, holder }: DrawnAhead): void {
    this.#shows = shows;
    this.element.replaceChildren(...holder.children);
    this.#showLanding();
    setTimeout(() => void attempt(() => this.draw()));
  }

  #showLanding(): void {
    if (arrival.id === this.cardId && Date.now() - arrival.time < JUST_ARRIVED_MS)
      requestAnimationFrame(() => this.element.querySelector(".gw-card")?.classList.add("gw-landing"));
  }

  /** Keeps the keyboard's place in the card, and follows the card if it has moved on to a newer message. */
  #replace(html: string): void {
    const { element } = this;
    const page = element.ownerDocument;
    const focused = element.querySelector<HTMLElement>(":focus");
    const [focusedKey, threadId] = [
      focused && keyOf(focused),
      focused?.closest<HTMLElement>(".gw-thread")?.dataset.thread,
    ];

    // A card that grows would otherwise push the log off its end, and new cards would arrive out of sight.
    const log = element.closest(".chat-scroll");
    const wasAtEnd = log && log.scrollHeight - log.scrollTop - log.clientHeight < 2;

    element.innerHTML = html;
    restoreState(element, this.cardId);
    if (wasAtEnd) log.scrollTop = log.scrollHeight;
    if (!threadId) return;
    [...element.querySelectorAll("input")].find((box) => keyOf(box) === focusedKey)?.focus({ preventScroll: true });
    followThread(page, threadId);
  }

  async #press(event: MouseEvent): Promise<void> {
    const target = closestTo(event, "[data-press]");
    const button = target && this.#buttons[Number(target.dataset.press)];
    const isTick = button?.isTicked !== undefined;
    if (!button || (!isTick && (this.#isBusy || isRepeatClick(event)))) return;
    const box = target.closest(".gw-row")?.querySelector<HTMLInputElement>("[type=text]");
    this.#isBusy = true;
    this.element.ariaBusy = "true";
    const isDone = await attempt(() => button.press(box?.value.trim() ?? "", event));
    if (isDone && box) clearBox(box);
    if (isTick) await attempt(() => this.draw());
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
  const drawing = new Drawing(card.id, message, content);
  drawings.set(card.id, [...(drawings.get(card.id) ?? []).filter((old) => old.deref()), new WeakRef(drawing)]);
  const ahead = takeDrawnAhead(card.id);
  if (ahead && allLinkedTo(card).length === 0) drawing.adopt(ahead);
  else await drawing.draw();
}

function redraw(id: string): void {
  for (const drawing of drawings.get(id) ?? []) void attempt(() => diceLanded().then(() => drawing.deref()?.draw()));
}

/** A card's state comes from the cards linked to it, and a quarrel's from the assists on its sides. */
function redrawAround(message: unknown): void {
  const related = new Set(isCard(message) ? allLinkedTo(message) : []);
  for (let card = isCard(message) ? parentOf(message) : undefined; card && !related.has(card); card = parentOf(card))
    related.add(card);
  for (const card of new Set([...related].flatMap(threadOf))) if (card !== message) redraw(card.id);
  redrawRecent();
}

let recentIds: string[] | undefined;
let arrival = { id: "", time: 0 };

/** The log is drawn before the game is ready, so it is read on first use. */
const recent = (): string[] => (recentIds ??= game.messages.contents.slice(-RECENT_MESSAGES).map(({ id }) => id));

const redrawRecent = foundry.utils.debounce(() => recent().forEach(redraw), 50);

/** How many cards this user sees below one, counted only as far as it matters. */
function cardsAfter({ id }: Card): number {
  const place = recent().indexOf(id);
  if (place < 0) return id === game.messages.contents.at(-1)?.id ? 0 : OLD_AFTER;
  let count = 0;
  for (const later of recent().slice(place + 1)) {
    const card = cardById(later);
    if (card?.isContentVisible && newestOf(threadOf(card)) === card && ++count === OLD_AFTER) break;
  }
  return count;
}

export function keepCardsCurrent(): void {
  Hooks.on("createChatMessage", (message) => {
    const id = message.id ?? "";
    arrival = { id, time: Date.now() };
    recentIds = [...recent().filter((other) => other !== id), id].slice(-RECENT_MESSAGES);
    if (diceAreAnimated() && message.rolls.length > 0) waitForDice(id);
    redrawAround(message);
  });
  Hooks.on("updateChatMessage", (message) => redrawAround(message));
  // A user's flags change with every job, and no card shows them.
  Hooks.on("updateUser", (_, changes) => {
    if ("role" in changes || "character" in changes) redrawRecent();
  });
  Hooks.on("deleteChatMessage", (message) => {
    drawings.delete(message.id ?? "");
    forgetState(message.id ?? "");
    redrawAround(message);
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
