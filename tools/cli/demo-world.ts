import { type Seed, userIdOf } from "../practice-table/server/index.ts";

const OWNER = 3;
const OBSERVER = 2;

const PARTY = [
  {
    name: "Maren Ashdown",
    stats: [3, 2, 1, 2],
    features: "a dented helm, a slow smile, ink on both thumbs",
    weapon: { name: "Boar spear", first: "long", second: "piercing" },
    traits: { first: "brave", second: "protective", not: "quiet" },
    desires: { first: "honor", second: "belonging", not: "wealth" },
    backgrounds: {
      "Bridge warden": "tolls and bribes, holding a gap, river weather",
      Farmhand: "beasts, long days, village feuds",
    },
    arc: "Settle my brother's debts",
  },
  {
    name: "Pike",
    stats: [1, 3, 3, 1],
    features: "a borrowed coat, a chipped tooth, never still",
    weapon: { name: "Two knives", first: "quick", second: "concealable" },
    traits: { first: "curious", second: "rash", not: "honest" },
    desires: { first: "thrills", second: "wealth", not: "power" },
    backgrounds: { "Roof runner": "shortcuts, loose shutters, who owes whom", Tinker: "locks, odd repairs, haggling" },
    arc: "Keep the key a secret",
  },
  {
    name: "Sister Odile",
    stats: [2, 1, 2, 3],
    features: "grey braids, a carrying voice, a smell of smoke",
    weapon: { name: "Iron lantern", first: "heavy", second: "dazing" },
    traits: { first: "caring", second: "stubborn", not: "gentle" },
    desires: { first: "justice", second: "harmony", not: "renown" },
    backgrounds: { Lamplighter: "vigils, old shrines, last words", Midwife: "fevers, family secrets, keeping calm" },
    arc: "Find out why the lamps went dark",
  },
  {
    name: "Thistlewick",
    stats: [1, 2, 3, 2],
    features: "singed eyebrows, eleven pockets, mutters sums",
    weapon: { name: "Surveyor's staff", first: "balanced", second: "ornate" },
    traits: { first: "persistent", second: "confident", not: "brave" },
    desires: { first: "knowledge", second: "renown", not: "love" },
    backgrounds: {
      Mapmaker: "lost roads, boundary stones, bad copies",
      "Expelled scholar": "banned books, rival theories, excuses",
    },
    arc: "Prove the academy wrong",
  },
];

const BONDS = ["playful rivalry", "deep respect", "growing doubts"];

const characterId = (index: number): string => `demoCharacter00${index}`;

function keyed(prefix: string, entries: object[]): object {
  return Object.fromEntries(entries.map((entry, sort) => [`${prefix}${sort}`, { ...entry, sort }]));
}

function character(sheet: (typeof PARTY)[number], index: number): Record<string, unknown> {
  const { name, stats, backgrounds, arc, ...details } = sheet;
  const others = PARTY.map((_, other) => other).filter((other) => other !== index);
  const stat = (key: string, place: number) => [key, { value: stats[place] }] as const;
  return {
    _id: characterId(index),
    name,
    type: "character",
    ownership: { default: OBSERVER, [userIdOf(`Player ${index + 1}`) ?? ""]: OWNER },
    prototypeToken: { actorLink: true },
    items: Object.entries<string | undefined>({ ...backgrounds }).map(([background, wises]) => ({
      name: background,
      type: "background",
      system: { wises: wises?.split(", ") },
    })),
    system: {
      ...details,
      stats: Object.fromEntries(["brawn", "agility", "wits", "presence"].map(stat)),
      spark: { value: 1 },
      arcs: keyed("arc", [{ text: "Bring the valley through the winter", isGroup: true }, { text: arc }]),
      bonds: keyed(
        "bond",
        others.map((other, place) => ({ actor: `Actor.${characterId(other)}`, text: BONDS[place] })),
      ),
    },
  };
}

const CHALLENGE = {
  name: "The troll under Miller's Bridge",
  type: "challenge",
  system: {
    pool: { value: 6, max: 6 },
    usual: { stat: "brawn", thorns: 1 },
    inPlay: true,
    traits: keyed("trait", [{ text: "hide like wet slate" }, { text: "knows every stone of the bridge" }]),
    moves: keyed("move", [{ text: "Drag under" }, { text: "Throw the parapet" }]),
    fail: { text: "The bridge gives way", pool: { value: 4, max: 4 } },
  },
};

/** The world that a new practice table starts with: four ready characters and a challenge. */
export const demoWorld = (): Seed => ({
  Actor: PARTY.map(character),
  Item: [CHALLENGE],
  User: PARTY.map((_, index) => ({ name: `Player ${index + 1}`, character: characterId(index) })),
});
