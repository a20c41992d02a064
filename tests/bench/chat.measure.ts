import { it } from "vitest";
import { apiRoll, partySeed, sitDown } from "../table/support/game.ts";
import { GENERATION, inTurns, reportRatio } from "./figures.ts";

/** What a few rolls, a wound and a new scene leave in the log. */
async function someMessages() {
  const { table, gm } = await sitDown(GENERATION, ["gm"]);
  for (const name of ["Cleric", "Fighter", "Rogue", "Wizard"]) await apiRoll(gm, name, { stat: "wits", thorns: 1 });
  await gm.evaluate(async () => {
    await game.system.api.inflict(game.actors.getName("Rogue"), { mark: "brawn" });
    await game.system.api.newScene();
  });
  const messages = table.stored("ChatMessage");
  await table.close();
  return messages;
}

/** Runs in the page. The card is deleted again, so that the log keeps its length. */
async function postAndDraw(isBare) {
  await new Promise((resolve) => setTimeout(resolve, 200));
  const actor = game.actors.getName("Wizard");
  const log = document.querySelector("#chat .chat-log");
  const latest = log.lastElementChild;
  const drawn = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      const result =
        log.lastElementChild !== latest && log.lastElementChild.querySelector(".dice-total, [data-outcome]");
      if (!result) return;
      observer.disconnect();
      result.getBoundingClientRect();
      resolve(performance.now());
    });
    observer.observe(log, { childList: true, subtree: true });
  });

  const start = performance.now();
  const card = isBare
    ? await (await new Roll("3d6").evaluate()).toMessage({ speaker: ChatMessage.getSpeaker({ actor }) })
    : await game.system.api.roll(actor, { stat: "wits" });
  const time = (await drawn) - start;
  await card.delete();
  return time;
}

it("a card in a long log", async () => {
  const samples = await someMessages();
  const measures = [];
  for (const length of [5000, 50]) {
    const ChatMessage = Array.from({ length }, (_, place) => ({
      ...samples[place % samples.length],
      _id: String(place).padStart(16, "m"),
      timestamp: Date.now() - (length - place) * 1000,
    }));
    const { wizard } = await sitDown(GENERATION, ["wizard"], { seed: { ...partySeed(), ChatMessage } });
    measures.push(() => wizard.evaluate(postAndDraw));
  }
  const times = await inTurns(measures, { rounds: 41, warmUp: 5 });
  reportRatio("Posting and drawing a card among 5,000 against 50", times, "ms", { atMost: 1.3 });
});

it("a plain roll", async () => {
  const { wizard } = await sitDown(GENERATION, ["wizard"]);
  const measures = [false, true].map((isBare) => () => wizard.evaluate(postAndDraw, isBare));
  const times = await inTurns(measures, { rounds: 61, warmUp: 10 });
  reportRatio("A plain roll against a bare message with a roll", times, "ms", { atMost: 1.5 });
});
