import { test } from "vitest";
import { demoWorld } from "../../../tools/cli/demo-world.ts";
import { button, card, dialog, edit, openSheet, sendCall } from "../support/game.ts";
import { openTable, scriptDice } from "../support/index.ts";
import { shoot } from "../support/shoot.ts";

test("the pictures in the README and the player's guide", async () => {
  const world = { ...(await demoWorld("dist/system")), ChatMessage: [] };
  const [hero, foe] = ["Maren Ashdown", "Reeve Pellow"];
  const table = await openTable({ generation: 14, seed: world });
  const gm = await table.join("Gamemaster", { colorScheme: "dark" });
  const player = await table.join("Player 1", { colorScheme: "light" });
  const conditions = { ankle: { name: "Twisted ankle", pool: { value: 3, max: 4 } } };
  await edit(gm, hero, { system: { conditions, harm: { bloodied: true }, xp: 1 } });

  const sheet = await openSheet(player, hero);
  await button(sheet, "Roll Agility").click();
  await shoot(dialog(player), "roll-dialog");
  await button(dialog(player), "Cancel").click();

  await button(await openSheet(gm, foe), "Call for a roll").click();
  await sendCall(gm, { Stat: "Brawn", "two large clerks within call": true }, `Ask ${hero}`);
  await scriptDice(player, [2, 6, 5, 7, 3]);
  await button(card(player), "Roll").click();
  await player.getByText("Cut from Perfect").first().waitFor();
  await shoot(player, "table");
  await shoot(sheet, "sheet");
});
