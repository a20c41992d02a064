import { isSameJson } from "../../../rules/json.ts";
import { type Box, boxOf, overlap } from "../rules/geometry.ts";
import { inkFrame, inkParchment } from "./ink/frame.ts";
import { type Layer, LAYERS, type Shown } from "./ink/layers.ts";
import { clipOf, inkMark, type Picture, reachOf } from "./ink/picture.ts";
import { bodyOf, inkParty } from "./ink/points.ts";

const SVG = "http://www.w3.org/2000/svg";

/** A group that is only drawn again when what it shows has changed. */
class Group {
  #shows: unknown;

  constructor(readonly element: Element) {}

  show(what: unknown, markup: () => string = () => String(what)): void {
    if (!isSameJson(what, this.#shows)) this.element.innerHTML = markup();
    this.#shows = what;
  }
}

type Groups = Record<Layer | "parchment" | "under" | "party" | "frame" | "over", Group>;

interface Entry {
  mark: Shown;
  reach: Box;
  groups: Map<Layer, Group>;
}

const isSameMark = (a: Shown, b: Shown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

/** A map on the screen. A change inks only the marks that it touches, so a full map is as quick to draw on as a bare one. */
export class InkedPaper {
  readonly #entries = new Map<string, Entry>();
  readonly #groups: Groups;
  #paper: Box | undefined;

  constructor(root: Element, prefix: string) {
    const layer = (name: Layer): string => `<g data-layer="${name}"${clipOf(name, prefix)}></g>`;
    const plain = (name: string): string => `<g data-layer="${name}"></g>`;
    const [lower, upper] = [LAYERS.slice(0, LAYERS.indexOf("ways")), LAYERS.slice(LAYERS.indexOf("ways"))];
    root.innerHTML = [
      plain("parchment"),
      ...lower.map(layer),
      plain("under"),
      ...upper.map(layer),
      ...["party", "frame", "over"].map(plain),
    ].join("");
    const groups = Array.from(root.children, (child) => [child.getAttribute("data-layer"), new Group(child)]);
    this.#groups = Object.fromEntries(groups) as Groups;
  }

  /** What only this user sees: a route under the paths, or a selection over everything. */
  overlay(where: "under" | "over", markup: string): void {
    this.#groups[where].show(markup);
  }

  show(picture: Picture): void {
    const { frame, marks, party } = picture;
    this.#groups.parchment.show(frame.paper, () => inkParchment(frame));
    this.#groups.frame.show(frame, () => inkFrame(frame));
    this.#groups.party.show(party ? bodyOf(party) : "", () => (party ? inkParty(party) : ""));

    const hasGrown = !isSameJson(frame.paper, this.#paper);
    this.#paper = frame.paper;
    const disturbed = this.#takeOffChanged(marks);
    for (const mark of marks) {
      const entry = this.#entries.get(mark.id) ?? { mark, reach: reachOf(mark), groups: new Map<Layer, Group>() };
      this.#entries.set(mark.id, entry);
      if (hasGrown || disturbed.some((box) => overlap(box, entry.reach))) this.#ink(entry, picture);
    }
  }

  /** Gives the places where something has come, gone or changed. */
  #takeOffChanged(marks: readonly Shown[]): Box[] {
    const wanted = new Map(marks.map((mark) => [mark.id, mark]));
    const disturbed = marks.flatMap((mark) => (this.#entries.has(mark.id) ? [] : boxOf(mark.spots, 60)));
    for (const [id, entry] of this.#entries) {
      const mark = wanted.get(id);
      if (mark && isSameMark(mark, entry.mark)) continue;
      disturbed.push(boxOf(entry.mark.spots, 60), ...(mark ? [boxOf(mark.spots, 60)] : []));
      if (mark) Object.assign(entry, { mark, reach: reachOf(mark) });
      else {
        for (const { element } of entry.groups.values()) element.remove();
        this.#entries.delete(id);
      }
    }
    return disturbed;
  }

  #ink({ mark, groups }: Entry, picture: Picture): void {
    const inked = inkMark(mark, picture);
    for (const layer of LAYERS) {
      const holder = this.#groups[layer].element;
      if (inked[layer] !== undefined && !groups.has(layer)) {
        const element = holder.appendChild(holder.ownerDocument.createElementNS(SVG, "g"));
        element.dataset.mark = mark.id;
        groups.set(layer, new Group(element));
      }
      groups.get(layer)?.show(inked[layer] ?? "");
    }
  }
}
