import { test } from "vitest";
import { openSheet, partySeed, sitDown, withDocument } from "../support/game.ts";
import { pressPaper, REGION } from "../support/maps.ts";
import { shoot } from "../support/shoot.ts";

test("the pictures of a map", async () => {
  const party = partySeed();
  const seed = { ...party, Actor: [...party.Actor, REGION] };
  const { gm, join } = await sitDown(14, ["gm", "fighter"], { seed });
  const player = await join("cleric", { colorScheme: "light", viewport: { width: 1920, height: 1200 } });
  await withDocument(gm, REGION.name, (map) => game.system.api.expandMap(map).then(Boolean));

  const sheet = await openSheet(player, REGION.name);
  await pressPaper(sheet, [335, 300]);
  await sheet.getByText("From the party").waitFor();
  await player.evaluate(() => document.fonts.ready.then(Boolean));
  await shoot(sheet, "map-window");

  await pressPaper(sheet, [60, 60]);
  await sheet.getByText("Keys on the map").waitFor();
  await withDocument(
    player,
    REGION.name,
    (map) => void map.sheet.setPosition({ left: 0, top: 0, width: 1800, height: 1130 }),
  );
  await sheet.locator(".gw-map-paper").blur();
  await player.addStyleTag({ content: ".gw-map-zoom { display: none !important }" });
  await shoot(sheet.locator('[data-layer="parchment"]'), "map");
});
