import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import {
  button,
  card,
  closeWindows,
  dialog,
  expectCount,
  expectText,
  expectValue,
  idOf,
  notices,
  openSheet,
  partySeed,
  sitDown,
  withDocument,
} from "./support/game.ts";
import { forEachGeneration, reload, scriptDice } from "./support/index.ts";
import { dragOnPaper, drawOn, labelIt, onScreen, pressPaper, switchedOn, takeTool } from "./support/maps.ts";

const REGION = "The Marches";
const HOME = "Our Company";

function world() {
  const { Actor, User } = partySeed();
  const items = [{ _id: idOf("Crown"), name: "Crown", type: "treasure", system: { tier: "major" } }];
  const party = {
    _id: idOf(HOME),
    name: HOME,
    type: "party",
    ownership: { default: 3 },
    system: { theme: "Hope" },
    items,
  };
  const bloodied = Actor.map((actor) => ({ ...actor, system: { ...actor.system, harm: { bloodied: true } } }));
  return {
    Actor: [...bloodied.slice(0, 3), party],
    User: User.slice(0, 3),
    Setting: switchedOn("calendar", "expandedDowntime", "community"),
  };
}

const createMap = (gm) => gm.evaluate((name) => Actor.create({ name, type: "map" }).then(Boolean), REGION);
const labelsOn = (sheet) => sheet.locator('[data-layer="words"] text').allTextContents();
const expectLabels = (sheet) => expect.poll(async () => (await labelsOn(sheet)).sort());
const expectPurses = (sheet) => expect.poll(() => sheet.locator(".gw-purses .gw-token").allInnerTexts());
const confirm = async (page, label) => {
  const form = dialog(page);
  await button(form, label).click();
  await form.waitFor({ state: "detached" });
};

async function drawRegion(seats) {
  const { gm, cleric } = seats;
  await createMap(gm);
  const sheets = { gm: await openSheet(gm, REGION) };
  await takeTool(sheets.gm, "Rough path");
  await dragOnPaper(sheets.gm, [0, 400], [100, 380], [200, 400]);
  await labelIt(sheets.gm, "Way In");
  await button(sheets.gm, "Expand the Map").click();
  for (const seat of ["cleric", "fighter", "rogue"]) {
    await button(seats[seat].locator(".gw-bar"), "Map").click();
    sheets[seat] = seats[seat].locator(".gw-map");
    await expectPurses(sheets[seat]).toEqual(["3", "3", "3", "3"]);
  }

  await button(sheets.cleric, "Major").click();
  await Promise.all([
    drawOn(sheets.cleric, "Settlement", "Emberwick", [300, 400]),
    drawOn(sheets.fighter, "Site", "Old Tower", [900, 300]),
    drawOn(sheets.rogue, "Curiosity", "Blue Smoke", [700, 650]),
    drawOn(sheets.gm, "Barrier", "Cold River", [600, 100], [600, 550], [600, 550]),
  ]);
  await drawOn(sheets.fighter, "Major path", "Kingsway", [300, 400], [900, 300]);
  await expectText(sheets.fighter.locator(".gw-warning")).toBe("It crosses a barrier without a pass.");
  await takeTool(sheets.rogue, "Danger");
  await pressPaper(sheets.rogue, [200, 150]);
  await expectText(notices(seats.rogue)).toContain("Danger costs 1 token, and Player 3 has 0.");
  await expectPurses(sheets.gm).toEqual(["3", "1", "0", "0"]);

  // The one who reloads is the map's writer.
  await reload(cleric);
  sheets.cleric = await openSheet(cleric, REGION);
  await button(sheets.gm, "Expand the Map").click();
  await expectPurses(sheets.cleric).toEqual(["3", "3", "3", "3"]);
  await scriptDice(seats.rogue, [1, 1, 1, 1]);
  await pressPaper(sheets.rogue, [200, 150]);
  await button(sheets.rogue, "Roll").click();
  await takeTool(sheets.fighter, "Pass");
  await pressPaper(sheets.fighter, [605, 350]);
  await takeTool(sheets.gm, "Waypoint");
  await pressPaper(sheets.gm, [450, 375], [750, 325]);
  await dragOnPaper(sheets.cleric, [700, 650], [800, 600]);
  await expectText(sheets.cleric.locator(".gw-map-mark h3")).toBe("BLUE SMOKE");
  await pressPaper(sheets.cleric, [300, 400]);
  await button(sheets.cleric, "Move the party here").click();
  await card(cleric, "The party travels").waitFor();
  await pressPaper(sheets.cleric, [900, 300]);
  await sheets.cleric.getByText("From the party: 2 days.").waitFor();

  const labels = ["Blue Smoke", "Cold River", "Emberwick", "Kingsway", "Old Tower", "Savage Beasts", "Way In"];
  for (const sheet of Object.values(sheets)) await expectLabels(sheet).toEqual(labels);
  await expectPurses(sheets.fighter).toEqual(["3", "3", "3", "2"]);
  return sheets;
}

