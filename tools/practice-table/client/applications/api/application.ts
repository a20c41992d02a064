import { closest } from "../dom.ts";
import { GENERATION, host, localize, type Data } from "../host.ts";
import { FormDataExtended } from "../ux/form-data-extended.ts";
import { DETACHABLE, documentFor, matchWindow, releaseWindow } from "./detached.ts";
import { buildFrame, buildHeaderControl, cssLength, fitOnScreen, listenToFrame, type WindowParts } from "./frame.ts";
import {
  mergeOptions,
  type FormOptions,
  type HeaderControl,
  type Options,
  type Position,
  type RenderOptions,
  type TabsConfiguration,
} from "./options.ts";

/** Every open application, by id. */
export const instances = new Map<string, ApplicationV2>();

const STATES = Object.freeze({ ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 });

export class ApplicationV2 {
  static BASE_APPLICATION = ApplicationV2;
  static RENDER_STATES = STATES;
  static TABS: Record<string, TabsConfiguration> = {};
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      controls: [],
      minimizable: true,
      resizable: false,
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { handler: undefined, submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };
  static _appId = 0;
  static _maxZ = 100;

  options: Readonly<Options>;
  position: Position;
  tabGroups: Record<string, string | null> = Object.fromEntries(
    Object.entries(this.#class.TABS).map(([group, { initial }]) => [group, initial ?? null]),
  );

  #element: HTMLElement | null = null;
  #window: WindowParts = {};
  #state: number = STATES.NONE;
  #queue: Promise<unknown> = Promise.resolve();
  readonly #events = new EventTarget();

  constructor(options: Data = {}) {
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { scale: 1, ...this.options.position };
  }

  get #class(): typeof ApplicationV2 {
    return this.constructor as typeof ApplicationV2;
  }

  get #content(): HTMLElement {
    return this.#window.content ?? this.element;
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title(): string {
    return localize(this.options.window.title);
  }

