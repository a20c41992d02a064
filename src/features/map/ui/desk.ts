/** What one user is doing at a map: the tool in their hand, the mark that they have picked, and a line half drawn. */
import { Refusal } from "../../../rules/refusal.ts";
import { knownMarksOn } from "../data/contents.ts";
import type { MapActor } from "../data/map.ts";
import { changeMark, drawMark, setNotch, slideNotch } from "../operations/drawing.ts";
import type { Changes } from "../operations/requests.ts";
import { distance, nearestOn, shifted, stationAt, type Trace, traceOf } from "../rules/geometry.ts";
import {
  hasSizes,
  isClosed,
  isNotchKind,
  isPath,
  isPointKind,
  isRoomKind,
  isWay,
  type Kind,
  leastSpots,
  type LineKind,
  type Mark,
  mostSpots,
  type NotchKind,
  type PointKind,
  type Size,
  type Spot,
  spotOf,
} from "../rules/marks.ts";
import { lineNear, markAt, pointNear } from "../rules/paper.ts";
import { forkAt } from "../rules/route.ts";
import { barrierCrossings } from "../rules/warnings.ts";

interface Sheet {
  document: MapActor;
  isEditable: boolean;
  render(): Promise<unknown>;
}

/** A hold on a whole mark, or on one bend of a line, or on a pass or waypoint of a path. */
export interface Grip {
  mark: Mark;
  bend?: number;
  notch?: Mark["notches"][number];
}

const shareAlong = (way: Mark, spot: Spot): number => Math.round(nearestOn(traceOf(way), spot).share * 1000) / 1000;

function wholeSpotOn(line: Mark, share: number): Spot {
  const [x, y] = stationAt(traceOf(line), share).spot;
  return [Math.round(x), Math.round(y)];
}

export class Desk {
  /** With none, a press picks a mark. */
  tool: Kind | undefined;
  size: Size = "minor";
  room: Mark["room"] = "";
  isFree = false;
  isHidden = false;
  showsList = false;
  pickedId = "";
  draft: Spot[] = [];
  /** The marks as they were last drawn. */
  marks: readonly Mark[] = [];
  /** Where the keyboard goes once the window has been drawn. */
  focusNext: "label" | "paper" | undefined;
  #isPlacing = false;

  constructor(private readonly sheet: Sheet) {}

  get picked(): Mark | undefined {
    return this.marks.find(({ id }) => id === this.pickedId);
  }

  get lineTool(): LineKind | undefined {
    const { tool } = this;
    return tool && !isPointKind(tool) && !isNotchKind(tool) ? tool : undefined;
  }

  refresh(): void {
    this.marks = knownMarksOn(this.sheet.document);
  }

  take(tool: Kind | undefined): Promise<unknown> {
    Object.assign(this, { tool, draft: [], pickedId: "" });
    return this.sheet.render();
  }

  pick(id: string): Promise<unknown> {
    Object.assign(this, { tool: undefined, draft: [], pickedId: id });
    return this.sheet.render();
  }

  /** A click, a tap or Enter. `reach` is how near to something counts as on it. */
  async press(spot: Spot, reach: number): Promise<unknown> {
    const { tool } = this;
    if (!tool) return this.pick(markAt(this.marks, spot, reach)?.id ?? "");
    if (isPointKind(tool)) return this.#place(tool, { spots: [spot] });
    return isNotchKind(tool) ? this.#notch(tool, spot, reach) : this.#addBend(tool, spot, reach);
  }

  /** A path's ends go to the points near them, and a road's to the lines. */
  snapped(kind: Kind, spot: Spot, reach: number): Spot {
    const point = isPath(kind) ? pointNear(this.marks, spot, reach) : undefined;
    const line = kind === "road" ? lineNear(this.marks, spot, reach * 1.5) : undefined;
    if (!line) return point ? spotOf(point) : spot;
    return wholeSpotOn(line, nearestOn(traceOf(line), spot).share);
  }

  /** A line drawn in one stroke. */
  async sweep(stroke: Trace, reach: number): Promise<void> {
    const kind = this.lineTool;
    const whole = [...this.draft, ...stroke];
    if (!kind) return;
    const count = Math.min(whole.length, mostSpots(kind));
    this.draft = Array.from({ length: count }, (_, at) => {
      const spot = whole[Math.round((at * (whole.length - 1)) / Math.max(1, count - 1))] ?? [0, 0];
      return at === 0 || at === count - 1 ? this.snapped(kind, spot, reach) : spot;
    });
    await (count < leastSpots(kind) ? this.sheet.render() : this.finishLine());
  }

