/** Maps that tables have drawn, as they are stored. */

const pairs = (numbers) => numbers.flatMap((x, at) => (at % 2 ? [] : [[x, numbers[at + 1]]]));
const along = (kind, ...shares) => shares.map((at) => ({ kind, at }));

function mapOf(name, scale, points, lines, party = "") {
  const path = (line) =>
    line.from ? [points[line.from].spots[0], ...line.spots, ...(line.to ? points[line.to].spots : [])] : line.spots;
  const joined = lines.map((line, at) => [`line${at}`, { ...line, spots: path(line) }]);
  const system = { scale, points, lines: Object.fromEntries(joined), party };
  return {
    _id: name.replace(/\W/g, "").padEnd(16, "0").slice(0, 16),
    name,
    type: "map",
    ownership: { default: 3 },
    system,
  };
}

const point = (kind, size, label, x, y, more) => ({ kind, size, label, spots: [[x, y]], ...more });
const line = (kind, label, spots, more) => ({ kind, label, spots: pairs(spots), ...more });
const path = (kind, from, to, bends, notches = [], label = "") => line(kind, label, bends, { from, to, notches });

export const REGION = mapOf(
  "The Harrow Marches",
  "region",
  {
    keep: point("settlement", "major", "Emberwick", 545, 455),
    port: point("settlement", "major", "Gullhaven", 880, 385),
    mill: point("settlement", "minor", "Tansy Mill", 310, 590),
    camp: point("settlement", "minor", "Charcoal Camp", 690, 215),
    tower: point("site", "major", "Shattered Sanctum", 335, 300, { reality: "ruins" }),
    circle: point("site", "minor", "Moonlit Circle", 505, 135),
    wyrm: point("danger", "major", "Wyrm's Larder", 105, 175),
    bog: point("danger", "minor", "Wailing Mire", 735, 690, { reality: "wilds" }),
    lights: point("curiosity", "minor", "Singing Lights", 1080, 250),
  },
  [
    line("area", "The Murkwood", [400, 40, 600, -20, 860, -10, 950, 90, 880, 220, 770, 290, 600, 270, 430, 200], {
      terrain: "forest",
    }),
    line("area", "Sorrow Fen", [470, 690, 600, 610, 790, 590, 900, 680, 880, 820, 640, 850, 480, 800], {
      terrain: "marsh",
    }),
    line("area", "The Barrows", [30, 640, 150, 620, 270, 680, 390, 700, 380, 790, 180, 810, 20, 780], {
      terrain: "hills",
    }),
    line("barrier", "The Teeth", [280, 50, 235, 160, 190, 280, 130, 400, 60, 500], { terrain: "mountains" }),
    line("barrier", "River Harrow", [215, 375, 300, 425, 420, 480, 490, 545, 620, 540, 760, 500, 880, 525, 985, 545], {
      terrain: "water",
    }),
    line(
      "area",
      "The Glass Sea",
      [
        1060, -60, 1275, -60, 1280, 400, 1275, 870, 1020, 870, 985, 700, 955, 560, 975, 470, 945, 400, 990, 310, 985,
        190, 1040, 90,
      ],
      { terrain: "water" },
    ),
    path("majorPath", "keep", "port", [660, 420, 770, 385], along("waypoint", 0.2, 0.82), "Salt Road"),
    path("majorPath", "mill", "keep", [390, 555, 440, 490], [...along("pass", 0.55), ...along("waypoint", 0.22)]),
    path("minorPath", "keep", "camp", [590, 340, 600, 250], along("waypoint", 0.4, 0.7)),
    path("minorPath", "keep", "tower", [470, 410, 450, 320], along("waypoint", 0.5)),
    path("minorPath", "camp", "port", [790, 215, 830, 300], along("waypoint", 0.35, 0.65)),
    path("roughPath", "camp", "circle", [610, 160]),
    path("roughPath", "tower", "wyrm", [265, 240, 190, 185]),
    path("roughPath", "keep", "bog", [630, 520, 660, 630]),
    path("majorPath", "mill", "", [200, 570, 90, 595, -20, 575], along("waypoint", 0.55)),
  ],
  "keep",
);

