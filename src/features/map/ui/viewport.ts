import { select, type Selection } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import type { Box } from "../rules/geometry.ts";
import type { Spot } from "../rules/marks.ts";

/** How far past the sheet's edge one can look, and so draw. */
const SLACK = 600;
const ZOOMS: [number, number] = [0.5, 12];

/** Panning and zooming. Unzoomed, the whole sheet fits the window, whatever the size of either. */
export class Viewport {
  readonly #zoom = zoom<SVGSVGElement, unknown>().scaleExtent(ZOOMS);
  readonly #svg: Selection<SVGSVGElement, unknown, null, undefined>;

  /** `isTaken` says whether the press that is under way draws or drags something, and so must not pan. */
  constructor(
    private readonly element: SVGSVGElement,
    private readonly stage: SVGGElement,
    isTaken: () => boolean,
  ) {
    this.#zoom
      .filter((event: Event) => event.type === "wheel" || !isTaken())
      .touchable(true)
      .on("zoom", ({ transform }: D3ZoomEvent<SVGSVGElement, unknown>) =>
        stage.setAttribute("transform", String(transform)),
      );
    this.#svg = select(element).call(this.#zoom).on("dblclick.zoom", null);
  }

  holds({ left, top, right, bottom }: Box): void {
    const viewBox = `${left} ${top} ${right - left} ${bottom - top}`;
    if (this.element.getAttribute("viewBox") === viewBox) return;
    this.element.setAttribute("viewBox", viewBox);
    this.#zoom.translateExtent([
      [left - SLACK, top - SLACK],
      [right + SLACK, bottom + SLACK],
    ]);
  }

  spotUnder({ clientX, clientY }: MouseEvent): Spot {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.stage.getScreenCTM()?.inverse());
    return [Math.round(x), Math.round(y)];
  }

  /** So many pixels of the screen, measured on the paper. */
  onPaper(pixels: number): number {
    return pixels / (this.stage.getScreenCTM()?.a ?? 1);
  }

  zoomBy(factor: number): void {
    this.#zoom.scaleBy(this.#svg, factor);
  }

  fit(): void {
    this.#zoom.transform(this.#svg, zoomIdentity);
  }

  bringIntoView([x, y]: Spot): void {
    const seen = new DOMPoint(x, y).matrixTransform(this.stage.getScreenCTM() ?? undefined);
    const { left, top, right, bottom } = this.element.getBoundingClientRect();
    if (seen.x < left || seen.x > right || seen.y < top || seen.y > bottom) this.#zoom.translateTo(this.#svg, x, y);
  }
}
