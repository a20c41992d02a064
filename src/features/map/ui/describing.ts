/** A mark in words, for its panel, for the list and for a screen reader. */
import { t } from "../../../platform/i18n.ts";
import type { MapActor } from "../data/map.ts";
import { lengthOfRoute, nameOfMark } from "../operations/exploring.ts";
import { hasSizes, isPath, isPointKind, type Mark, spotOf } from "../rules/marks.ts";
import { FIRST_SHEET } from "../rules/paper.ts";
import { daysOn, endsOf, forkAt, type Route, routeBetween } from "../rules/route.ts";
import { tagsOf } from "./showing.ts";

const QUARTERS = [
  "northWest",
  "north",
  "northEast",
  "west",
  "middle",
  "east",
  "southWest",
  "south",
  "southEast",
] as const;

function quarterOf(mark: Mark): string {
  const [x, y] = mark.spots[Math.floor(mark.spots.length / 2)] ?? spotOf(mark);
  const third = (share: number): number => Math.max(0, Math.min(2, Math.floor(share * 3)));
  return t(`Map.quarter.${QUARTERS[third(y / FIRST_SHEET.height) * 3 + third(x / FIRST_SHEET.width)] ?? "middle"}`);
}

/** From the party's place. */
export function routeTo({ system }: MapActor, mark: Mark, marks: readonly Mark[]): Route | undefined {
  const isAway = isPointKind(mark.kind) && system.party !== "" && system.party !== mark.id;
  return isAway ? routeBetween(marks, system.party, mark.id) : undefined;
}

/** How long the way from the party takes, or that there is none. Only a region is measured in days. */
export function journeyTo(map: MapActor, mark: Mark, marks: readonly Mark[]): string {
  const { scale, party } = map.system;
  const isAway = isPointKind(mark.kind) && party !== mark.id && marks.some(({ id }) => id === party);
  if (scale !== "region" || !isAway) return "";
  const route = routeBetween(marks, party, mark.id);
  return route ? t("Map.fromParty", { days: lengthOfRoute(route) }) : t("Map.noRoute");
}

function courseOf(path: Mark, marks: readonly Mark[]): string[] {
  const [from = "", to = ""] = endsOf(path).map(({ pointId, spot }) => {
    const point = marks.find((mark) => mark.id === pointId);
    if (point) return nameOfMark(point);
    const trunk = forkAt(marks, spot, path.id)?.path;
    if (!trunk) return t("Map.theUnknown");
    return trunk.label ? t("Map.forkIn", { path: trunk.label }) : t("Map.fork");
  });
  const days = daysOn(path);
  return [t("Map.course", { from, to }), days > 0 ? lengthOfRoute({ days, isUncertain: false }) : ""];
}

export function describeMark(
  { system }: MapActor,
  mark: Mark,
  marks: readonly Mark[],
): { name: string; summary: string } {
  const kind = t(`Map.kind.${mark.kind}`);
  const passes = mark.notches.filter((notch) => notch.kind === "pass").length;
  const facts = [
    hasSizes(mark.kind) ? t(`Map.sized.${mark.size}`, { kind: kind.toLocaleLowerCase() }) : kind,
    ...(isPath(mark.kind) ? courseOf(mark, marks) : [quarterOf(mark)]),
    passes > 0 ? t("Map.passes", { count: passes }) : "",
    ...tagsOf(mark),
    system.party === mark.id ? t("Map.partyIsHere") : "",
  ];
  return { name: nameOfMark(mark), summary: facts.filter(Boolean).join(" · ") };
}
