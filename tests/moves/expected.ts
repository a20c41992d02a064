/**
 * Every rolled move, worked out by hand from the rules text for the figures in `newCast`.
 *
 * `picks` is how many options the roller takes on a success, a tie and a failure, and `theirs` the same for the target.
 * `of` is how many there are to take from. `does` is what each result changes apart from options. `options` gives what
 * else is so when an option, or a pair, is taken. Any option that it leaves out must change nothing.
 */
const each = (...facts) => [facts, facts, facts];
const forSide = (modifier) => [`me ${modifier}`, `ally ${modifier}`];

const CHOOSE = { picks: [3, 2, 1] };
const EXCHANGE = each("foe health 5", "me health 4");
const MORE = { "more-harm": ["foe health 6"] };
const LESS = { "less-harm": ["me health 3"] };
const FIGHT = { ...CHOOSE, does: EXCHANGE, options: { ...MORE, ...LESS } };
const UNIT_EXCHANGE = each("foe health 4", "unit health 6");
const UNIT_MORE = { "more-harm": ["foe health 5"] };
const UNIT_LESS = { "less-harm": ["unit health 5"] };
const ONE_PAST_ARMOR = { harm: ["foe health 3"] };
const READ = { stats: "alertness", picks: [3, 1, 1], does: each("me +1 ongoing") };

