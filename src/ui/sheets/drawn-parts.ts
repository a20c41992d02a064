import { closestTo } from "../../platform/html.ts";

/** What each part of a sheet was last drawn with, so that a change to the document replaces only those that it alters. */
export class DrawnParts {
  readonly #markup = new Map<string, string>();

  /** A part whose controls have been used no longer shows what it was drawn with. */
  watch(sheet: HTMLElement): void {
    const forget = (event: Event): unknown =>
      this.#markup.delete(closestTo(event, "[data-application-part]")?.dataset.applicationPart ?? "");
    sheet.addEventListener("change", forget, true);
  }

  /** Notes a part's new markup, and says whether that is what it shows already. */
  isRepeat(id: string, markup: string): boolean {
    const before = this.#markup.get(id);
    this.#markup.set(id, markup);
    return markup === before;
  }
}
