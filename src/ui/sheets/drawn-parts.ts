import { closestTo } from "../../platform/html.ts";
import { edition } from "../../platform/settings.ts";

/** What each part of a sheet was last drawn from, so that a change to the document redraws only those that it alters. */
export class DrawnParts {
  readonly #drawnFrom = new Map<string, string>();

  /** A part whose controls have been used no longer shows just what it was drawn from. Marks are always filled afresh. */
  watch(sheet: HTMLElement): void {
    const forget = (event: Event): unknown =>
      closestTo(event, ".gw-stat-foot") ??
      this.#drawnFrom.delete(closestTo(event, "[data-application-part]")?.dataset.applicationPart ?? "");
    sheet.addEventListener("change", forget, true);
  }

  /** Notes the data that a part is to show, and says whether it shows that already. */
  isRepeat(id: string, data: unknown): boolean {
    const [before, now] = [this.#drawnFrom.get(id), JSON.stringify([data, edition().id])];
    this.#drawnFrom.set(id, now);
    return now === before;
  }
}
