/** What the people at the table do. */

/** Each name stands as often as it is likely. */
export const PLAYERS_DO = "roll roll roll rollWithSpark wound throwPool press press press press undo draw draw".split(
  " ",
);
export const GMS_DO = [
  ..."session endSession rest scene wound throwPool press press press press undo".split(" "),
  ..."draw expand expand timePasses timePasses call call call kit suspense".split(" "),
];

/** Runs in the page. Gives "done", or the code of the refusal. */
export async function act({ what, seed }) {
  let state = seed;
  const below = (limit) => Math.floor(((state = (state * 48271) % 2147483647) / 2147483647) * limit);
  const one = (values) => values[below(values.length)];
  foundry.dice.terms.DiceTerm.prototype.randomFace = function () {
    // A pool's die seldom drops, so that the pool lasts.
    return this.number > 8 ? (below(200) === 0 ? 1 : 6) : 1 + below(this.faces);
  };

  const { api } = game.system;
  const actor = game.user.character ?? one(game.actors.filter(({ type }) => type === "character"));
  const stat = one(["brawn", "agility", "wits", "presence"]);
  const lastRows = () => [...document.querySelectorAll("#chat .chat-log > li:not(.gw-joined)")].slice(-12);
  const pressOne = async (buttons) => {
    const chosen = one(buttons);
    if (!chosen) return "NothingToPress";
    const card = chosen.closest(".message-content");
    chosen.click();
    while (card.ariaBusy) await new Promise((resolve) => setTimeout(resolve, 10));
    for (const app of [...foundry.applications.instances.values()]) if (app.hasFrame) await app.close();
    return "done";
  };
  const buttonsIn = (rows, selector) => rows.flatMap((row) => [...row.querySelectorAll(selector)]);

  /** Books the downtime that is waiting, or else asks the players about another. */
  function timePasses() {
    const booking = buttonsIn(lastRows(), ".gw-prompt button").filter(({ textContent }) =>
      textContent.includes("Let the time pass"),
    );
    if (booking.length > 0) return pressOne(booking);
    const targets = game.actors.filter(({ type }) => type === "character").map(({ uuid }) => uuid);
    return ChatMessage.create({
      type: "downtime",
      system: { targets, ticked: [`stockpile-${game.actors.getName("Home").id}`] },
    });
  }

  /** Starts the kit or puts it away, from its sheet. */
  async function kit() {
    const { sheet } = game.actors.find(({ type }) => type === "kit");
    const button = (await sheet.render({ force: true })).element.querySelector(
      "[data-action=startKit], [data-action=putKitAway]",
    );
    button.click();
    for (let waited = 0; button.isConnected && waited < 300; waited++)
      await new Promise((resolve) => setTimeout(resolve, 10));
    await sheet.close({ animate: false });
  }

  /** After a reload, the bar is drawn a moment later than the game is ready. */
  async function suspense() {
    const button = () => document.querySelector(".gw-bar [data-action=takeSuspense]");
    while (!button()) await new Promise((resolve) => setTimeout(resolve, 10));
    button().click();
  }

  const kits = game.packs.get("grimwild-community.kits");
  const actions = {
    kit,
    importKit: () => game.actors.importFromCompendium(kits, kits.index.contents[0]._id),
    call: () =>
      ChatMessage.create({ type: "call", system: { stat, targets: [{ uuid: actor.uuid, name: actor.name }] } }),
    suspense,
    draw: () => api.addPoint(game.actors.getName("Map"), { kind: "site", label: String(seed) }).then(() => undefined),
    expand: () => api.expandMap(game.actors.getName("Map")),
    timePasses,
    roll: () => api.roll(actor, { stat, thorns: below(3) }),
    rollWithSpark: () => api.roll(actor, { stat, spark: 1 }),
    wound: () => api.inflict(actor, { mark: stat }),
    throwPool: () => api.rollPool(one(game.items.contents)),
    session: () => api.startSession(),
    endSession: () => api.endSession(),
    rest: () => api.rest(),
    scene: () => api.newScene(),
    press: () => pressOne(buttonsIn(lastRows(), '.gw-prompt button:not(.gw-icon), [aria-label="Tangle"]')),
    undo: () => pressOne(buttonsIn(lastRows(), '[aria-label="Undo"]')),
  };
  try {
    const result = await actions[what]();
    return typeof result === "string" ? result : "done";
  } catch (error) {
    if (!error.code) throw error;
    return error.code;
  }
}