async function drawSite(seats, regions) {
  const { gm } = seats;
  await button(regions.gm, "Cancel").click();
  await pressPaper(regions.gm, [900, 300]);
  await button(regions.gm, "Give it a map").click();
  const siteOn = (page) => page.locator(".gw-map", { has: page.locator(".gw-map-rooms") });
  async function addRoom(page, room, label, spot) {
    await button(siteOn(page), room).click();
    await siteOn(page).getByText("Press where it goes.").waitFor();
    await pressPaper(siteOn(page), spot);
    await labelIt(siteOn(page), label);
  }
  await addRoom(gm, "Reward", "Star Vault", [1000, 200]);
  await button(siteOn(gm), "Expand the Map").click();
  await button(regions.cleric, "Old Tower").click();
  for (const seat of ["fighter", "rogue"])
    await button(card(seats[seat], "Expand the Map"), "Open the map").dispatchEvent("click");
  await expectPurses(siteOn(seats.cleric)).toEqual(["3", "3", "3", "3"]);
  await Promise.all([
    addRoom(seats.cleric, "Entrance", "Fallen Gate", [200, 600]),
    addRoom(seats.fighter, "Puzzle", "Echoing Well", [400, 300]),
    addRoom(seats.rogue, "Hitch", "Rotten Floor", [600, 600]),
    addRoom(gm, "Showdown", "Hollow Choir", [800, 350]),
  ]);
  await siteOn(seats.rogue).getByText("Rooms: 5 of 5").waitFor();
  await expectPurses(siteOn(gm)).toEqual(["2", "2", "2", "2"]);
}

async function letASeasonPass({ gm, cleric, fighter, rogue }) {
  await Promise.all([gm, cleric, fighter, rogue].map(closeWindows));
  const home = await openSheet(cleric, HOME);
  await button(home, "Add treasure").click();
  await confirm(cleric, "Add treasure");
  await button(home, "Plan an asset").click();
  await dialog(cleric).getByLabel("Name", { exact: true }).fill("Ferry");
  await confirm(cleric, "Plan an asset");

  await button(gm.locator(".gw-bar"), "The beginning of spring").click();
  await button(gm.locator(".gw-almanac"), "A season passes").click();
  await confirm(gm, "Ask the players");
  const call = (page) => card(page, "How does each of you spend it?");
  await button(call(cleric), "Rest").dispatchEvent("click");
  await button(call(fighter), "Unwind").dispatchEvent("click");
  await button(call(rogue), "Plan ahead").dispatchEvent("click");
  await dialog(rogue).getByLabel("The plan, in a few words").fill("Horses at the gate");
  await confirm(rogue, "Plan ahead");
  await expectText(call(gm).locator(".gw-roster")).not.toContain("No action");
  await scriptDice(gm, [5, 2, ...[1, 2, 3, 3]]);
  await button(call(gm), "Let the time pass").dispatchEvent("click");

  await button(fighter.locator(".gw-bar"), "Goldhaze").waitFor();
  await button(rogue.locator(".gw-bar"), "Use your plan").waitFor();
  await expectValue(gm, "Cleric", "harm.bloodied").toBe(false);
  await expectValue(gm, "Fighter", "harm.bloodied").toBe(true);
  await expectValue(gm, "Fighter", "spark.value").toBe(1);
  await button(home, "Name a representative").click();
  await dialog(cleric).getByLabel("Representative").fill("The ferrywoman");
  await confirm(cleric, "Name a representative");
  await expectText(home.getByRole("group", { name: "Ferry" })).toMatch(/Built\s+The ferrywoman/);
}

