import { sitInMemory } from "./table.ts";
import { worldWith } from "./world.ts";

export const storedSettings = (settings) =>
  Object.entries(settings).map(([key, value]) => ({ key: `grimwild-community.${key}`, value: JSON.stringify(value) }));

/** The party, at a table whose GM has just applied these settings. */
export async function sitWith(settings, { seats = ["gm"], ...world } = {}) {
  const tabs = await sitInMemory(seats, { world: worldWith(world) });
  await tabs.gm.do((op) => op.changeSettings(settings));
  return tabs;
}

/** Runs an action with these faces, all of which it must roll. */
export async function showing(tab, faces, action) {
  tab.faces.push(...faces);
  const result = await tab.do(action);
  if (tab.faces.length > 0) throw new Error(`These faces were never rolled: ${tab.faces.splice(0)}`);
  return result;
}

export async function pressShowing(tab, faces, card, label) {
  tab.faces.push(...faces);
  const result = await tab.press(card, label);
  if (tab.faces.length > 0) throw new Error(`These faces were never rolled: ${tab.faces.splice(0)}`);
  return result;
}

export const labelsOn = async (tab, card) => (await tab.buttons(card)).map(({ label }) => label);

export const hintsOn = async (tab, card) => (await tab.view(card)).prompts.flatMap(({ hint }) => hint ?? []);

/** The dice in a tracker of a house rule's. */
export function diceIn(tab, name, key, tracker = key) {
  const actor = tab.actor(name);
  const { id } = actor.items.find(({ system }) => system.key === key);
  return tab.exported.findPool(`${actor.uuid}#talent.${id}.${tracker}`)?.dice;
}

export const damageOf = ({ system }) => [
  ...Object.keys(system.stats).filter((stat) => system.stats[stat].marked),
  ...Object.keys(system.harm).filter((harm) => system.harm[harm]),
];
