/** Playing from the cards at a table in memory, finding each by its words as a user would. */
import { expect } from "vitest";

/** The words of a card, as one user reads them. */
export async function wordsOn(tab, card) {
  const { title, label, tags = [], roster = [], outcome, headline, lines = [], prompts = [] } = await tab.view(card);
  const statuses = roster.map(({ name, status }) => `${name}: ${status}`);
  const result = [outcome?.word, outcome?.meaning, outcome?.cut, headline];
  const headings = prompts.map(({ heading }) => heading);
  return [title, label, ...tags, ...statuses, ...result, ...lines, ...headings].filter(Boolean).join("\n");
}

export const cardsSeenBy = (tab) => tab.game.messages.filter(({ isContentVisible }) => isContentVisible);

/** The cards that say this, oldest first. */
export async function cardsSaying(tab, text) {
  const cards = cardsSeenBy(tab);
  const words = await Promise.all(cards.map((card) => wordsOn(tab, card)));
  return cards.filter((_, place) => words[place].includes(text));
}

/** The labels of what a card asks of a user, or of what all the cards do. Tools and icons ask nothing. */
export async function offersTo(tab, card) {
  const views = await Promise.all((card ? [card] : cardsSeenBy(tab)).map((each) => tab.view(each)));
  const rows = views.flatMap(({ prompts = [] }) => prompts).flatMap(({ rows }) => rows);
  return rows
    .flatMap(({ buttons }) => buttons.filter(({ icon }) => !icon))
    .map(({ label, fullLabel }) => fullLabel ?? label);
}

/** Does something that must throw exactly these faces. */
export async function throwing(tab, faces, action) {
  tab.faces.push(...faces);
  const result = await tab.do(action);
  expect(tab.faces, "faces that were never thrown").toEqual([]);
  return result;
}

/** Presses a button on a card, and gives the latest card afterwards. */
export async function press(tab, card, label, faces = []) {
  tab.faces.push(...faces);
  await tab.press(card, label);
  expect(tab.faces, "faces that were never thrown").toEqual([]);
  return tab.card();
}

/** With no names, anyone may answer. */
export const callOn = (gm, names, details, link) =>
  gm.do((op) =>
    op.callForRoll(
      names.map((name) => gm.actor(name)),
      details,
      link,
    ),
  );

export const rollOwn = (tab, faces, options) =>
  throwing(tab, faces, (op) => op.api.roll(tab.game.user.character, options));

export async function outcomesSeenBy(tab) {
  const views = await Promise.all(cardsSeenBy(tab).map((card) => tab.view(card)));
  return views.flatMap(({ outcome }) => outcome?.key ?? []);
}

export const sparkOf = (tab, ...names) => names.map((name) => tab.actor(name).system.spark.value);

export const diceOf = (tab, name) => tab.item(name).system.pool.value;

export const setMode = (tab, mode) =>
  tab.do(() =>
    tab.game.release.generation >= 14
      ? tab.game.settings.set("core", "messageMode", mode)
      : tab.game.settings.set("core", "rollMode", `${mode}roll`),
  );

export const reveal = (gm, card) => gm.do(() => gm.card(card).update({ whisper: [], blind: false }));