forEachGeneration((generation) => {
  it(
    "a GM and three players draw a region and a site, let a season pass and finish an asset",
    { timeout: 300_000 },
    async () => {
      const seats = await sitDown(generation, ["gm", "cleric", "fighter", "rogue"], { seed: world() });
      await drawSite(seats, await drawRegion(seats));
      await letASeasonPass(seats);
    },
  );

  it(
    "a map works by keys and by touch, keeps its secrets, and exports with its labels as text",
    { timeout: 120_000 },
    async () => {
      const { gm, join } = await sitDown(generation, ["gm"]);
      const player = await join("cleric", { hasTouch: true });
      await createMap(gm);
      await withDocument(gm, REGION, (map) => game.system.api.expandMap(map).then(Boolean));
      const [gms, sheet] = [await openSheet(gm, REGION), await openSheet(player, REGION)];
      const spots = () =>
        withDocument(player, REGION, ({ system }) => Object.values(system.points).map((each) => each.spots[0]));
      const ODD = `<b>"Tom" & Mo's</b>`;

      await sheet.getByRole("button", { name: /^Site,/ }).press("Enter");
      await sheet.locator(".gw-map-paper:focus").waitFor();
      for (const key of ["ArrowRight", "ArrowRight", "ArrowUp", "Enter"]) await player.keyboard.press(key);
      await labelIt(sheet, ODD);
      await sheet.locator(".gw-map-paper:focus").press("Shift+ArrowLeft");
      await expect.poll(spots).toEqual([[620, 380]]);
      await player.keyboard.press("Backspace");
      await expect.poll(spots).toEqual([]);
      await player.keyboard.press("Control+z");
      await expect.poll(spots).toEqual([[620, 380]]);

      await sheet.getByRole("button", { name: /^Danger,/ }).tap();
      await sheet.getByText("Press where it goes.").waitFor();
      await player.touchscreen.tap(...(await onScreen(sheet, [200, 200])));
      await expectPurses(sheet).toEqual(["3", "1"]);
      await button(sheet, "Undo").tap();
      await expectPurses(sheet).toEqual(["3", "2"]);

      const stage = sheet.locator(".gw-map-ink svg > g");
      const fingers = await player.context().newCDPSession(player);
      const [x, y] = await onScreen(sheet, [400, 600]);
      const apart = (by) => [-by, by].map((across, id) => ({ x: x + across, y, id }));
      for (const [type, touchPoints] of [
        ["touchStart", apart(30)],
        ["touchMove", apart(60)],
        ["touchEnd", []],
      ])
        await fingers.send("Input.dispatchTouchEvent", { type, touchPoints });
      await expect.poll(() => stage.getAttribute("transform")).toMatch(/scale\((2|1\.99)/);

      await takeTool(gms, "Danger");
      await gms.getByLabel("Draw in secret").check();
      await pressPaper(gms, [900, 600]);
      await labelIt(gms, "Ambush");
      await expect.poll(spots).toHaveLength(2);
      await button(sheet, "List").click();
      await expectText(sheet.locator(".gw-map-contents li")).toBe(`${ODD}\nMinor site · in the middle`);
      await expectLabels(sheet).toEqual([ODD]);
      await expectCount(sheet.getByText("Ambush")).toBe(0);

      async function exported(label) {
        await button(gms, "Export").click();
        const [download] = await Promise.all([gm.waitForEvent("download"), confirm(gm, label)]);
        return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
      }
      const svg = await exported("Save an SVG");
      const texts = await gm.evaluate((source) => {
        const parsed = new DOMParser().parseFromString(source, "image/svg+xml");
        return Array.from(parsed.querySelectorAll("text, parsererror"), ({ textContent }) => textContent);
      }, String(svg.bytes));
      expect([svg.name, ...texts]).toEqual(["The-Marches.svg", ODD, "N", "THE MARCHES", "Site"]);
      const { bytes } = await exported("Save a PNG");
      expect([bytes.toString("latin1", 1, 4), bytes.readUInt32BE(16), bytes.readUInt32BE(20)]).toEqual([
        "PNG",
        3200,
        2300,
      ]);

      const line = () => withDocument(gm, REGION, ({ system }) => Object.values(system.lines)[0]);
      await takeTool(gms, "Minor path");
      await dragOnPaper(gms, [200, 150], [1000, 150]);
      await labelIt(gms, "Trail");
      await takeTool(gms, "Waypoint");
      await pressPaper(gms, [400, 150]);
      await expect.poll(line).toMatchObject({ notches: [{ at: expect.closeTo(0.25, 1) }] });
      const { spots: bends } = await line();
      await gms.locator(".gw-map-paper").press("Escape");
      await pressPaper(gms, [900, 150]);
      await gms.locator(".gw-map-mark h3", { hasText: "Trail" }).waitFor();
      await dragOnPaper(gms, [400, 150], [800, 170]);
      await expect.poll(line).toMatchObject({ spots: bends, notches: [{ at: expect.closeTo(0.75, 1) }] });
    },
  );
});
