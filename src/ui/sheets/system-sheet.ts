/** What every sheet shares: play and edit modes, saving one field at a time, and never losing typed text. */
import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { hueOf } from "../../data/items/path.ts";
import { mayBeShown } from "../../operations/show-item.ts";
import { type GameDocument, updatePaths } from "../../platform/documents.ts";
import type { RichTextEditor, SecretBlock } from "../../platform/generation.ts";
import { closestTo, escapeFocus } from "../../platform/html.ts";
import { attempt } from "../../platform/notices.ts";
import { SYSTEM_ID, templatePath } from "../../platform/system.ts";
import { allowDragToHotbar } from "../shortcuts/hotbar.ts";
import type { Action } from "../windows/actions.ts";
import { isStaleChange, rememberTyping } from "../windows/keep-typing.ts";
import { carryStyles } from "../windows/own-styles.ts";
import { pressEnded, watchPresses } from "../windows/presses.ts";
import { followTable } from "../windows/table-changes.ts";
import { sizedForText } from "../windows/text-size.ts";
import { editionField, EDITIONS_FIELD } from "./edition-field.ts";
import { SHARED_ACTIONS } from "./sheet-actions.ts";

import DocumentSheetV2 = foundry.applications.api.DocumentSheetV2;
import HandlebarsApplicationMixin = foundry.applications.api.HandlebarsApplicationMixin;

export type RenderOptions = DeepPartial<DocumentSheetV2.RenderOptions>;

type Parts = Record<string, HandlebarsApplicationMixin.HandlebarsTemplatePart>;

export interface SheetBasics {
  rootId: string;
  editable: boolean;
  isEditing: boolean;
}

class DocumentSheet<Document extends GameDocument> extends HandlebarsApplicationMixin(DocumentSheetV2)<
  Document,
  object
> {}

/** What a sheet shows and does, where that is part of another download. Foundry needs only the sheet's frame at start-up. */
export interface SheetBody<Sheet = never> {
  styles?: string;
  /** The colour of the sheet's band and headings, in degrees of the colour wheel. */
  hue?(sheet: Sheet): number | undefined;
  context(sheet: Sheet, basics: SheetBasics): Promise<object>;
  /** By `data-action`. These also work on a read-only sheet. */
  actions?: Record<string, Action<Sheet>>;
  editingActions?: Record<string, Action<Sheet>>;
  saveField?(sheet: Sheet, field: string, input: HTMLInputElement): Promise<unknown>;
}

