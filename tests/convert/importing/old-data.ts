/** Made-up documents in the shapes that the older `grimwild` system stores. */

export const pool = (diceNum, more = {}) => ({ diceNum, max: null, powerPool: false, ...more });

export const dice = (label, diceNum, max, powerPool = false) => ({
  type: "pool",
  label,
  pool: pool(diceNum, { max, powerPool }),
  points: { showSteps: false, value: 1, max: 1 },
});

export const points = (label, value, max) => ({
  type: "points",
  label,
  pool: pool(9),
  points: { showSteps: true, value, max },
});

export const exported = (uuid, document) => ({
  img: "icons/svg/item-bag.svg",
  effects: [],
  flags: {},
  folder: "OldFolder0000000",
  ownership: { default: 0, OldUser000000000: 3 },
  ...document,
  _stats: { systemId: "grimwild", exportSource: { uuid, systemId: "grimwild", systemVersion: "0.5.3" } },
});

export const talent = (name, system = {}, compendiumId = undefined) => ({
  name,
  type: "talent",
  img: "icons/svg/item-bag.svg",
  system: {
    description: `<p>The old ${name}.</p>`,
    core: false,
    notes: { label: "", description: "" },
    trackers: [],
    ...system,
  },
  _stats: { compendiumSource: compendiumId ? `Compendium.grimwild.talents.Item.${compendiumId}` : null },
});

const challenge = (name, sort, system) => ({
  name,
  type: "challenge",
  sort,
  system: {
    description: "",
    roll: pool(0),
    suspense: { steps: [true, true] },
    traits: [""],
    moves: [""],
    failure: [],
    ...system,
  },
});

const unhurt = { pool: pool(0), marked: false, dropped: false };

export const character = (system = {}, items = []) =>
  exported("Actor.Zoe0000000000000", {
    name: "Zoë Marrowgate",
    type: "character",
    img: "icons/svg/mystery-man.svg",
    system: { bloodied: unhurt, rattled: unhurt, xp: { value: 0 }, ...system },
    items,
  });

export const CLERIC = character(
  {
    biography: '<p>Raised by beekeepers.</p><section class="secret" id="secret-1"><p>She set the fire.</p></section>',
    notes: "<p>Hunts @UUID[Actor.Heron00000000000]{the heron}, and owes @UUID[Actor.Gone000000000000]{Tam}.</p>",
    path: " CLERIC",
    xp: { value: 9 },
    attributes: { level: { value: 1 } },
    stats: { bra: { value: 1 }, agi: { value: 2, marked: true }, wit: { value: 3 }, pre: { value: 2, marked: false } },
    rattled: { ...unhurt, marked: true },
    spark: { steps: [false, true] },
    story: { steps: [] },
    conditions: [
      { name: "Stung", pool: pool(2), severity: "urgent" },
      { name: "Deaf in one ear", pool: pool(4), severity: "permanent" },
      { name: "Sticky", pool: pool(0) },
    ],
    backgrounds: [
      { name: "Beekeeper", wises: ["smoke", "", "swarms"] },
      { name: "", wises: ["", "", ""] },
    ],
    traits: [
      { are: true, value: "Patient" },
      { are: true, value: "" },
      { are: false, value: "Tidy" },
    ],
    bonds: [{ name: "Tam", description: "wax & <honey>" }],
    tokenActions: { value: 2, max: 2 },
  },
  [
    talent(
      "Channel Divinity",
      {
        core: true,
        path: "cleric",
        notes: { label: "God", description: "<p>The Queen &amp; her court</p>" },
        trackers: [dice("Swarms", 8, 8), dice("Minor", 0, 8), dice("Minor", 3, 8)],
      },
      "IbwvTRCpK7Ljyai9",
    ),
    talent("Thick Skin", { trackers: [dice("Iron Will", 3, 3)] }, "Gvbv1xz4NS9g7FxD"),
    talent("SERMONS", { trackers: [points("Push", 0, 1), points("Ritual", 1, 1)] }),
    talent("Hive Mind", { trackers: [dice("Drones", 3, 4, true), dice("Wax", 2, null), points(undefined, 0, 5)] }),
    {
      name: "Smoker",
      type: "arcana",
      system: {
        tier: "major",
        touchstones: "smoke—calm, sleep",
        limitations: "<p>Never in rain.</p>",
        trackers: [points("Puffs", 2, 3)],
      },
    },
  ],
);

const NESTS = ["reeds", "a chimney", "a wreck", "a belfry", "an oak", "a gallows"];

export const monster = (table = { 1: { ...[undefined, ...NESTS] }, 2: { 1: "" } }) =>
  exported("Actor.Heron00000000000", {
    name: "The Tithe Heron",
    type: "monster",
    img: "icons/svg/skull.svg",
    system: {
      biography: "<p>Takes one in ten.</p>",
      notes: "<p>Roll [[/r 3d1t]] to hide.</p>",
      role: "brute",
      tier: "boss",
      pool: pool(6),
      traits: ["Stands very still", ""],
      moves: ["Spear", "Count aloud"],
      desires: [
        { are: false, value: "its tenth" },
        { are: false, value: "to lose count" },
      ],
      sensories: {
        colors: [{ name: "ash", color: "#b2beb5" }, { name: "" }],
        sights: "a shadow",
        sounds: "",
        smells: "mud",
      },
      tables: [{ name: "Nests", instructions: "roll at dusk", table }],
    },
    prototypeToken: { name: "Heron", width: 2, height: 2, bar1: { attribute: "health" } },
    items: [
      challenge("Wings", 200, { pool: pool(0), suspense: { steps: [] } }),
      challenge("Beak", 100, {
        pool: pool(4),
        suspense: { steps: [false, true] },
        moves: ["Snap", ""],
        failure: [
          { pool: pool(6), value: "It reaches ten" },
          { pool: pool(0), value: "Someone runs" },
        ],
      }),
    ],
  });

export const MONSTER_WITH_LISTS = monster([NESTS]);

export const HEIST = exported("Actor.Heist00000000000", {
  name: "The Honey Heist",
  type: "linkedChallenge",
  system: {
    notes: "<p>At night.</p>",
    traits: ["Moonless"],
    moves: ["A dog barks"],
    pool: pool(0),
    suspense: { steps: [] },
  },
  items: [challenge("The Wall", 1, { pool: pool(4) }), challenge("The Hives", 2, { pool: pool(8) })],
});

export const CRUCIBLE = exported("RollTable.Moods00000000000", {
  name: "Moods",
  formula: "1d36",
  flags: { core: { sheetClass: "grimwild.GrimwildRollTableCrucibleSheet" } },
  results: Array.from({ length: 36 }, (_, index) => ({ name: `mood ${index + 1}`, range: [1, 1], weight: 1 })),
});

export const SCENE = exported("Scene.Orchard000000000", {
  name: "The Orchard",
  tokens: [],
  flags: {
    grimwild: {
      quickPools: [
        { label: "Dusk", diceNum: "4", visible: true },
        { label: "Rot", diceNum: "-2.5" },
      ],
    },
  },
});

export const EVERYTHING = [
  CLERIC,
  monster(),
  HEIST,
  CRUCIBLE,
  SCENE,
  exported("Item.HiveMind00000000", CLERIC.items[3]),
];
