import { element } from "../dom.ts";
import { addPage } from "../pages.ts";
import type { ApplicationV2 } from "./application.ts";
import type { RenderOptions } from "./options.ts";

type Detachable = ApplicationV2 & Record<"_onDetach" | "_onAttach", (from: Document, to: Document) => void>;

/** Unlike about:blank, this page has a doctype, so it is laid out by the same rules as the main one. */
const BLANK_PAGE = URL.createObjectURL(new Blob(["<!doctype html>"], { type: "text/html" }));

const ownWindows = new WeakMap<object, Window>();
const parents = new Map<ApplicationV2, ApplicationV2>();

function childrenOf(app: object): ApplicationV2[] {
  return [...parents].filter(([, parent]) => parent === app).map(([child]) => child);
}

/** The page that an application belongs on: its own browser window, its parent's, or the main one. */
export function documentFor(app: ApplicationV2): Document {
  const parent = parents.get(app);
  return ownWindows.get(app)?.document ?? (parent ? documentFor(parent) : document);
}

/** Closes a closed application's children and its browser window. */
export function releaseWindow(app: ApplicationV2): void {
  for (const child of childrenOf(app)) void child.close();
  parents.delete(app);
  const popup = ownWindows.get(app);
  ownWindows.delete(app);
  popup?.close();
}

async function openWindow({ title, element: frame }: ApplicationV2): Promise<Window> {
  const popup = window.open(BLANK_PAGE, "_blank", `popup,width=${frame.offsetWidth},height=${frame.offsetHeight}`);
  if (!popup) throw new Error("The browser refused to open a second window.");
  await new Promise((resolve) => popup.addEventListener("load", resolve));
  const page = popup.document;
  page.title = title;
  page.documentElement.lang = document.documentElement.lang;
  page.body.className = `${document.body.className} detached`;

  const styles = [...document.querySelectorAll("style, link[rel=stylesheet]")].map((style) => style.cloneNode(true));
  const loaded = styles.map(
    (style) =>
      new Promise((resolve) => {
        for (const type of ["load", "error"]) style.addEventListener(type, resolve);
      }),
  );
  page.head.append(element("base", { href: document.baseURI }), ...styles);
  await Promise.all(loaded);
  addPage(page);
  return popup;
}

/**
 * Gives elements the classes of the window that they are in, so that `instanceof HTMLElement` always fails in a
 * detached one. Left alone, Chromium lets it pass or fail by how each element was first reached.
 */
export function matchWindow(root: HTMLElement): void {
  const classes = root.ownerDocument.defaultView as unknown as Partial<Record<string, { prototype: object }>>;
  for (const node of [root, ...root.querySelectorAll("*")]) {
    const native = classes[node.constructor.name];
    if (native) Object.setPrototypeOf(node, native.prototype);
  }
}

function move(app: ApplicationV2): void {
  const from = app.element.ownerDocument;
  const to = documentFor(app);
  if (from === to) return;
  to.body.append(app.element);
  matchWindow(app.element);
  app.setPosition({ left: undefined, top: undefined });
  (app as Detachable)[to === document ? "_onAttach" : "_onDetach"](from, to);
  for (const child of childrenOf(app).filter(({ rendered }) => rendered)) move(child);
}

/** What v14 adds to every application. */
export const DETACHABLE = {
  get parent(): ApplicationV2 | null {
    return parents.get(this as unknown as ApplicationV2) ?? null;
  },

  get children(): Map<string, ApplicationV2> {
    return new Map(childrenOf(this).map((child) => [child.id, child]));
  },

  async detachWindow(this: ApplicationV2): Promise<ApplicationV2> {
    if (!this.rendered) await this.render({ force: true });
    if (ownWindows.has(this)) return this;
    const popup = await openWindow(this);
    ownWindows.set(this, popup);
    popup.addEventListener("pagehide", () => {
      if (ownWindows.get(this) === popup) void this.close();
    });
    move(this);
    return this;
  },

  attachWindow(this: ApplicationV2): Promise<ApplicationV2> {
    const popup = ownWindows.get(this);
    ownWindows.delete(this);
    move(this);
    popup?.close();
    return Promise.resolve(this);
  },

  async renderChild(this: ApplicationV2, child: ApplicationV2, options: RenderOptions = {}): Promise<ApplicationV2> {
    parents.set(child, this);
    await child.render({ force: true, ...options });
    if (child.rendered) move(child);
    return child;
  },

  _onDetach(): void {},
  _onAttach(): void {},
};
