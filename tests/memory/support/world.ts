/** Setting a table in memory up, and reading what its players would call the state of the game. */
import { idOf, partySeed } from "../../table/support/party.ts";

export const uuidOf = (name, documentName = "Actor") => `${documentName}.${idOf(name)}`;

export const phrases = (...texts) => Object.fromEntries(texts.map((text, sort) => [`p${sort}`, { text, sort }]));

export const challenge = (name, dice, system = {}) => ({
  _id: idOf(name),
  name,
  type: "challenge",
  system: { pool: { value: dice, max: dice }, inPlay: true, ...system },
});

/** The party's world with more in it. `changes` are laid over its characters, by name. */
export function worldWith({ Actor = [], changes = {}, ...others }) {
  const party = partySeed();
  const changed = party.Actor.map(({ system, ...actor }) => ({
    ...actor,
    ...changes[actor.name],
    system: { ...system, ...changes[actor.name]?.system },
  }));
  return { ...party, ...others, Actor: [...changed, ...Actor] };
}

export const edit = (tab, name, changes) => tab.do(() => (tab.actor(name) ?? tab.item(name)).update(changes));

export const giveTalents = (tab, name, ...keys) =>
  tab.do(async ({ addItem, loadContent }) => {
    for (const key of keys) await addItem(tab.actor(name), await loadContent("talent", key));
  });

export const offerOf = (actor, key, offer, input) => ({
  talent: actor.items.find(({ system }) => system.key === key).id,
  offer,
  input,
});

const isBlank = (value) => JSON.stringify(value) === "{}";

/** Leaves out what differs between two tries of one thing, and nobody sees: ids, and containers that are empty. */
function withoutIds(value) {
  if (Array.isArray(value)) return value.map(withoutIds);
  if (typeof value === "string") return value.replace(/^(id-)?[a-z0-9]{16}$/i, "an id");
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).map(([key, child]) => [key, withoutIds(child)]);
  const kept = entries.filter(([, child]) => !isBlank(child));
  const isKeyedList = kept.length > 0 && kept.every(([, child]) => child?.sort !== undefined);
  return isKeyedList ? kept.map(([, child]) => child).sort((a, b) => a.sort - b.sort) : Object.fromEntries(kept);
}

const byName = (documents) =>
  documents
    .map((each) => ({
      name: each.name,
      system: withoutIds(each.toObject().system),
      items: byName(each.items?.contents ?? []),
    }))
    .sort((a, b) => a.name.localeCompare(b.name));

export function stateSeenBy({ game, exported }) {
  const { actors, items } = game;
  return {
    actors: byName(actors.contents),
    items: byName(items.contents),
    suspense: exported.currentSuspense(),
    settings: exported.plainWorldSettings(),
  };
}
