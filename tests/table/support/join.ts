/** The two ways into a game. Nothing else in the browser tests knows which host it is talking to. */

export async function waitUntilReady(page) {
  const ready = page.waitForFunction(() => globalThis.game?.ready === true, null, { polling: 20, timeout: 60_000 });
  await new Promise((resolve, reject) => {
    page.once("pageerror", reject);
    ready.then(resolve, reject);
  });
}

export async function joinPracticeTable(page, url, userName) {
  await page.goto(`${url}/game?user=${encodeURIComponent(userName)}`, { waitUntil: "commit" });
  await waitUntilReady(page);
}

/**
 * Joins a running world on a licence holder's own server. The world needs users with the practice table's names, all
 * with the password in FOUNDRY_PASSWORD or with none. This has not been run against Foundry.
 */
export async function joinFoundry(page, url, userName) {
  await page.addInitScript(() => localStorage.setItem("core.noCanvas", "true"));
  await page.goto(`${url}/join`);
  const chooser = page.locator('select[name="userid"], input[name="username"]').first();
  if (await chooser.evaluate((element) => element.tagName === "SELECT")) {
    // A user who is connected already is listed as disabled.
    await chooser.evaluate((select) => [...select.options].forEach((option) => (option.disabled = false)));
    await chooser.selectOption({ label: userName });
  } else await chooser.fill(userName);
  await page.fill('input[name="password"]', process.env.FOUNDRY_PASSWORD ?? "");
  await page.click('button[name="join"]');
  await page.waitForURL("**/game");
  await waitUntilReady(page);
  await page.evaluate(() => foundry.nue.Tour.activeTour?.exit());
}

/** Makes a real world start as the practice table would: emptied of what tests make, and then seeded. */
export async function seedFoundry(gamemaster, seed) {
  await gamemaster.evaluate(async ({ User: users = [], ...documents }) => {
    if (!/test/i.test(game.world.id)) throw new Error('The tests empty the world, so its id must contain "test".');
    for (const name of ["ChatMessage", "Actor", "Item", "Macro"]) {
      await CONFIG[name].documentClass.deleteDocuments(game.collections.get(name).map(({ id }) => id));
    }
    const withRealIds = (json, user) => json.replaceAll(user.name.replace(" ", "").padEnd(16, "0"), user.id);
    for (const [name, records] of Object.entries(
      JSON.parse(game.users.reduce(withRealIds, JSON.stringify(documents))),
    )) {
      await CONFIG[name].documentClass.createDocuments(records, { keepId: true });
    }
    for (const { name, ...changes } of users) await game.users.getName(name).update(changes);
  }, seed);
}