export const TOWN = mapOf(
  "Emberwick",
  "settlement",
  {
    hall: point("building", "major", "Gilded Keep", 470, 250),
    inn: point("building", "minor", "Festive Inn", 760, 290),
    shrine: point("building", "minor", "Lonely Shrine", 430, 520),
    well: point("curiosity", "minor", "Humming Well", 800, 520),
  },
  [
    line("outline", "", [300, 130, 650, 80, 950, 180, 1010, 470, 850, 680, 420, 690, 220, 450], { terrain: "wall" }),
    line("area", "Orchards", [20, 40, 220, 40, 190, 250, 120, 400, 10, 380], { terrain: "forest" }),
    line("area", "Market", [640, 480, 730, 470, 740, 640, 650, 650]),
    line("barrier", "Mill Race", [-30, 600, 200, 680, 420, 760, 800, 750, 1230, 600], { terrain: "water" }),
    line("road", "High Street", [235, 390, 995, 400]),
    line("road", "Tanner's Row", [610, 86, 590, 686]),
  ],
);

export const SITE = mapOf(
  "Shattered Sanctum",
  "site",
  {
    gate: point("structure", "minor", "Fallen Gate", 200, 560, { room: "entrance" }),
    well: point("nature", "minor", "Echoing Well", 430, 330, { room: "puzzle" }),
    floor: point("hazard", "minor", "Rotten Floor", 600, 590, { room: "hitch" }),
    choir: point("hazard", "major", "Hollow Choir", 830, 340, { room: "showdown" }),
    vault: point("structure", "major", "Star Vault", 1020, 170, { room: "reward" }),
  },
  [
    line("barrier", "The Drop", [640, 90, 680, 250, 720, 470, 860, 660], { terrain: "cliffs" }),
    line("area", "Rubble", [100, 100, 330, 90, 320, 260, 130, 330], { terrain: "cliffs" }),
    path("majorPath", "gate", "well", [290, 410], along("slope", 0.5)),
    path("minorPath", "well", "floor", []),
    path("roughPath", "gate", "floor", [400, 630]),
    path("minorPath", "well", "choir", [], along("pass", 0.66)),
    path("majorPath", "choir", "vault", []),
  ],
);

/** Where a place on the paper is on the screen. */
export const onScreen = (sheet, [x, y]) =>
  sheet.locator(".gw-map-ink svg > g").evaluate(
    (stage, spot) => {
      const seen = new DOMPoint(...spot).matrixTransform(stage.getScreenCTM());
      return [seen.x, seen.y];
    },
    [x, y],
  );

export async function pressPaper(sheet, ...spots) {
  for (const spot of spots) await sheet.page().mouse.click(...(await onScreen(sheet, spot)));
}

export async function dragOnPaper(sheet, start, ...spots) {
  const { mouse } = sheet.page();
  await mouse.move(...(await onScreen(sheet, start)));
  await mouse.down();
  for (const spot of spots) await mouse.move(...(await onScreen(sheet, spot)), { steps: 3 });
  await mouse.up();
}

export async function takeTool(sheet, name) {
  await sheet.getByRole("button", { name: new RegExp(`^${name},`) }).click();
  await sheet.locator('[data-action="tool"][aria-pressed="true"]').waitFor();
}

/** Types the label of the mark that has just been drawn. */
export async function labelIt(sheet, label) {
  // The box is drawn afresh whenever somebody else draws, so this types to whichever one has the keyboard.
  await sheet.locator('[data-field="label"]:focus').waitFor({ state: "attached" });
  await sheet.page().keyboard.insertText(label);
  await sheet.page().keyboard.press("Enter");
  await sheet.locator(".gw-map-mark h3", { hasText: label }).waitFor();
}

export async function drawOn(sheet, tool, label, ...spots) {
  await takeTool(sheet, tool);
  await pressPaper(sheet, ...spots);
  await labelIt(sheet, label);
}

export const switchedOn = (...keys) => keys.map((key) => ({ key: `grimwild-community.${key}`, value: "true" }));
