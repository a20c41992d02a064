/** The part of the window that holds the paper, and what the mouse, a finger and the keyboard do there. */
import { attempt } from "../../../platform/notices.ts";
import { KeyedQueue } from "../../../platform/queue.ts";
import { refuse } from "../../../rules/refusal.ts";
import { eraseMark, undoLastChange } from "../operations/drawing.ts";
import { hold } from "../operations/inner-maps.ts";
import { distance, shifted } from "../rules/geometry.ts";
import { type Spot, spotOf } from "../rules/marks.ts";
import { FIRST_SHEET, markAt } from "../rules/paper.ts";
import { describeMark, routeTo } from "./describing.ts";
import { type Desk, deskOf, type Grip } from "./desk.ts";
import { sheetAround } from "./ink/frame.ts";
import { InkedPaper } from "./inked-paper.ts";
import { cursorAt, outlineOf, routeOf } from "./overlay.ts";
import type { MapSheet } from "./sheet.ts";
import { pictureOf } from "./showing.ts";
import { Viewport } from "./viewport.ts";

/** In pixels of the screen. */
const [REACH, STILL, STROKE_GAP] = [11, 5, 32];
/** On the paper. */
const KEY_STEP = 20;
const ZOOM_STEP = 1.4;

const ARROWS: Record<string, Spot> = {
  ArrowLeft: [-KEY_STEP, 0],
  ArrowRight: [KEY_STEP, 0],
  ArrowUp: [0, -KEY_STEP],
  ArrowDown: [0, KEY_STEP],
};

interface Gesture {
  start: Spot;
  onScreen: Spot;
  isDrag: boolean;
  grip: Grip | undefined;
  /** With a line's tool in hand, the way that it has come. */
  stroke: Spot[] | undefined;
}

export class DrawingBoard {
  readonly viewport: Viewport;
  readonly #paper: InkedPaper;
  readonly #desk: Desk;
  readonly #keys = new KeyedQueue();
  #gesture: Gesture | undefined;
  #pointer: Spot = [FIRST_SHEET.width / 2, FIRST_SHEET.height / 2];
  #isOnKeys = false;