export const ROLLED = {
  "Risky Proposition": { stats: "power alertness cunning charm spirit" },
  "Read a Person": { ...READ, of: 6 },
  "Read a Situation": { ...READ, of: 7 },
  "Open Your Mind": { stats: "spirit", picks: [2, 1, 0], of: 4 },
  "Help/Hinder Someone": {
    stats: "alertness cunning",
    relationship: 2,
    does: [["foe +3 forward"], ["foe +1 forward"], []],
  },
  "Move Stealthily": { stats: "cunning", does: [["me +1 forward"], [], []] },
  "Seize by Force": { stats: "power", ...FIGHT, of: 4 },

  Melee: { stats: "power", ...FIGHT, of: 5 },
  Ranged: { stats: "alertness", ...CHOOSE, of: 4, does: each("foe health 5"), options: MORE },
  Arcane: {
    stats: "spirit",
    ...FIGHT,
    of: 4,
    options: { ...MORE, ...LESS, several: ["other health 6"], "more-harm+several": ["other health 7"] },
  },
  Backstab: { stats: "cunning", ...CHOOSE, of: 3, options: { harm: ["foe health 5"] } },
  "En Garde": {
    stats: "alertness",
    ...CHOOSE,
    of: 5,
    options: {
      riposte: ["me +1 forward harm"],
      brace: ["me −1 ongoing harmTaken"],
      shield: ["ally −1 ongoing harmTaken"],
      bind: ["foe −1 ongoing harm"],
    },
  },

  Biteshake: { stats: "power", ...FIGHT, of: 5 },
  "Swallow Whole": {
    stats: "power",
    picks: [1, 0, 0],
    of: 2,
    does: [[], EXCHANGE[1], []],
    options: { exchange: EXCHANGE[0] },
  },
  Poison: { stats: "alertness", hold: [3, 2, 1], of: 6, options: ONE_PAST_ARMOR },
  Constrict: {
    stats: "power",
    hold: [3, 2, 1],
    of: 4,
    prices: { knockout: 4 },
    options: { ...ONE_PAST_ARMOR, wind: ["foe −1 ongoing"] },
  },
  "Agile Flyer": {
    stats: "alertness",
    picks: [2, 1, 1],
    of: 4,
    options: { edge: ["me +1 forward"], drop: ["foe health 3"] },
  },
  Transformation: { stats: "charm cunning", ...CHOOSE, of: 4, does: each("me +1 ongoing") },
  Regenerate: { stats: "spirit", does: [["me health 1"], ["me +1 forward armor"], []] },
  "Binding Thread": { stats: "cunning", ...CHOOSE, of: 5, options: ONE_PAST_ARMOR },
  Psychic: { stats: "spirit", ...CHOOSE, of: 6, theirs: [0, 0, 1], theirsOf: 6, noFate: true },
  "Super Ability": { stats: "power", way: "superstrength", does: [["me +1 forward"], [], []] },
  "Great Roar": {
    stats: "power",
    ...CHOOSE,
    of: 4,
    options: { cow: ["foe −1 forward with me", "other −1 forward with me"] },
  },

  Deceive: { stats: "cunning", ...CHOOSE, of: 4 },
  Threaten: { stats: "power cunning charm", theirs: [1, 1, 0], theirsOf: [2, 6, 0] },
  Beguile: { stats: "charm", picks: [2, 1, 0], of: 2, theirs: [1, 1, 0], theirsOf: 2 },
  "Get Intimate": {
    stats: "charm power",
    picks: [0, 1, 0],
    of: 2,
    theirs: [0, 0, 1],
    theirsOf: 2,
    noFate: true,
    does: [["me tags rival MINE", "foe tags THEIRS", "me +1 ongoing with foe"], [], ["foe +1 ongoing with me"]],
    options: { closer: ["me +1 ongoing with foe"], retag: ["foe tags THEIRS"] },
  },
  "Seek Council": {
    stats: "charm alertness",
    relationship: 1,
    theirs: [2, 1, 1],
    theirsOf: 3,
    options: { guidance: ["me +1 ongoing"], sway: ["me +1 ongoing"] },
  },
  "Weight of Reputation": {
    stats: "charm power",
    relationship: 1,
    does: [["me +1 ongoing with foe"], ["me +1 forward with foe"], []],
  },
  "Athletics & Sport": { stats: "alertness power", ...CHOOSE, of: 5, options: { impress: ["me +1 ongoing"] } },

  Besiege: {
    stats: "cunning",
    ...CHOOSE,
    of: 4,
    does: each("unit health 7"),
    options: { harm: ["foe health 4"], light: ["unit health 5"] },
  },
  "Withstand Siege": { stats: "alertness", ...CHOOSE, of: 4 },
  Sortie: { stats: "power", does: UNIT_EXCHANGE.with(0, ["foe health 5", "unit health 6"]) },
  "Open Battle": {
    stats: "power cunning",
    ...CHOOSE,
    of: 4,
    does: UNIT_EXCHANGE,
    options: { ...UNIT_MORE, ...UNIT_LESS, edge: ["me +1 forward"] },
  },
  Formation: {
    stats: "power alertness",
    ...CHOOSE,
    of: 4,
    options: { armor: ["unit +1 ongoing armor"], harm: ["unit +1 ongoing harm"] },
  },
  "Light Cavalry": { stats: "cunning alertness", ...CHOOSE, of: 4, does: UNIT_EXCHANGE, options: UNIT_LESS },
  "Shock Cavalry": {
    stats: "power",
    ...CHOOSE,
    of: 4,
    does: UNIT_EXCHANGE,
    options: { ...UNIT_MORE, ...UNIT_LESS, scatter: ["foe −1 ongoing"] },
  },
  Artillery: { stats: "alertness cunning", picks: [1, 1, 0], of: 2, options: { harm: ["foe health 5"] } },
  Volley: { stats: "cunning alertness", ...CHOOSE, of: 4, options: { harm: ["foe health 4"] } },
  "Scout and Range": {
    stats: "alertness cunning",
    does: [forSide("+1 ongoing war"), forSide("+1 forward volley artillery"), []],
  },
  Maneuver: { stats: "cunning", does: [["me +1 ongoing"], ["me +1 forward"], []] },
  Resupply: {
    stats: "charm cunning",
    relationship: 2,
    does: [["unit health 1"], ["unit health 2"], ["unit health 3"]],
  },
  Sabotage: { stats: "cunning", picks: [2, 1, 0], of: 6 },
  "Battlefield Enchantment": {
    stats: "spirit",
    picks: [2, 1, 0],
    of: 5,
    options: {
      terrain: forSide("+1 ongoing maneuver scout-and-range withstand-siege"),
      curse: ["foe −1 ongoing harm", "other −1 ongoing harm"],
      bolster: forSide("+1 ongoing open-battle shock-cavalry besiege"),
      scry: forSide("+1 ongoing artillery volley"),
      hide: forSide("+1 ongoing sabotage maneuver scout-and-range"),
    },
  },
};
