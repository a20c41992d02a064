/** Opens windows one after another, and hands each to an inspector. It finds nothing by its words, so any language will do. */
import { closeWindows, withDocument } from "../game.ts";

const WINDOWS = ".application.grimwild-community";

const idsOn = (page) => page.locator(WINDOWS).evaluateAll((all) => all.map(({ id }) => id));

export const action = (name) => `[data-action="${name}"]`;

/** Does something that opens a window on this page, and gives that window. */
async function windowFrom(page, open) {
  const before = await idsOn(page);
  await open();
  const fresh = page.locator(WINDOWS + before.map((id) => `:not([id="${id}"])`).join("")).first();
  return page.locator(`[id="${await fresh.getAttribute("id")}"]`);
}

/** Waits until a window has stopped redrawing, and has its fonts. */
function settle(element) {
  const QUIET_MS = 60;
  return new Promise((resolve) => {
    let timer = setTimeout(resolve, QUIET_MS);
    new MutationObserver(() => {
      clearTimeout(timer);
      timer = setTimeout(resolve, QUIET_MS);
    }).observe(element, { childList: true, subtree: true });
  }).then(() => element.ownerDocument.fonts.ready.then(() => true));
}

export class Tour {
  #inspect;
  #detaches;

  /** `inspect(name, window)` is called at each stop. With `detaches`, windows are first moved to browser windows of their own. */
  constructor(page, inspect, { detaches = false } = {}) {
    this.page = page;
    this.#inspect = inspect;
    this.#detaches = detaches;
  }

  async look(name, window) {
    await window.evaluate(settle);
    await this.#inspect(name, window);
    return window;
  }

  /** Closes every window, and opens one. */
  async start(open) {
    await closeWindows(this.page);
    const window = await windowFrom(this.page, open);
    if (!this.#detaches) return window;
    const id = await window.getAttribute("id");
    await window.evaluate(settle);
    const [popup] = await Promise.all([
      this.page.waitForEvent("popup"),
      this.page.evaluate(
        (wanted) =>
          foundry.applications.instances
            .get(wanted)
            .detachWindow()
            .then(() => true),
        id,
      ),
    ]);
    return popup.locator(`[id="${id}"]`);
  }

  /** A window that a button outside any window opens. */
  async window(name, selector) {
    return this.look(name, await this.start(() => this.page.locator(selector).last().dispatchEvent("click")));
  }

  menu(key) {
    const open = (name) =>
      void new (game.settings.menus.get(`grimwild-community.${name}`).type)().render({ force: true });
    return this.start(() => this.page.evaluate(open, key));
  }

  /** A document's sheet, in play mode and on its first tab. */
  sheet(name) {
    const open = (found) =>
      Object.assign(found.sheet, { isEditing: false })
        .render({ force: true })
        .then(() => true);
    return this.start(() => withDocument(this.page, name, open));
  }

  /** Presses a control, and waits for its window to be drawn again. */
  async press(window, selector) {
    const control = await window.locator(selector).first().elementHandle();
    await control.dispatchEvent("click");
    await window.page().waitForFunction((old) => !old.isConnected, control, { polling: 20 });
    return window;
  }

  async edit(window) {
    await window.locator(action("toggleEditing")).first().dispatchEvent("click");
    await window.and(window.page().locator(".gw-editing")).waitFor();
    return window;
  }

  /** A window that another one opens, which must be on the same page. `visit` goes further before it is closed. */
  async dialog(name, opener, selector, visit = () => undefined) {
    const window = await windowFrom(opener.page(), () => opener.locator(selector).first().dispatchEvent("click"));
    await visit(await this.look(name, window));
    if ((await window.count()) > 0) await window.locator(`.window-header ${action("close")}`).dispatchEvent("click");
    await window.waitFor({ state: "detached" });
  }
}