  constructor(
    private readonly sheet: MapSheet,
    private readonly element: HTMLElement,
  ) {
    // In a shadow root, or the page's style rules would be matched against every stroke whenever a panel is redrawn.
    const shadow = element.querySelector(".gw-map-ink")?.attachShadow({ mode: "open" }) ?? refuse("BadRequest");
    shadow.innerHTML = `<svg width="100%" height="100%" style="display: block; touch-action: none" text-rendering="geometricPrecision"><g pointer-events="none"></g></svg>`;
    const svg = shadow.querySelector("svg") ?? refuse("BadRequest");
    const stage = svg.querySelector("g") ?? refuse("BadRequest");
    this.#desk = deskOf(sheet);
    this.#paper = new InkedPaper(stage, sheet.id);
    this.viewport = new Viewport(svg, stage, () => Boolean(this.#gesture?.grip ?? this.#gesture?.stroke));
    svg.addEventListener("pointerdown", (event) => this.#down(event, svg));
    svg.addEventListener("pointermove", (event) => this.#move(event));
    svg.addEventListener("pointerup", (event) => void attempt(() => this.#up(event)).then(() => this.#pencil()));
    svg.addEventListener("pointercancel", () => (this.#gesture = undefined));
    element.addEventListener("keydown", (event) => this.#key(event));
    sheet.element.addEventListener("keydown", (event) => this.#leaveLabel(event));
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", (event) => void attempt(() => this.#drop(event)));
  }

  get #reach(): number {
    return this.viewport.onPaper(REACH);
  }

  show(): void {
    const { document: map, id } = this.sheet;
    const { marks, picked, tool } = this.#desk;
    const picture = pictureOf(map, marks, id);
    const route = picked && routeTo(map, picked, marks);
    this.viewport.holds(sheetAround(picture.frame.paper));
    this.#paper.show(picture);
    this.#paper.overlay("under", route ? routeOf(route) : "");
    this.element.classList.toggle("gw-has-tool", tool !== undefined);
    this.#pencil();
  }

  /** The keyboard's cursor goes there too. */
  goTo(spot: Spot): void {
    this.#pointer = spot;
    this.viewport.bringIntoView(spot);
  }

  #pencil(): void {
    const { picked, draft, lineTool } = this.#desk;
    const { grip, start, isDrag, stroke = [] } = this.#gesture ?? {};
    const [x, y] = this.#pointer;
    const dragged = grip &&
      start &&
      isDrag && { ...grip.mark, spots: this.#desk.spotsAfter(grip, [x - start[0], y - start[1]]) };
    const bends = [...draft, ...(isDrag ? stroke : [])];
    const drawn = lineTool &&
      bends.length > 0 && { kind: lineTool, size: "minor" as const, spots: [...bends, this.#pointer] };
    const outlined = [dragged, drawn, picked].find(Boolean);
    this.#paper.overlay(
      "over",
      (outlined ? outlineOf(outlined) : "") + (this.#isOnKeys ? cursorAt(this.#pointer) : ""),
    );
  }

  /** A second finger, or another button, pans and zooms. */
  #down(event: PointerEvent, svg: SVGSVGElement): void {
    this.#gesture = undefined;
    this.#isOnKeys = false;
    if (!event.isPrimary || event.button !== 0) return;
    const start = (this.#pointer = this.viewport.spotUnder(event));
    const [grip, stroke] = [this.#desk.gripAt(start, this.#reach), this.#desk.lineTool && [start]];
    this.#gesture = { start, onScreen: [event.clientX, event.clientY], isDrag: false, grip, stroke };
    this.element.focus({ preventScroll: true });
    svg.setPointerCapture(event.pointerId);
  }

  #move(event: PointerEvent): void {
    const gesture = this.#gesture;
    if (!event.isPrimary || !(gesture ?? this.#desk.draft[0])) return;
    const spot = (this.#pointer = this.viewport.spotUnder(event));
    if (gesture) gesture.isDrag ||= distance(gesture.onScreen, [event.clientX, event.clientY]) > STILL;
    const last = gesture?.stroke?.at(-1);
    if (last && distance(last, spot) > this.viewport.onPaper(STROKE_GAP)) gesture?.stroke?.push(spot);
    this.#pencil();
  }

  async #up(event: PointerEvent): Promise<unknown> {
    if (!this.#gesture) return;
    const { start, isDrag, grip, stroke } = this.#gesture;
    const end = this.viewport.spotUnder(event);
    this.#gesture = undefined;
    if (!isDrag) return this.#desk.press(start, this.#reach);
    if (grip) return this.#desk.move(grip, [end[0] - start[0], end[1] - start[1]], this.#reach);
    return stroke && this.#desk.sweep([...stroke.slice(0, Math.max(1, stroke.length - 1)), end], this.#reach);
  }

  #key(event: KeyboardEvent): void {
    const action = this.#actionOf(event);
    if (!action) return;
    // Foundry has uses of its own for most of these keys.
    event.preventDefault();
    event.stopPropagation();
    this.#isOnKeys = true;
    void attempt(() => this.#keys.run("", () => Promise.resolve(action()))).then(() => this.#pencil());
  }

  /** Enter in a label hands the keyboard back to the paper, unless the user is working from the list. */
  #leaveLabel(event: KeyboardEvent): void {
    const isInLabel = event.target === this.sheet.element.querySelector('[data-field="label"]');
    if (!isInLabel || event.key !== "Enter" || event.isComposing || this.#desk.showsList) return;
    event.preventDefault();
    this.element.focus({ preventScroll: true });
  }

  #actionOf({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): (() => unknown) | undefined {
    const undo = () => this.sheet.isEditable && undoLastChange(this.sheet.document);
    if (ctrlKey || metaKey || altKey) return key === "z" && !altKey ? undo : undefined;
    const [desk, arrow] = [this.#desk, ARROWS[key]];
    if (arrow) return () => (shiftKey ? this.#nudge(arrow) : this.#stepTo(shifted(this.#pointer, arrow)));
    const actions: Record<string, (() => unknown) | undefined> = {
      Enter: () => desk.press(this.#pointer, KEY_STEP * 0.75),
      Escape: (desk.tool ?? desk.picked) && (() => desk.take(undefined)),
      Delete: () => desk.picked && eraseMark(this.sheet.document, desk.pickedId),
      PageDown: () => this.#stepThroughMarks(1),
      PageUp: () => this.#stepThroughMarks(-1),
      "+": () => this.viewport.zoomBy(ZOOM_STEP),
      "-": () => this.viewport.zoomBy(1 / ZOOM_STEP),
      "0": () => this.viewport.fit(),
    };
    return actions[{ " ": "Enter", "=": "+", Backspace: "Delete" }[key] ?? key];
  }

  /** Says what is there, for a screen reader. */
  #stepTo(spot: Spot): void {
    this.goTo(spot);
    const mark = markAt(this.#desk.marks, spot, KEY_STEP * 0.75);
    const status = this.element.querySelector("[role=status]");
    const words = mark ? describeMark(this.sheet.document, mark, this.#desk.marks) : undefined;
    if (status) status.textContent = words ? `${words.name}. ${words.summary}` : "";
  }

  #stepThroughMarks(by: number): void {
    const places = this.#desk.marks.map(({ spots }) => spots[Math.floor(spots.length / 2)] ?? spotOf({ spots }));
    const distinct = places.filter((place, at) => places.findIndex((other) => distance(other, place) === 0) === at);
    const here = distinct.findIndex((place) => distance(place, this.#pointer) === 0);
    const next = distinct.at((here < 0 ? Math.min(0, by) : here + by) % distinct.length);
    if (next) this.#stepTo(next);
  }

  /** Moves the picked mark, or the bend of it that the cursor is on. */
  async #nudge(by: Spot): Promise<void> {
    const { picked } = this.#desk;
    if (!picked) return;
    const grip = this.#desk.gripAt(this.#pointer, KEY_STEP / 2);
    await this.#desk.move(grip?.mark === picked ? grip : { mark: picked }, by);
    this.goTo(shifted(this.#pointer, by));
  }

  async #drop(event: DragEvent): Promise<void> {
    event.preventDefault();
    event.stopPropagation();
    const { uuid } = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as { uuid?: unknown };
    if (typeof uuid !== "string") return;
    const mark = markAt(this.#desk.marks, this.viewport.spotUnder(event), this.#reach * 2) ?? refuse("NotOnAMark");
    await hold(this.sheet.document, mark, uuid);
    await this.#desk.pick(mark.id);
  }
}

const boards = new WeakMap<HTMLElement, DrawingBoard>();

/** A sheet that is closed and opened again has a new element, and so a new board. */
export function boardOf(sheet: MapSheet): DrawingBoard | undefined {
  const element = sheet.parts.paper?.isConnected ? sheet.parts.paper.querySelector<HTMLElement>(".gw-map-paper") : null;
  if (!element) return undefined;
  const board = boards.get(element) ?? new DrawingBoard(sheet, element);
  boards.set(element, board);
  return board;
}
