/** What a world means to its players, which must stay the same however it is stored. */

const STATS = ["brawn", "agility", "wits", "presence"];

/** The paths in `system` that macros and modules may rely on. Add to them, and never take away. */
const FIXED_PATHS = {
  character: [
    ...STATS.flatMap((stat) => [`stats.${stat}.value`, `stats.${stat}.marked`]),
    ...["bloodied", "rattled", "desperate", "dropped"].map((harm) => `harm.${harm}`),
    ...["spark.value", "story.value", "xp"],
  ],
  challenge: ["pool.value", "pool.max", "suspense.value"],
  map: ["scale", "tokens"],
  talent: ["key", "rules", "state"],
};

/** By uuid: each actor's and item's name and fixed paths, and the outcome that each card shows. */
export function observe(page) {
  return page.evaluate(async (paths) => {
    const tokenActors = game.scenes.contents.flatMap(({ tokens }) => tokens.map(({ actor }) => actor));
    const actors = [...game.actors, ...tokenActors];
    const seen = {};
    for (const document of [...actors, ...actors.flatMap(({ items }) => items.contents), ...game.items]) {
      const values = (paths[document.type] ?? []).map((path) => [
        path,
        foundry.utils.getProperty(document.system, path),
      ]);
      seen[document.uuid] = { name: document.name, ...Object.fromEntries(values) };
    }
    for (const message of game.messages) {
      const card = (await message.renderHTML()).querySelector(".gw-card");
      const shown = card?.closest("[data-outcome]") ?? card?.querySelector("[data-outcome]");
      seen[message.uuid] = { isDrawn: card !== null, outcome: shown?.dataset.outcome ?? null };
    }
    return JSON.parse(JSON.stringify(seen));
  }, FIXED_PATHS);
}
