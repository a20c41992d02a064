import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import css from "../../../styles/importer.scss?inline";
import { originOf } from "../../convert/importing/documents.ts";
import { documentNameOf, type DocumentSource, type ReportEntry } from "../../convert/importing/index.ts";
import { importDocuments } from "../../operations/importing/import.ts";
import { type Preview, previewImport } from "../../operations/importing/preview.ts";
import { openWindow } from "../../platform/generation.ts";
import { escapeHtml } from "../../platform/html.ts";
import { t } from "../../platform/i18n.ts";
import { attempt } from "../../platform/notices.ts";
import { templatePath } from "../../platform/system.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { FormValues } from "../windows/form-values.ts";
import { FormWindow } from "../windows/form-window.ts";

import ApplicationV2 = foundry.applications.api.ApplicationV2;

const typeOf = (source: DocumentSource): string =>
  source.type ? game.i18n.localize(`TYPES.${documentNameOf(source)}.${source.type}`) : t("Import.table");

const withPlace = ({ file, document, message }: ReportEntry): object => ({
  place: [file, document].filter(Boolean).join(": "),
  message,
});

const identityOf = ({ name, size, lastModified }: File): string => [size, lastModified, name].join();

class Importer extends FormWindow {
  protected override readonly styles: readonly string[] = [css];

  static override DEFAULT_OPTIONS: ApplicationV2.DefaultOptions = {
    classes: ["gw-importer"],
    position: { width: 560 },
  };
  static override PARTS = { form: { template: templatePath("importer/importer") } };

  #files: File[] = [];
  /** What the GM has ticked and unticked, by each document's origin. */
  readonly #ticks = new Map<string, boolean>();
  #preview: Preview = { candidates: [], report: [] };

  protected override _prepareContext(): Promise<object> {
    const { candidates, report } = this.#preview;
    const notes = report.filter(({ level }) => level === "note");
    const notesByName = Map.groupBy(notes, ({ document }) => document);
    const names = new Set(candidates.map(({ source }) => source.name));
    return Promise.resolve({
      refusals: report.filter(({ level }) => level === "refused").map(withPlace),
      otherNotes: notes.filter(({ document = "" }) => !names.has(document)).map(withPlace),
      rows: candidates.map(({ source, isAlreadyHere }) => {
        const own = [...new Map(notesByName.get(source.name)?.map((note) => [note.message, note])).values()];
        const summary = t("Import.notes", { count: own.length });
        return {
          name: source.name,
          type: typeOf(source),
          isAlreadyHere,
          isTicked: this.#ticks.get(originOf(source)) ?? !isAlreadyHere,
          notes: own,
          summary,
        };
      }),
    });
  }

  protected override async _onRender(
    context: object,
    options: DeepPartial<ApplicationV2.RenderOptions>,
  ): Promise<void> {
    await super._onRender(context, options);
    const chooser = this.element.querySelector<HTMLInputElement>("input[type=file]");
    chooser?.addEventListener("change", () => void this.#add(chooser.files));
    // The window grows as notes are unfolded, and must still end on the screen.
    for (const notes of this.element.querySelectorAll("details")) notes.ontoggle = () => this.setPosition({});
    this.element.ondragover = (event) => event.preventDefault();
    this.element.ondrop = (event) => {
      event.preventDefault();
      void this.#add(event.dataTransfer?.files);
    };
  }

  /** All the files so far are converted again together, so that links between them are kept. */
  async #add(added: FileList | null | undefined): Promise<void> {
    const known = new Set(this.#files.map(identityOf));
    const files = [...this.#files, ...[...(added ?? [])].filter((file) => !known.has(identityOf(file)))];
    if (files.length === this.#files.length) return;
    this.#files = files;
    await attempt(async () => {
      const preview = await previewImport(files, (number) => this.#showProgress("reading", number, files.length));
      if (files !== this.#files) return;
      const ticked = this.values().list("chosen");
      for (const [place, { source }] of this.#preview.candidates.entries())
        this.#ticks.set(originOf(source), ticked.includes(String(place)));
      this.#preview = preview;
      await this.render();
    });
  }

  #showProgress(stage: "reading" | "saving", number: number, count: number): void {
    if (!this.rendered) return;
    Object.assign(this.element.querySelector("progress") ?? {}, { hidden: false, max: count, value: number });
    this.element.querySelector("[role=status]")?.replaceChildren(t(`Import.${stage}`, { number, count }));
  }

  protected override async confirm(values: FormValues): Promise<void> {
    const chosen = values.list("chosen").flatMap((index) => this.#preview.candidates[Number(index)] ?? []);
    if (chosen.length === 0) throw new Refusal("NothingToImport");
    const count = await importDocuments(chosen, (done) => this.#showProgress("saving", done, chosen.length));
    ui.notifications.info(escapeHtml(t("Import.done", { count })), { console: false });
  }
}

export const openImporter = (): Promise<void> => openWindow(new Importer(t("Import.open")));
