import { test } from "vitest";
import { choosePath, nameCharacter, openBuilder, take } from "../support/builder.ts";
import { sitDown } from "../support/game.ts";
import { shoot } from "../support/shoot.ts";

test("the picture in the guide to characters", async () => {
  const { join } = await sitDown(14, []);
  const player = await join("fighter", { colorScheme: "light" });
  const builder = await openBuilder(player, "Fighter");
  await nameCharacter(builder, "Brann");
  await take(builder, "Mariner", "Warrior");
  await choosePath(builder, "Fighter");
  await shoot(builder, "builder");
});
