import { marked } from "marked";
import { DocumentSheetV2 } from "../api/document-sheet.ts";
import { button, element, fromMarkup, labelled, select } from "../dom.ts";
import type { Collection, Data, Doc, Macro } from "../host.ts";
import { cleanHTML } from "../ux/clean-html.ts";
import { TextEditor } from "../ux/text-editor.ts";

interface Page extends Doc {
  sort: number;
  text: { content?: string; markdown?: string };
}

interface Table extends Doc {
  description: string;
  formula: string;
  results: Collection<Doc & { range: [number, number]; description: string; documentUuid?: string | null }>;
  draw(): Promise<unknown>;
}

async function enriched(markup: string, document: Doc): Promise<HTMLElement> {
  return fromMarkup(
    "div",
    {},
    await TextEditor.enrichHTML(markup, { secrets: document.isOwner, relativeTo: document }),
  );
}

/** For a document whose system has registered no sheet. */
export class BaseSheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["host-sheet"],
    position: { width: 520 },
    window: { resizable: true, contentClasses: ["standard-form"] },
    form: { submitOnChange: true },
  };

  override _renderHTML(): Promise<HTMLElement[]> {
    const name = element("input", { type: "text", name: "name", value: this.document.name });
    return Promise.resolve([labelled("Name", name)]);
  }

  override _replaceHTML(nodes: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...nodes);
    content.tabIndex = 0;
  }
}

export class JournalEntrySheet extends BaseSheet {
  static override DEFAULT_OPTIONS: Data = { classes: ["journal-entry"], position: { width: 680, height: 640 } };

  override async _renderHTML(): Promise<HTMLElement[]> {
    const pages = (this.document as Doc & { pages: Collection<Page> }).pages.contents.sort((a, b) => a.sort - b.sort);
    if (pages.length === 0) return [element("p", { class: "hint" }, "This journal entry has no pages.")];
    const articles = pages.map(async (page) => {
      const markup = page.text.content || cleanHTML(await marked(page.text.markdown ?? ""));
      const body = await enriched(markup, page);
      body.classList.add("journal-page-content");
      const attributes = { class: "journal-entry-page", "data-page-id": page.id };
      return element("article", attributes, element("h2", {}, page.name), body);
    });
    return Promise.all(articles);
  }
}

export class JournalEntryPageSheet extends BaseSheet {
  /** A page is read as part of its entry. */
  override async render(): Promise<this> {
    const sheet = await this.document.parent?.sheet?.render({ force: true });
    if (sheet?.rendered) sheet.element.querySelector(`[data-page-id="${this.document.id}"]`)?.scrollIntoView();
    return this;
  }
}

export class RollTableSheet extends BaseSheet {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["roll-table-sheet"],
    actions: {
      drawResult(this: RollTableSheet) {
        void (this.document as Table).draw();
      },
    },
  };

  override async _renderHTML(): Promise<HTMLElement[]> {
    const table = this.document as Table;
    if (table.results.contents.length === 0) return [element("p", { class: "hint" }, "This table has no results.")];
    const rows = table.results.contents
      .sort((a, b) => a.range[0] - b.range[0])
      .map(async ({ range, name, description, documentUuid }) => {
        const text = await enriched(`${documentUuid ? `@UUID[${documentUuid}]` : ""}${description}`, table);
        const faces = element("th", { scope: "row" }, [...new Set(range)].join("–"));
        return element("tr", {}, faces, element("td", {}, !documentUuid && name, text));
      });
    return [
      await enriched(table.description, table),
      button("drawResult", `Draw a result (${table.formula})`, "fa-solid fa-dice"),
      element("table", {}, element("tbody", {}, ...(await Promise.all(rows)))),
    ];
  }

  /** Drawing writes nothing, so it works from a locked pack. */
  override _toggleDisabled(): void {}
}

export class MacroConfig extends BaseSheet {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["macro-config"],
    actions: {
      async execute(this: MacroConfig) {
        await this.submit();
        await (this.document as Macro).execute();
      },
    },
  };

  override async _renderHTML(): Promise<HTMLElement[]> {
    const macro = this.document as Macro;
    return [
      ...(await super._renderHTML()),
      labelled("Type", select({ name: "type" }, { script: "Script", chat: "Chat" }, macro._source.type)),
      element("textarea", { name: "command", rows: 10, "aria-label": "Command" }, macro.command),
      button("execute", "Run", "fa-solid fa-play"),
    ];
  }
}