function systemSheet(Base: typeof DocumentSheet) {
  abstract class SystemSheet<Document extends GameDocument> extends Base<Document> {
    static override DEFAULT_OPTIONS: DocumentSheetV2.DefaultOptions = {
      classes: [SYSTEM_ID, "gw-sheet"],
      window: { resizable: true },
      form: { submitOnChange: true },
      actions: SHARED_ACTIONS,
    };

    /** A document that nobody has filled in yet opens ready to edit. */
    isEditing = this.isBlank();
    #bodies: SheetBody<unknown>[] = [];

    /** It shows other documents than its own, and so is drawn again whenever the table changes. */
    protected readonly followsTable: boolean = false;
    #stopFollowing: (() => void) | undefined;

    protected abstract isBlank(): boolean;

    /** All that this user may see is a name and a picture. A sheet with a `limited` part of its own draws that itself. */
    protected isLimited(): boolean {
      return this.document.limited && !("limited" in (this.constructor as typeof Base).PARTS);
    }

    protected override _configureRenderParts(options: HandlebarsApplicationMixin.RenderOptions): Parts {
      return this.isLimited()
        ? { limited: { template: templatePath("widgets/limited") } }
        : super._configureRenderParts(options);
    }

    /** All that the templates are given, as plain data. */
    protected async contextFor(basics: SheetBasics): Promise<object> {
      return (await this.#bodies[0]?.context(this, basics)) ?? {};
    }

    protected loadBodies?(): Promise<SheetBody[]>;

    /** Saves a control that has a `data-field` and no name, since it is not one of the document's own values. */
    protected async saveField(field: string, input: HTMLInputElement): Promise<unknown> {
      return this.#bodies[0]?.saveField?.(this, field, input);
    }

    /** Foundry calls this for a `data-action` that the sheet's own options lack. */
    protected override _onClickAction(
      event: PointerEvent,
      target: foundry.applications.api.ApplicationV2.ActionTarget,
    ): void {
      const name = target.dataset.action;
      const action = this.#bodies
        .map(({ actions, editingActions }) => actions?.[name] ?? (this.isEditable ? editingActions?.[name] : undefined))
        .find(Boolean);
      if (action && event.button === 0) void attempt(() => action(this, target.dataset, event));
      else super._onClickAction(event, target);
    }

    isBeingWritten(partId: string): boolean {
      return this.parts[partId]?.querySelector<RichTextEditor>("prose-mirror")?.open === true;
    }

    protected override _initializeApplicationOptions(
      ...args: Parameters<DocumentSheet<Document>["_initializeApplicationOptions"]>
    ): ReturnType<DocumentSheet<Document>["_initializeApplicationOptions"]> {
      return sizedForText(super._initializeApplicationOptions(...args));
    }

    protected override async _prepareContext(options: RenderOptions & { isFirstRender: boolean }): Promise<object> {
      const { tabs } = (await super._prepareContext(options)) as { tabs?: unknown };
      const { uuid, name, img } = this.document;
      if (this.isLimited()) return { name, img };
      this.#bodies = ((await this.loadBodies?.()) ?? []) as SheetBody<unknown>[];
      const basics = { rootId: this.id, editable: this.isEditable, isEditing: this.isEditable && this.isEditing };
      const mayShow = mayBeShown(this.document);
      return {
        tabs,
        uuid,
        name,
        img,
        mayShow,
        edition: editionField(this.document),
        ...basics,
        ...(await this.contextFor(basics)),
      };
    }

    protected override async _preRender(context: object, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      if (!options.isFirstRender) await pressEnded(this.element);
    }

    protected override _replaceHTML(
      parts: Record<string, HTMLElement>,
      content: HTMLElement,
      options: RenderOptions,
    ): void {
      // Foundry leaves a part in place when a render stops asking for it, as when ownership changes.
      const wanted = this._configureRenderParts(options as HandlebarsApplicationMixin.RenderOptions);
      for (const [id, part] of Object.entries(this.parts)) if (!(id in wanted)) part.remove();
      const fresh = Object.entries(parts).filter(([id]) => options.isFirstRender === true || !this.isBeingWritten(id));
      const restoreTyping = rememberTyping(content);
      super._replaceHTML(Object.fromEntries(fresh), content, options);
      restoreTyping();
      // A `:has` on the whole sheet would have the browser restyle every button at each change.
      this.element.classList.toggle("gw-banded", content.querySelector(".gw-header") !== null);
      this.element.classList.toggle("gw-editing", this.isEditable && this.isEditing);
      const hue = this.#bodies[0]?.hue?.(this) ?? hueOf(this.document);
      this.element.style.setProperty("--gw-hue", String(hue ?? ""));
      for (const { styles } of this.#bodies) if (styles) carryStyles(this.element, styles);
    }

    protected override _preSyncPartState(
      id: string,
      fresh: HTMLElement,
      prior: HTMLElement,
      state: HandlebarsApplicationMixin.PartState,
    ): void {
      super._preSyncPartState(id, fresh, prior, state);
      escapeFocus(prior, state);
    }

    protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
      await super._onFirstRender(context, options);
      if (this.followsTable) this.#stopFollowing = followTable(this);
      watchPresses(this.element);
      allowDragToHotbar(this.element, this.document.uuid);
      // Links, unlike buttons, stay live on a read-only sheet, but need this to work from the keyboard.
      this.element.addEventListener("keydown", (event) => {
        const link = closestTo(event, "a[data-action], [role=button][data-action]");
        if (!link || (event.key !== "Enter" && event.key !== " ")) return;
        event.preventDefault();
        event.stopPropagation();
        link.click();
      });
    }

    protected override async _preClose(options: RenderOptions): Promise<void> {
      for (const editor of this.element.querySelectorAll<RichTextEditor>("prose-mirror")) {
        // Awaited, so that an editor which also saves as it leaves the page has nothing left to store.
        if (editor.open && editor.isDirty())
          await attempt(() => updatePaths(this.document, { [editor.name]: editor.value }));
      }
      await super._preClose(options);
    }

    protected override _onClose(options: RenderOptions): void {
      super._onClose(options);
      this.#stopFollowing?.();
    }

    /** Foundry saves a secret's Reveal only within an editor. Elsewhere, `data-shows` names the field. */
    protected override _onRevealSecret(event: Event): void {
      const path = closestTo(event, "prose-mirror") ? undefined : closestTo(event, "[data-shows]")?.dataset.shows;
      if (!path) {
        super._onRevealSecret(event);
        return;
      }
      const text = (event.target as SecretBlock).toggleRevealed(String(foundry.utils.getProperty(this.document, path)));
      void attempt(() => updatePaths(this.document, { [path]: text }));
    }

    protected override _onChangeForm(
      config: foundry.applications.api.ApplicationV2.FormConfiguration,
      event: Event,
    ): void {
      if (isStaleChange(event)) return;
      const input = closestTo(event, "[data-field]") as HTMLInputElement | null;
      if (!input) super._onChangeForm(config, event);
      else if (this.isEditable) void attempt(() => this.saveField(input.dataset.field ?? "", input));
    }

    /** Sends only the field that changed, so that a form drawn a moment ago never overwrites somebody else's edit. */
    protected override _processFormData(
      event: SubmitEvent | null,
      form: HTMLFormElement,
      data: foundry.applications.ux.FormDataExtended,
    ): object {
      const name = event?.type === "change" ? closestTo(event, "[name]")?.getAttribute("name") : undefined;
      const values = name ? { [name]: data.object[name] } : data.object;
      // An emptied number is 0, and an emptied name keeps the old one.
      const kept = Object.entries(values).filter(
        ([key, value]) => value !== undefined && !(key === "name" && typeof value === "string" && !value.trim()),
      );
      return foundry.utils.expandObject(
        Object.fromEntries(
          kept.map(([key, value]) => [key, key === EDITIONS_FIELD ? [value].filter(Boolean) : (value ?? 0)]),
        ),
      );
    }

    /** A value that is clamped back to what was stored changes nothing, so the form is drawn again to show that. */
    protected override async _processSubmitData(
      ...args: Parameters<DocumentSheet<Document>["_processSubmitData"]>
    ): Promise<void> {
      const before = JSON.stringify(this.document._source);
      await super._processSubmitData(...args);
      if (this.rendered && JSON.stringify(this.document._source) === before) await this.render();
    }
  }
  return SystemSheet;
}

/** The cast only hides the members that an actor's or an item's sheet adds to a document's. */
const sheetOn = (
  Core: typeof foundry.applications.sheets.ActorSheetV2 | typeof foundry.applications.sheets.ItemSheetV2,
) =>
  systemSheet(HandlebarsApplicationMixin(Core as unknown as typeof DocumentSheetV2) as unknown as typeof DocumentSheet);

export const SystemActorSheet = sheetOn(foundry.applications.sheets.ActorSheetV2);
export const SystemItemSheet = sheetOn(foundry.applications.sheets.ItemSheetV2);

interface DropTarget {
  _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown>;
}

/** Foundry's own handling of an item that is dropped on an actor's sheet: it copies it, or sorts one that is there already. */
export const dropAsFoundryDoes = (sheet: object, event: DragEvent, item: Item.Implementation): Promise<unknown> =>
  (foundry.applications.sheets.ActorSheetV2.prototype as unknown as DropTarget)._onDropItem.call(sheet, event, item);
