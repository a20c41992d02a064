import { describe, expect, it } from "vitest";
import { joinedUp, readMark } from "../../src/features/map/rules/marks.ts";
import { paperFor } from "../../src/features/map/rules/paper.ts";
import { routeBetween } from "../../src/features/map/rules/route.ts";
import { labelPlace } from "../../src/features/map/ui/ink/points.ts";
import { warningsFor } from "../../src/features/map/rules/warnings.ts";
import { moveOnFlower } from "../../src/public-rules.ts";
import { SITE, TOWN } from "../table/support/maps.ts";

describe("a hex flower", () => {
  /** Axial coordinates, from hex 1 up, and the six directions from up-left, clockwise. */
  const HEXES = [
    [0, 1],
    [1, 0],
    [-1, 1],
    [0, 0],
    [1, -1],
    [-1, 0],
    [0, -1],
  ];
  const DIRECTIONS = [
    [-1, 0],
    [0, -1],
    [1, -1],
    [1, 0],
    [0, 1],
    [-1, 1],
  ];
  const WALLS = ["7 2", "2 5", "3 5", "1 4", "1 5", "1 6"];

  function walk(hex, face) {
    const [[q, r], [byQ, byR]] = [HEXES[hex - 1], DIRECTIONS[face - 1]];
    const at = (steps) => HEXES.findIndex(([a, b]) => a === q + byQ * steps && b === r + byR * steps) + 1;
    return WALLS.includes(`${hex} ${face}`) ? hex : at(1) || at(-2) || at(-1);
  }

  it("moves as a walk over seven hexes does, wrapping at the edge and stopping at the walls", () => {
    const table = (move) => HEXES.map((_, hex) => DIRECTIONS.map((__, face) => move(hex + 1, face + 1)));
    expect(table(moveOnFlower)).toEqual(table(walk));
  });

  it.each([
    [0, 1],
    [8, 1],
    [1, 7],
    [1.5, 1],
    ["1", 1],
  ])("refuses hex %j with face %j", (hex, face) => {
    expect(() => moveOnFlower(hex, face)).toThrow(RangeError);
  });
});

const marksOf = ({ system }) =>
  Object.entries({ ...system.points, ...system.lines }).map(([id, each]) => readMark(id, each));

describe("the drawing rules", () => {
  it.each([
    [TOWN, { kind: "building", spots: [[420, 300]] }, ["sharedBlock"]],
    [TOWN, { kind: "building", spots: [[1100, 100]] }, ["outsideTown"]],
    [
      TOWN,
      {
        kind: "road",
        spots: [
          [400, 392],
          [400, 300],
        ],
      },
      ["looseRoad"],
    ],
    [
      TOWN,
      {
        kind: "road",
        spots: [
          [500, 393],
          [500, 762],
        ],
      },
      ["needsPass"],
    ],
    [
      TOWN,
      {
        kind: "road",
        spots: [
          [500, 393],
          [500, 762],
        ],
        notches: [{ kind: "pass", at: 0.8 }],
      },
      [],
    ],
    [
      SITE,
      {
        kind: "minorPath",
        spots: [
          [600, 200],
          [800, 200],
        ],
      },
      ["needsPass"],
    ],
    [
      SITE,
      {
        kind: "roughPath",
        spots: [
          [600, 200],
          [800, 200],
        ],
        label: "",
      },
      ["unlabelled"],
    ],
    [SITE, { kind: "nature", room: "puzzle", label: "Pit" }, ["twoWords", "secondRoom"]],
  ])("case %#", (map, stored, warnings) => {
    expect(warningsFor(readMark("new", { label: "Some Place", ...stored }), marksOf(map))).toEqual(warnings);
  });
});

it("a mark that a macro has stored wrongly keeps what is sound, and one of no known kind is passed over", () => {
  expect(readMark("a", { kind: "site", label: "Well", spots: "here", size: 3 })).toMatchObject({
    label: "Well",
    spots: [[0, 0]],
    size: "minor",
  });
  expect([readMark("b", { kind: "castle" }), readMark("c", null)]).toEqual([undefined, undefined]);
});

it("a path follows its point, and the paper grows to hold it", () => {
  const point = readMark("p", { kind: "site", spots: [[1300, -5]] });
  const [, path] = joinedUp([
    point,
    readMark("l", {
      kind: "minorPath",
      from: "gone",
      to: "p",
      spots: [
        [1, 2],
        [3, 4],
      ],
    }),
  ]);
  expect(path.spots).toEqual([
    [1, 2],
    [1300, -5],
  ]);
  expect(paperFor([point])).toEqual({ left: 0, top: -200, right: 1400, bottom: 800 });
});

describe("a path that ends on another", () => {
  const point = (id, x, y) => readMark(id, { kind: "settlement", label: "Long Meadow", spots: [[x, y]] });
  const path = (id, from, to, [ax, ay, bx, by], days) =>
    readMark(id, {
      kind: "minorPath",
      from,
      to,
      spots: [
        [ax, ay],
        [bx, by],
      ],
      notches: days.map((at) => ({ kind: "waypoint", at })),
    });
  /** The road has waypoints at 200, 300 and 900 across, and the lane leaves it at 500. */
  const marksWith = (gap) => [
    ...[point("west", 100, 100), point("east", 1100, 100), point("hut", 500, 600)],
    path("road", "west", "east", [100, 100, 1100, 100], [0.1, 0.2, 0.8]),
    path("lane", "", "hut", [500, 100 + gap, 500, 600], [0.5]),
  ];

  it("is a fork, and a route counts only the waypoints that it passes", () => {
    const days = (from, to) => routeBetween(marksWith(5), from, to).days;
    expect([days("west", "hut"), days("hut", "east"), days("east", "west")]).toEqual([3, 2, 3]);
    expect(routeBetween(marksWith(0), "west", "hut").traces).toEqual([
      [
        [100, 100],
        [500, 100],
      ],
      [
        [500, 100],
        [500, 600],
      ],
    ]);
  });

  it("leads nowhere if it stops short, or if the other is not known", () => {
    expect(routeBetween(marksWith(40), "west", "hut")).toBeUndefined();
    expect(
      routeBetween(
        marksWith(0).filter(({ id }) => id !== "road"),
        "west",
        "hut",
      ),
    ).toBeUndefined();
  });
});

it("a label keeps off the paths that leave its point on every side", () => {
  const point = { ...readMark("p", { kind: "settlement", label: "Long Meadow", spots: [[600, 400]] }), caption: "" };
  const near = [
    [900, 400],
    [300, 400],
    [600, 700],
    [800, 520],
    [400, 520],
  ].map((end) => readMark(String(end), { kind: "majorPath", spots: [[600, 400], end] }));
  expect(labelPlace(point, { near, paper: paperFor([]) }).box.bottom).toBeLessThan(397);
});
