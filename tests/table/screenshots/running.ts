import { test } from "vitest";
import { demoWorld } from "../../../tools/cli/demo-world.ts";
import { PIRATES } from "../../convert/notation/examples.ts";
import { button, dialog, edit, openSheet } from "../support/game.ts";
import { openScreen, part } from "../support/gm-screen.ts";
import { openTable } from "../support/index.ts";
import { shoot } from "../support/shoot.ts";

const bringIn = (gm, pack, name) =>
  gm.evaluate(
    async (wanted) => {
      const [found] = await game.packs.get(`grimwild-community.${wanted.pack}`).getDocuments({ name: wanted.name });
      await Actor.create(found.toObject());
    },
    { pack, name },
  );

test("the pictures in the GM's guide", async () => {
  const table = await openTable({ generation: 14, seed: { ...(await demoWorld("dist/system")), ChatMessage: [] } });
  const gm = await table.join("Gamemaster", { colorScheme: "light" });
  const darkGm = await table.join("Assistant", { colorScheme: "dark" });
  const player = await table.join("Player 2", { colorScheme: "dark" });
  await bringIn(gm, "encounters", "The Great Red Dragon");
  await edit(gm, "Maren Ashdown", { "system.harm.bloodied": true });

  const screen = await openScreen(gm);
  await button(screen.getByRole("group", { name: "The Great Red Dragon" }), "Build Up").click();
  await button(screen, "Spotlight Pike").click();
  await button(part(screen, "Claws"), /snatch/i).click();
  await button(screen, "High").click();
  await player.getByText("High stakes").waitFor();
  await shoot(gm, "gm-screen");
  await shoot(player.locator(".gw-bar"), "players-board");

  await button(screen, "Paste from the book").click();
  await dialog(gm).getByRole("textbox").fill(`${PIRATES.text}\n---\n6d | Escaping Thief\n- Smoke bomb`);
  await dialog(gm).getByText("Say what it is").waitFor({ state: "attached" });
  await shoot(dialog(gm), "paste");

  await bringIn(darkGm, "monsters", "The Drowned Bell");
  await shoot(await openSheet(darkGm, "The Drowned Bell"), "monster");
});
