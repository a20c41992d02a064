/** A kit's sheet, the screen while it runs, and a person's sheet. It leaves the world as it found it. */
import { action } from "./tour.ts";

const KIT = "The Toll at Crow's Stair";

export async function kitWindows(tour) {
  const { page } = tour;
  await page.evaluate(async (name) => {
    const [kit] = await game.packs.get("grimwild-community.kits").getDocuments({ name });
    await Actor.createDocuments([kit.toObject(), { name: "Perrin", type: "person", system: { drive: "her vow" } }]);
  }, KIT);
  const sheet = await tour.look("kit", await tour.sheet(KIT));
  await tour.press(sheet, action("startKit"));
  await sheet.locator(action("putKitAway")).waitFor();
  await tour.look("kit, editing", await tour.edit(sheet));
  await tour.window("screen with a kit", `.gw-bar ${action("screen")}`);
  const person = await tour.look("person", await tour.sheet("Perrin"));
  await tour.look("person, editing", await tour.edit(person));
  await page.evaluate(
    async (names) => {
      await game.messages.contents.at(-1).delete();
      await Actor.deleteDocuments(names.map((name) => game.actors.getName(name).id));
    },
    [KIT, "Perrin"],
  );
}
