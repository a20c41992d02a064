import { closest, element, icon, iconButton } from "../dom.ts";
import { localize } from "../host.ts";
import type { ApplicationV2 } from "./application.ts";
import type { HeaderControl, Options, Position } from "./options.ts";

export interface WindowParts {
  header?: HTMLElement;
  title?: HTMLElement;
  icon?: HTMLElement;
  close?: HTMLElement;
  controls?: HTMLElement;
  controlsDropdown?: HTMLElement;
  content?: HTMLElement;
  resize?: HTMLElement;
}

/** Fills an application's outer element with a header, a place for its content and a handle to resize it. */
export function buildFrame(frame: HTMLElement, options: Options["window"]): WindowParts {
  const parts = {
    icon: icon("window-icon hidden"),
    title: element("h1", { class: "window-title", id: `${frame.id}-window-title` }),
    controls: iconButton("toggleControls", "More controls", "fa-solid fa-ellipsis-vertical", "header-control"),
    close: iconButton("close", "Close window", "fa-solid fa-xmark", "header-control"),
    controlsDropdown: element("menu", { class: "controls-dropdown" }),
    content: document.createElement(options.contentTag),
    resize: options.resizable ? element("div", { class: "window-resize-handle" }) : undefined,
  };
  const header = element(
    "header",
    { class: "window-header", role: "none" },
    parts.icon,
    parts.title,
    parts.controls,
    parts.close,
  );
  parts.content.classList.add("window-content", ...options.contentClasses);
  frame.setAttribute("aria-labelledby", parts.title.id);
  if (frame.localName === "div") frame.role = "dialog";
  frame.append(header, parts.controlsDropdown, parts.content, ...(parts.resize ? [parts.resize] : []));
  return { ...parts, header };
}

export function buildHeaderControl({ action, label, icon: classes, onClick }: HeaderControl): HTMLLIElement {
  const control = element("button", { type: "button", class: "control" }, classes && icon(classes), localize(label));
  if (onClick) control.addEventListener("click", onClick);
  return element("li", { class: "header-control", "data-action": action }, control);
}

function onDrag(
  handle: HTMLElement,
  app: ApplicationV2,
  move: (from: DOMRect, x: number, y: number) => Position,
): void {
  handle.addEventListener("pointerdown", (start) => {
    if (start.button !== 0 || closest(start, "button, a, input, select")) return;
    const from = app.element.getBoundingClientRect();
    const follow = (event: PointerEvent) =>
      app.setPosition(move(from, event.clientX - start.clientX, event.clientY - start.clientY));
    handle.setPointerCapture(start.pointerId);
    handle.addEventListener("pointermove", follow);
    handle.addEventListener("pointerup", () => handle.removeEventListener("pointermove", follow), { once: true });
  });
}

export function listenToFrame(app: ApplicationV2): void {
  const { header, resize } = app.window;
  if (!header) return;
  app.element.addEventListener("pointerdown", () => app.bringToFront(), { capture: true });
  header.addEventListener("dblclick", (event) => {
    if (!closest(event, "button")) void (app.minimized ? app.maximize() : app.minimize());
  });
  onDrag(header, app, ({ left, top }, x, y) => ({ left: left + x, top: top + y }));
  if (resize) onDrag(resize, app, ({ width, height }, x, y) => ({ width: width + x, height: height + y }));
}

export function cssLength(length: number | "auto" | undefined): string {
  return typeof length === "number" ? `${length}px` : "";
}

/** Centres a window that has no place yet, and keeps it on the screen that it is on. */
export function fitOnScreen(frame: HTMLElement, wanted: Position): Position {
  const { clientWidth, clientHeight } = frame.ownerDocument.documentElement;
  // A window that sizes itself must be measured away from the right edge, which would squeeze it.
  Object.assign(frame.style, { left: "0", width: cssLength(wanted.width), height: cssLength(wanted.height) });
  const { offsetWidth, offsetHeight } = frame;
  const within = (value: number | undefined, room: number) => Math.max(0, Math.min(value ?? room / 2, room));
  const minimized = frame.classList.contains("minimized");
  return {
    ...wanted,
    width: typeof wanted.width === "number" && !minimized ? offsetWidth : wanted.width,
    height: typeof wanted.height === "number" && !minimized ? offsetHeight : wanted.height,
    left: within(wanted.left, clientWidth - offsetWidth),
    top: within(wanted.top, clientHeight - offsetHeight),
  };
}
