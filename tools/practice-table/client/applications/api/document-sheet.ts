import { closest, element, labelled } from "../dom.ts";
import type { HTMLSecretBlockElement } from "../ux/secret-block.ts";
import { host, typeLabel, type Data, type Doc } from "../host.ts";
import type { FormDataExtended } from "../ux/form-data-extended.ts";
import { ApplicationV2 } from "./application.ts";
import { askFor } from "./dialog.ts";
import type { HeaderControl, Options, RenderOptions } from "./options.ts";

async function submitDocument(
  this: DocumentSheetV2,
  event: Event,
  form: HTMLFormElement,
  formData: FormDataExtended,
  { updateData, ...options }: Data = {},
): Promise<void> {
  if (!this.isEditable) return;
  const changes = this._prepareSubmitData(event, form, formData, updateData as Data | undefined);
  await this._processSubmitData(event, form, changes, options);
}

/** Like Foundry's file picker, this changes the image on the page and leaves the saving to the form. */
async function editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement): Promise<void> {
  if (target.localName !== "img") throw new Error("The editImage action is available only for IMG elements.");
  if (!this.isEditable) return;
  const current = host.foundry.utils.getProperty(this.document._source, target.dataset.edit ?? "") as string | null;
  const input = element("input", { type: "text", name: "path", value: current, autofocus: true });
  const answer = await askFor<{ path: string }>("Choose an image", "Use this image", labelled("Path", input));
  if (!answer) return;
  target.setAttribute("src", answer.path);
  if (this.options.form.submitOnChange) this.form?.dispatchEvent(new Event("submit", { cancelable: true }));
}

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    document: null,
    viewPermission: 1,
    editPermission: 3,
    canCreate: false,
    sheetConfig: true,
    actions: { editImage },
    form: { handler: submitDocument, submitOnChange: false, closeOnSubmit: false },
  };

  declare options: Readonly<Options & { document: Doc; viewPermission: number; editPermission: number }>;

  get document(): Doc {
    return this.options.document;
  }

  override get title(): string {
    return `${typeLabel(this.document.documentName, this.document._source.type)}: ${this.document.name}`;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(host.game.user, this.options.viewPermission);
  }

  get isEditable(): boolean {
    if (this.document.pack && host.game.packs.get(this.document.pack)?.locked) return false;
    return this.document.testUserPermission(host.game.user, this.options.editPermission);
  }

  override _initializeApplicationOptions(given: Data): Options {
    const options = super._initializeApplicationOptions(given);
    const document = options.document as Doc | null;
    if (!document) throw new Error("A document sheet is constructed with { document }.");
    return { ...options, uniqueId: `${this.constructor.name}-${document.uuid.replaceAll(".", "-")}` };
  }

  override *_headerControlsButtons(): Generator<HeaderControl> {
    for (const control of super._headerControlsButtons()) {
      if (!control.ownership || this.document.testUserPermission(host.game.user, control.ownership)) yield control;
    }
  }

  override _canRender(_options: RenderOptions): false | undefined {
    if (!this.isVisible)
      throw new Error(`You do not have permission to view this ${this.document.documentName} sheet.`);
    return undefined;
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if (this.hasFrame && options.renderContext) options.window = { title: this.title, ...options.window };
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document } = this;
    return {
      ...(await super._prepareContext(options)),
      document,
      source: document._source,
      fields: document.schema.fields,
      editable: this.isEditable,
      user: host.game.user,
      rootId: this.id,
    };
  }

  override async _renderFrame(options: RenderOptions): Promise<HTMLElement> {
    const frame = await super._renderFrame(options);
    frame.setAttribute("autocomplete", "off");
    return frame;
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  override _onClose(options: Data): void {
    super._onClose(options);
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  /** Reaches every form control in the content, buttons and fieldsets included. Links stay live. */
  _toggleDisabled(disabled: boolean): void {
    for (const control of this.form?.elements ?? []) {
      if (!this.hasFrame || control.closest(".window-content")) control.toggleAttribute("disabled", disabled);
    }
  }

  override _onChangeForm(...[config, event]: Parameters<ApplicationV2["_onChangeForm"]>): void {
    if (closest(event, "secret-block")) this._onRevealSecret(event);
    else super._onChangeForm(config, event);
  }

  /** Only a secret within an editor is saved, since nothing else says which field it is from. */
  _onRevealSecret(event: Event): void {
    const name = closest(event, "prose-mirror")?.getAttribute("name");
    if (!name) return;
    const content = String(host.foundry.utils.getProperty(this.document, name));
    void this.document.update({ [name]: (event.target as HTMLSecretBlockElement).toggleRevealed(content) });
  }

  _processFormData(_event: Event | null, _form: HTMLFormElement, formData: FormDataExtended): Data {
    return host.foundry.utils.expandObject(formData.object);
  }

  _prepareSubmitData(event: Event, form: HTMLFormElement, formData: FormDataExtended, updateData?: Data): Data {
    const changes = this._processFormData(event, form, formData);
    if (updateData) host.foundry.utils.mergeObject(changes, updateData);
    this.document.validate({ changes, clean: true, fallback: false });
    return changes;
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Data, options?: Data): Promise<void> {
    await this.document.update(changes, options);
  }
}