  async finishLine(): Promise<void> {
    const kind = this.lineTool;
    if (!kind) return;
    const isEnd = (at: number): boolean => at === 0 || at === this.draft.length - 1;
    const spots = this.draft.map((spot, at) => (isPath(kind) && isEnd(at) ? this.#forked(spot) : spot));
    await this.#place(kind, { spots, ...this.#joins(kind, spots) });
  }

  /** A point can always be taken hold of. A line must be picked first, so that a drag across an area pans. */
  gripAt(spot: Spot, reach: number): Grip | undefined {
    if (this.tool || !this.sheet.isEditable) return undefined;
    const { picked } = this;
    const bend =
      picked && !isPointKind(picked.kind) ? picked.spots.findIndex((each) => distance(each, spot) <= reach) : -1;
    if (picked && bend >= 0) return { mark: picked, bend };
    const notch = picked?.notches.find(({ at }) => distance(wholeSpotOn(picked, at), spot) <= reach);
    if (picked && notch) return { mark: picked, notch };
    const mark = markAt(this.marks, spot, reach);
    return mark && (isPointKind(mark.kind) || mark === picked) ? { mark } : undefined;
  }

  spotsAfter({ mark, bend, notch }: Grip, by: Spot): Spot[] {
    return mark.spots.map((spot, at) => (!notch && (bend ?? at) === at ? shifted(spot, by) : spot));
  }

  async move(grip: Grip, by: Spot, reach = 0): Promise<void> {
    const { mark, bend, notch } = grip;
    if (notch) {
      await slideNotch(this.sheet.document, mark.id, notch, shareAlong(mark, shifted(wholeSpotOn(mark, notch.at), by)));
      this.refresh();
      return;
    }
    const isEnd = bend === 0 || bend === mark.spots.length - 1;
    const spots = this.spotsAfter(grip, by).map((spot, at) =>
      isEnd && at === bend && isPath(mark.kind) ? this.snapped(mark.kind, spot, reach) : spot,
    );
    await changeMark(this.sheet.document, mark.id, { spots, ...(isEnd && this.#joins(mark.kind, spots)) });
    this.refresh();
    await this.pick(mark.id);
  }

  /** An end that is at no point goes onto the path that it touches. */
  #forked(end: Spot): Spot {
    const fork = pointNear(this.marks, end, 0) ? undefined : forkAt(this.marks, end);
    return fork ? wholeSpotOn(fork.path, fork.share) : end;
  }

  #joins(kind: Kind, spots: Trace): Changes {
    const idAt = (spot?: Spot): string => (spot && pointNear(this.marks, spot, 0)?.id) ?? "";
    return isPath(kind) ? { from: idAt(spots[0]), to: idAt(spots.at(-1)) } : {};
  }

  /** The tool is put down afterwards, so that a stray press spends nothing. */
  async #place(kind: PointKind | LineKind, details: Changes): Promise<void> {
    if (this.#isPlacing) return;
    this.#isPlacing = true;
    const { size, room, isHidden } = this;
    const chosen = {
      ...(hasSizes(kind) && { size }),
      ...(isRoomKind(kind) && { room }),
      ...(isHidden && { hidden: true }),
    };
    try {
      const id = await drawMark(this.sheet.document, kind, { ...details, ...chosen }, this.isFree);
      Object.assign(this, { room: "", focusNext: "label" });
      await this.pick(id);
    } finally {
      this.#isPlacing = false;
    }
  }

  async #addBend(kind: LineKind, pressed: Spot, reach: number): Promise<unknown> {
    const spot = this.snapped(kind, pressed, reach);
    const isOn = (bend?: Spot): boolean => bend !== undefined && distance(bend, spot) <= reach;
    const isRepeat = isOn(this.draft.at(-1)) || (isClosed(kind) && isOn(this.draft[0]));
    if (!isRepeat && this.draft.length < mostSpots(kind)) this.draft.push(spot);
    const hasArrived = isPath(kind) && pointNear(this.marks, spot, 0) !== undefined;
    const isOver = isRepeat || hasArrived || this.draft.length === mostSpots(kind);
    return isOver && this.draft.length >= leastSpots(kind) ? this.finishLine() : this.sheet.render();
  }

  /** A press on one that is there already takes it away. A pass goes to the barrier that it is near. */
  #notch(kind: NotchKind, spot: Spot, reach: number): Promise<void> {
    const way = lineNear(
      this.marks.filter((mark) => isWay(mark.kind)),
      spot,
      reach * 1.5,
    );
    if (!way) throw new Refusal("NotOnAPath");
    const trace = traceOf(way);
    const there = way.notches.find(
      (notch) => notch.kind === kind && distance(stationAt(trace, notch.at).spot, spot) <= reach,
    );
    if (there) return setNotch(this.sheet.document, way.id, there, false);
    const crossings = kind === "pass" ? barrierCrossings(way, this.marks) : [];
    const at = shareAlong(way, crossings.find((crossing) => distance(crossing, spot) <= reach * 2) ?? spot);
    return setNotch(this.sheet.document, way.id, { kind, at });
  }
}

const desks = new WeakMap<Sheet, Desk>();

export function deskOf(sheet: Sheet): Desk {
  const desk = desks.get(sheet) ?? new Desk(sheet);
  desks.set(sheet, desk);
  return desk;
}