  /** Null while the application is closed, although Foundry's types do not say so. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }

  get form(): HTMLFormElement | null {
    return ([this.#element, this.#window.content].find((node) => node?.localName === "form") ??
      null) as HTMLFormElement | null;
  }

  get window(): Omit<WindowParts, "content"> {
    const parts = { ...this.#window };
    delete parts.content;
    return parts;
  }

  get classList(): DOMTokenList {
    return this.element.classList;
  }

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  get minimized(): boolean {
    return this.#element?.classList.contains("minimized") ?? false;
  }

  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }

  get state(): number {
    return this.#state;
  }

  static *inheritanceChain(): Generator<typeof ApplicationV2> {
    yield this;
    if (this !== this.BASE_APPLICATION) yield* (Object.getPrototypeOf(this) as typeof ApplicationV2).inheritanceChain();
  }

  _initializeApplicationOptions(options: Data): Options {
    const chain = [...this.#class.inheritanceChain()].reverse();
    const defaults = chain.filter((app) => Object.hasOwn(app, "DEFAULT_OPTIONS")).map((app) => app.DEFAULT_OPTIONS);
    const merged = [...defaults, options].reduce(mergeOptions, {}) as Options;
    merged.uniqueId = String(++ApplicationV2._appId);
    merged.classes = [...new Set([...(merged.window.frame ? ["application"] : []), ...merged.classes])];
    return merged;
  }

  addEventListener(type: string, listener: EventListener, options?: AddEventListenerOptions): void {
    this.#events.addEventListener(type, listener, options);
  }

  removeEventListener(type: string, listener: EventListener): void {
    this.#events.removeEventListener(type, listener);
  }

  #callHooks(prefix: string, ...args: unknown[]): void {
    for (const { name } of this.#class.inheritanceChain()) if (name) host.Hooks.callAll(prefix + name, this, ...args);
  }

  /** Renders and closes run one at a time, in order, and are never merged. */
  #enqueue(step: () => Promise<void>): Promise<this> {
    const done = this.#queue.then(step);
    this.#queue = done.catch(() => undefined);
    return done.then(() => this);
  }

  render(options: RenderOptions | boolean = {}, legacyOptions: RenderOptions = {}): Promise<this> {
    const wanted = typeof options === "boolean" ? { ...legacyOptions, force: options } : { ...options };
    return this.#enqueue(() => this.#render(wanted));
  }

  async #render(options: RenderOptions): Promise<void> {
    try {
      if (this._canRender(options) === false) return;
    } catch (error) {
      host.ui.notifications.warn((error as Error).message);
      return;
    }
    const first = (options.isFirstRender = this.#state <= STATES.NONE);
    if (first && !options.force) return;

    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (first) await this._preFirstRender(context, options);
    await this._preRender(context, options);

    this.#state = STATES.RENDERING;
    if (first) {
      this.#element = await this._renderFrame(options);
      this._attachFrameListeners();
    }
    try {
      this._replaceHTML(await this._renderHTML(context, options), this.#content, options);
    } catch (cause) {
      this.element.remove();
      this.#element = null;
      this.#state = STATES.ERROR;
      instances.delete(this.id);
      throw new Error(`Failed to render Application "${this.id}":\n${(cause as Error).message}`, { cause });
    }
    if (first) {
      instances.set(this.id, this);
      await this._insertElement(this.element);
    }
    if (this.hasFrame) this._updateFrame(options);
    if (this.element.ownerDocument !== document) matchWindow(this.element);
    this.#state = STATES.RENDERED;

    if (first) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#events.dispatchEvent(new Event("render"));
    this.#callHooks("render", this.element, context, options);
    await this._postRender(context, options);

    if (options.position) this.setPosition(options.position);
    if (options.force && this.hasFrame) {
      await this.maximize();
      this.bringToFront();
    }
  }

  _canRender(_options: RenderOptions): false | undefined {
    return undefined;
  }

  _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender) {
      options.window = { title: this.title, icon: this.options.window.icon, controls: true, ...options.window };
      options.position = { ...this.position, ...options.position };
    } else if (this.position.height === "auto" || this.position.width === "auto") options.position ??= {};

    const [firstGroup = ""] = Object.keys(this.#class.TABS);
    Object.assign(this.tabGroups, typeof options.tab === "string" ? { [firstGroup]: options.tab } : options.tab);
  }

  _prepareContext(_options: RenderOptions): Promise<Data> {
    const [group, ...others] = Object.keys(this.#class.TABS);
    return Promise.resolve(group && others.length === 0 ? { tabs: this._prepareTabs(group) } : {});
  }

  _getTabsConfig(group: string): TabsConfiguration | null {
    return this.#class.TABS[group] ?? null;
  }

  _prepareTabs(group: string): Record<string, Data> {
    const { tabs = [], initial = null, labelPrefix } = this._getTabsConfig(group) ?? {};
    this.tabGroups[group] ??= initial;
    const prepared = tabs.map(({ id, cssClass, ...tab }): [string, Data] => {
      const active = this.tabGroups[group] === id;
      const label = tab.label ?? (labelPrefix && `${labelPrefix}.${id}`);
      return [
        id,
        { ...tab, id, group, active, label, cssClass: [cssClass, active && "active"].filter(Boolean).join(" ") },
      ];
    });
    return Object.fromEntries(prepared);
  }

  changeTab(tab: string, group: string, { force = false, updatePosition = true }: Data = {}): void {
    if (!tab || !group) throw new Error("You must pass both the tab and tab group identifier");
    if (this.tabGroups[group] === tab && !force) return;
    const all = (selector: string) => [...this.#content.querySelectorAll<HTMLElement>(selector)];
    const links = all(`.tabs [data-group="${group}"]`);
    if (!links.some(({ dataset }) => dataset.tab === tab)) {
      throw new Error(`No matching tab element found for group "${group}" and tab "${tab}"`);
    }
    for (const node of [...links, ...all(`.tab[data-group="${group}"]`)]) {
      const active = node.classList.toggle("active", node.dataset.tab === tab);
      if (node.localName === "button") node.ariaPressed = String(active);
    }
    this.tabGroups[group] = tab;
    if (updatePosition) this.setPosition();
  }

  _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const frame = document.createElement(this.options.tag);
    frame.id = this.id;
    frame.classList.add(...this.options.classes);
    this.#window = this.hasFrame ? buildFrame(frame, this.options.window) : {};
    return Promise.resolve(frame);
  }

  _updateFrame({ window: wanted = {} }: RenderOptions): void {
    const { title, icon, controls, controlsDropdown } = this.#window;
    if (title && wanted.title !== undefined) title.textContent = wanted.title;
    if (icon && wanted.icon !== undefined) icon.className = `window-icon ${wanted.icon || "hidden"}`;
    if (!wanted.controls) return;
    const entries = [...this._headerControlsButtons()];
    controlsDropdown?.replaceChildren(...entries.map((entry) => this._renderHeaderControl(entry)));
    controls?.classList.toggle("hidden", entries.length === 0);
  }

  _getHeaderControls(): HeaderControl[] {
    return this.options.window.controls.map((control) => ({ ...control }));
  }

  *_headerControlsButtons(): Generator<HeaderControl> {
    const controls = this._getHeaderControls();
    this.#callHooks("getHeaderControls", controls);
    yield* controls.filter(({ visible = true }) => (typeof visible === "function" ? visible.call(this) : visible));
  }

  _renderHeaderControl(control: HeaderControl): HTMLLIElement {
    return buildHeaderControl(control);
  }

  toggleControls(expanded?: boolean): Promise<void> {
    this.#window.controlsDropdown?.classList.toggle("expanded", expanded);
    return Promise.resolve();
  }

  _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} is not renderable: it implements neither _renderHTML nor a mixin.`);
  }

  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error(`${this.constructor.name} is not renderable: it does not implement _replaceHTML.`);
  }

  _insertElement(element: HTMLElement): void | Promise<void> {
    const page = documentFor(this);
    const existing = page.getElementById(element.id);
    if (existing) existing.replaceWith(element);
    else page.body.append(element);
  }

  _removeElement(element: HTMLElement): void {
    element.remove();
  }

  async _preFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _postRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: Data): Promise<void> {}
  _onClose(_options: Data): void {}
  _prePosition(_position: Position): void {}
  _onPosition(_position: Position): void {}
  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}

  close(options: Data = {}): Promise<this> {
    return this.#enqueue(async () => {
      if (!this.#element) return;
      await this._preClose(options);
      this.#state = STATES.CLOSING;
      this._tearDown(options);
      this.#state = STATES.CLOSED;
      this._onClose(options);
      this.#events.dispatchEvent(new Event("close"));
      this.#callHooks("close");
    });
  }

  _tearDown(_options: Data): void {
    this._removeElement(this.element);
    this.#element = null;
    this.#window = {};
    instances.delete(this.id);
    releaseWindow(this);
  }

  setPosition(position: Position = {}): Position | undefined {
    if (!this.options.window.positioned) return undefined;
    const wanted = { ...this.position, ...position };
    this._prePosition(wanted);
    const { left, top, width, height } = Object.assign(this.position, this._updatePosition(wanted));
    Object.assign(this.element.style, {
      left: cssLength(left),
      top: cssLength(top),
      width: cssLength(width),
      height: cssLength(height),
    });
    this._onPosition(this.position);
    this.#events.dispatchEvent(new Event("position"));
    return this.position;
  }

  _updatePosition(position: Position): Position {
    return fitOnScreen(this.element, position);
  }

  bringToFront(): void {
    if (!this.hasFrame || this.position.zIndex === ApplicationV2._maxZ) return;
    this.position.zIndex = ++ApplicationV2._maxZ;
    this.element.style.zIndex = String(this.position.zIndex);
  }

  minimize(): Promise<void> {
    if (this.rendered && this.options.window.minimizable) this.classList.add("minimized");
    return Promise.resolve();
  }

  maximize(): Promise<void> {
    if (this.minimized) {
      this.classList.remove("minimized");
      this.setPosition();
    }
    return Promise.resolve();
  }

  _attachFrameListeners(): void {
    for (const type of ["click", "auxclick"] as const) {
      this.element.addEventListener(type, (event) => this.#onClick(event));
    }
    this.form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    this.form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
    listenToFrame(this);
  }

  #onClick(event: MouseEvent): void {
    const target = closest(event, "[data-action]");
    const name = target?.dataset.action;
    if (!target || !name) return;
    if (target.closest(".controls-dropdown")) void this.toggleControls(false);

    // Core takes these three names before it looks at an application's own actions.
    if (["close", "tab", "toggleControls"].includes(name)) {
      if (event.button !== 0) return;
      if (name === "tab") this._onClickTab(event);
      else void (name === "close" ? this.close() : this.toggleControls());
      return;
    }
    const action = this.options.actions[name];
    const binding = typeof action === "function" ? { handler: action, buttons: [0] } : action;
    if (!binding) this._onClickAction(event, target);
    else if (binding.buttons.includes(event.button)) binding.handler.call(this, event, target);
  }

  _onClickTab(event: MouseEvent): void {
    const { tab = "", group = "" } = closest(event, "[data-tab]")?.dataset ?? {};
    this.changeTab(tab, group, { event });
  }

  _onChangeForm(formConfig: FormOptions, event: Event): void {
    if (formConfig.submitOnChange) void this._onSubmitForm(formConfig, event);
  }

  async _onSubmitForm({ handler, closeOnSubmit }: FormOptions, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const formData = new FormDataExtended(form);
    try {
      await handler?.call(this, event, form, formData);
    } catch (error) {
      host.ui.notifications.error(error as Error);
      return;
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  async submit(submitOptions: Data = {}): Promise<unknown> {
    const { form } = this;
    const { handler } = this.options.form;
    if (!form || !handler)
      throw new Error(`${this.constructor.name} does not support a single top-level form element.`);
    return await handler.call(this, new SubmitEvent("submit"), form, new FormDataExtended(form), submitOptions);
  }
}

if (GENERATION >= 14) Object.defineProperties(ApplicationV2.prototype, Object.getOwnPropertyDescriptors(DETACHABLE));
