import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { escapeFocus } from "../../platform/html.ts";
import { attempt } from "../../platform/notices.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { FormValues } from "./form-values.ts";
import { rememberFocus } from "./keyboard-focus.ts";
import { carryStyles } from "./own-styles.ts";
import { pressEnded, watchPresses } from "./presses.ts";
import { followTable } from "./table-changes.ts";
import { sizedForText } from "./text-size.ts";

import ApplicationV2 = foundry.applications.api.ApplicationV2;

export type Opener = ApplicationV2.Any | undefined;

class TemplatedWindow<Context extends object = object> extends foundry.applications.api.HandlebarsApplicationMixin(
  ApplicationV2,
)<Context> {}

export class HandlebarsWindow extends TemplatedWindow {
  /** Styles that are part of the window's own download. */
  protected readonly styles: readonly string[] = [];
  /** It is drawn again whenever the table changes, so it must keep what is typed in it. */
  protected readonly followsTable: boolean = false;
  #stopFollowing: (() => void) | undefined;
  #returnFocus: (() => void) | undefined;

  protected override _initializeApplicationOptions(
    options: DeepPartial<ApplicationV2.Configuration>,
  ): ApplicationV2.Configuration {
    return sizedForText(super._initializeApplicationOptions(options));
  }

  protected override _replaceHTML(
    parts: Record<string, HTMLElement>,
    content: HTMLElement,
    options: DeepPartial<ApplicationV2.RenderOptions>,
  ): void {
    const restoreFocus = rememberFocus(content.ownerDocument);
    super._replaceHTML(parts, content, options);
    restoreFocus();
  }

  protected override async _preRender(
    context: object,
    options: DeepPartial<ApplicationV2.RenderOptions>,
  ): Promise<void> {
    await super._preRender(context, options);
    if (!options.isFirstRender) await pressEnded(this.element);
  }

  protected override _preSyncPartState(
    id: string,
    fresh: HTMLElement,
    prior: HTMLElement,
    state: foundry.applications.api.HandlebarsApplicationMixin.PartState,
  ): void {
    super._preSyncPartState(id, fresh, prior, state);
    escapeFocus(prior, state);
  }

  protected override async _onFirstRender(
    context: object,
    options: DeepPartial<ApplicationV2.RenderOptions>,
  ): Promise<void> {
    await super._onFirstRender(context, options);
    for (const css of this.styles) carryStyles(this.element, css);
    if (this.followsTable) this.#stopFollowing = followTable(this);
    watchPresses(this.element);
    this.#returnFocus = rememberFocus(this.element.ownerDocument);
  }

  /** Gives the keyboard back to whatever opened this window. */
  protected override _onClose(options: DeepPartial<ApplicationV2.RenderOptions>): void {
    super._onClose(options);
    this.#stopFollowing?.();
    this.#returnFocus?.();
    this.#returnFocus = undefined;
  }
}

/** A dialog that blocks nothing. If what it asks for is refused it stays open, with all that was typed. */
export abstract class FormWindow extends HandlebarsWindow {
  static override DEFAULT_OPTIONS: ApplicationV2.DefaultOptions = {
    tag: "form",
    classes: [SYSTEM_ID, "gw-dialog"],
    position: { width: 380, height: "auto" },
    form: {
      closeOnSubmit: false,
      async handler(this: FormWindow, event: Event): Promise<void> {
        await this.#submit((event as SubmitEvent).submitter as HTMLButtonElement | null);
      },
    },
  };

  #isBusy = false;

  constructor(private readonly heading: string) {
    super({});
  }

  override get title(): string {
    return this.heading;
  }

  protected abstract confirm(values: FormValues): Promise<unknown>;

  protected values(button?: string): FormValues {
    return new FormValues(this.element as HTMLFormElement, button);
  }

  protected override async _onRender(
    context: object,
    options: DeepPartial<ApplicationV2.RenderOptions>,
  ): Promise<void> {
    await super._onRender(context, options);
    if (!options.isFirstRender) return;
    (this.element as HTMLFormElement).noValidate = true;
    this.element.querySelector<HTMLElement>("[autofocus]")?.focus();
  }

  async #submit(button: HTMLButtonElement | null): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    if (await attempt(() => this.confirm(this.values(button?.value)))) await this.close();
    this.#isBusy = false;
  }
}
