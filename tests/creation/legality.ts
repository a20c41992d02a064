/** The book's rules for a character, checked on source data with nothing from the code that made it. */
import { TALENTS, TALENTS_53 } from "../talents/shipped.ts";

const XP_FOR_LEVEL = [0, 2, 5, 9, 14, 20, 27];
const TRAITS = "brave caring confident curious gentle honest honorable persistent protective quiet rash stubborn";
const DESIRES = "belonging glory harmony honor justice knowledge love power renown thrills wealth wisdom";
const BOND = /^(deep|complex|growing|lowkey|playful|tense) (affection|camaraderie|curiosity|doubts|respect|rivalry)$/;
const CORES = {
  bard: "inspiration",
  berserker: "frenzy",
  cleric: "channel-divinity",
  druid: "wild-shape",
  fighter: "weapon-mastery",
  monk: "discipline",
  paladin: "oathsworn",
  ranger: "quarry",
  rogue: "expertise",
  sorcerer: "sorcery",
  warlock: "pact",
  wizard: "spellcraft",
};
/** Entries at levels 1 to 7, for each choice that grows. */
const GROWING = {
  "spellcraft.theorems": [4, 5, 5, 6, 6, 7, 7],
  "sorcery.more": [2, 3, 3, 4, 4, 5, 5],
  "expertise.skills": [3, 3, 4, 4, 4, 5, 5],
  "pact.eldritch": [1, 1, 2, 2, 2, 3, 3],
};

const EVERY_OTHER = (first, step) => [0, 1, 1, 2, 2, 3, 3].map((times) => first + times * step);
const EVERY_THIRD = (first) => [0, 0, 1, 1, 1, 2, 2].map((times) => first + times);

const BOOKS = {
  preview: {
    talents: TALENTS,
    cores: CORES,
    growing: GROWING,
    barred: { sorcerer: "eldritch-affinity" },
    hasWeapons: true,
  },
  5.3: {
    talents: TALENTS_53,
    cores: {
      ...CORES,
      adventurer: "talented",
      artificer: "infusion",
      psion: "awakened-mind",
      summoner: "vassal",
      swashbuckler: "panache",
      witch: "hidden-magic",
    },
    growing: {
      ...GROWING,
      "infusion.touchstones": EVERY_OTHER(6, 2),
      "hidden-magic.words": EVERY_OTHER(6, 2),
      "awakened-mind.bastions": EVERY_THIRD(2),
      "vassal.aspects": EVERY_THIRD(1),
      "monster-menagerie.secondAspects": EVERY_THIRD(1),
      "monster-menagerie.thirdAspects": EVERY_THIRD(1),
    },
    barred: {
      sorcerer: "eldritch-affinity",
      bard: "warcry",
      wizard: "arcane-training",
      cleric: "divine-blessing",
      rogue: "natural-moxie",
    },
  },
};

const areDistinct = (values, count) => values.length === count && new Set(values.filter(Boolean)).size === count;

function choicesAreMade({ key, state }, level, book) {
  // A choice that waits on a switch belongs to a variant that no new character has.
  const lasting = Object.entries(book.talents[key].rules?.choices ?? {}).filter(
    ([, choice]) => !choice.reset && !choice.while,
  );
  const all = Object.values(state.choices ?? {}).flat();
  return (
    // Two vassals may share an aspect.
    (key === "monster-menagerie" || areDistinct(all, all.length)) &&
    lasting.every(([name, { count, from }]) => {
      const entries = state.choices?.[name] ?? [];
      const wanted = book.growing[`${key}.${name}`]?.[level - 1] ?? count;
      return areDistinct(entries, wanted) && entries.every((entry) => !from || from.includes(entry));
    })
  );
}

/** The names of the rules that a character breaks. `others` are the uuids of the rest of the party. */
export function brokenRules({ name, system, items }, level, others = [], edition = "preview") {
  const book = BOOKS[edition];
  const of = (type) => items.filter((item) => item.type === type).map((item) => item.system);
  const keys = (found) => found.map(({ key }) => key);
  const [paths, talents, backgrounds] = ["path", "talent", "background"].map(of);
  const cores = talents.filter(({ key }) => Object.values(book.cores).includes(key));
  const lent = talents.filter(({ state }) => state.lent);
  const eldritch = talents.find(({ key }) => key === "pact")?.state.choices?.eldritch ?? [];
  const talented = keys(cores).includes("talented") ? EVERY_THIRD(2)[level - 1] : 0;
  const stats = ["brawn", "agility", "wits", "presence"].map((stat) => system.stats[stat].value);
  const leans = (words, list) =>
    areDistinct(Object.values(words), 3) && Object.values(words).every((word) => list.split(" ").includes(word));
  const bonds = Object.values(system.bonds);

  const holds = {
    name: name.length > 0,
    xp: system.xp === XP_FOR_LEVEL[level - 1],
    backgrounds: areDistinct(keys(backgrounds), 2) && backgrounds.every(({ wises }) => areDistinct(wises, 3)),
    traits: leans(system.traits, TRAITS),
    desires: leans(system.desires, DESIRES),
    features: areDistinct(system.features.split(", "), 3),
    core: paths.length === 1 && keys(cores).join() === book.cores[paths[0].key],
    talents: areDistinct(keys(talents), 1 + level + eldritch.length + talented),
    eldritch:
      keys(lent).sort().join() === eldritch.toSorted().join() && lent.every(({ key }) => book.talents[key].path),
    affinity: !keys(talents).includes(book.barred[paths[0]?.key]),
    choices: talents.every((talent) => choicesAreMade(talent, level, book)),
    stats: stats.reduce((sum, value) => sum + value) === 8 && stats.every((value) => [1, 2, 3].includes(value)),
    weapon: !book.hasWeapons || areDistinct(Object.values(system.weapon), 3),
    arcs: [1, 2].includes(Object.values(system.arcs).filter(({ text }) => text).length),
    bonds:
      bonds.length === others.length &&
      others.every((uuid) => bonds.some(({ actor, text }) => actor === uuid && BOND.test(text))),
  };
  return Object.keys(holds).filter((rule) => !holds[rule]);
}
