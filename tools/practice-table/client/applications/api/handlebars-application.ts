import { session } from "../../session.ts";
import { fromMarkup } from "../dom.ts";
import type { Data } from "../host.ts";
import { loadTemplates, renderTemplate } from "../templates/loader.ts";
import type { ApplicationV2 } from "./application.ts";
import { mergeOptions, type FormOptions, type RenderOptions } from "./options.ts";

interface Part {
  template: string;
  templates?: string[];
  scrollable?: string[];
  classes?: string[];
  id?: string;
  root?: boolean;
  forms?: Record<string, FormOptions>;
}

interface PartState {
  focus?: string;
  scrollPositions?: [selector: string, top: number, left: number][];
}

function find(part: HTMLElement, selector: string): HTMLElement | null {
  return selector === "" ? part : part.querySelector(selector);
}

function parsePart(app: ApplicationV2, partId: string, part: Part, markup: string): HTMLElement {
  const wrapper = fromMarkup("div", {}, markup);
  if (part.root) return wrapper;
  if (wrapper.childElementCount !== 1) throw new Error(`Template part "${partId}" must render a single HTML element.`);
  const root = wrapper.firstElementChild as HTMLElement;
  root.dataset.applicationPart = partId;
  root.classList.add(...(part.classes ?? []));
  if (part.id) root.id = `${app.id}-${part.id}`;
  return root;
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};

    #descriptors: Record<string, Part> = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return mergeOptions({}, (this.constructor as typeof HandlebarsApplication).PARTS) as Record<string, Part>;
    }

    #describe(partId: string): Part {
      const part = this.#descriptors[partId];
      if (!part) throw new Error(`Part "${partId}" is not a supported template part for ${this.constructor.name}.`);
      return part;
    }

    override async _preRender(context: Data, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      const parts = (options.parts ?? []).map((partId) => this.#describe(partId));
      await loadTemplates(parts.flatMap(({ template, templates = [] }) => [template, ...templates]));
    }

    /** Every part is handed the same object, so what one part adds, the next one sees. */
    _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<Data> {
      context.partId = `${this.id}-${partId}`;
      return Promise.resolve(context);
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const partId of options.parts ?? []) {
        const part = this.#describe(partId);
        const markup = await renderTemplate(part.template, await this._preparePartContext(partId, context, options));
        rendered[partId] = parsePart(this, partId, part, markup);
      }
      return rendered;
    }

    override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void {
      for (const [partId, fresh] of Object.entries(result)) {
        const { root } = this.#describe(partId);
        const prior = root ? null : content.querySelector<HTMLElement>(`[data-application-part="${partId}"]`);
        if (root) content.replaceChildren(...fresh.childNodes);
        else if (prior) {
          const state = {};
          this._preSyncPartState(partId, fresh, prior, state);
          prior.replaceWith(fresh);
          this._syncPartState(partId, fresh, prior, state);
        } else content.append(fresh);
        this.#parts[partId] = root ? content : fresh;
        this._attachPartListeners(partId, this.#parts[partId], options);
      }
    }

    /** Focus is remembered by id or name alone. The caret and uncommitted text are not remembered at all. */
    _preSyncPartState(partId: string, _fresh: HTMLElement, prior: HTMLElement, state: PartState): void {
      const focused = prior.querySelector(":focus");
      const name = focused?.getAttribute("name");
      if (focused?.id)
        state.focus = `#${session.assumptions.focusedIdsAreEscaped ? CSS.escape(focused.id) : focused.id}`;
      else if (focused && name) state.focus = `${focused.localName}[name="${CSS.escape(name)}"]`;

      state.scrollPositions = [];
      for (const selector of this.#describe(partId).scrollable ?? []) {
        const scroller = find(prior, selector);
        if (scroller) state.scrollPositions.push([selector, scroller.scrollTop, scroller.scrollLeft]);
      }
    }

    _syncPartState(_partId: string, fresh: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) find(fresh, state.focus)?.focus();
      for (const [selector, top, left] of state.scrollPositions ?? []) find(fresh, selector)?.scrollTo({ top, left });
    }

    _attachPartListeners(partId: string, part: HTMLElement, _options: RenderOptions): void {
      for (const [selector, config] of Object.entries(this.#describe(partId).forms ?? {})) {
        const form = part.matches(selector) ? part : part.querySelector(selector);
        form?.addEventListener("submit", (event) => void this._onSubmitForm(config, event));
        form?.addEventListener("change", (event) => this._onChangeForm(config, event));
      }
    }

    override _tearDown(options: Data): void {
      super._tearDown(options);
      this.#parts = {};
    }
  };
}
