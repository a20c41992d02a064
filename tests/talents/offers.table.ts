/**
 * What the rulebook says that each offer does, as `[moment, offer, given, expected]`. The character has Brawn 3,
 * Agility 2, Wits 2, Presence 1 and 2 story, and rolls Brawn unless told otherwise. A hit is measured from before it
 * landed, so one that is shrugged off shows no damage.
 */
import { ABSENT } from "./play.ts";
import { talent } from "./shipped.ts";

const [CRITICAL, PERFECT, MESSY, GRIM] = [
  [6, 6],
  [6, 2],
  [4, 2],
  [3, 2],
].map((faces) => ({ faces }));
const theirs = true;
const SPELL = { tags: ["spell"] };
const DEFENSE = { kind: "defense" };
const BLOODY = { hit: { type: "harm", harm: "bloodied" } };
const RATTLE = { hit: { type: "harm", harm: "rattled" } };
const VEX = { hit: { type: "vex" } };
const DROP = { hit: { type: "dropped" } };
const marking = (stat) => ({ hit: { type: "mark", stat } });
const FRENZIED = { trackers: { frenzied: 1 } };
const LINKED = { trackers: { link: 0 } };
const CHALLENGING = { trackers: { challenging: 1 } };
const OGRE = [{ id: "ogre", name: "Ogre", value: 2 }];
const bardWith = (inspiration) => talent("inspiration", { trackers: { inspiration } });
const entries = (...list) => ({ input: { entries: list } });
const form = (...borrowed) => ({ input: { form: { name: "Bear", borrowed } } });
const AS_BEAR = {
  state: { form: { name: "Bear", moved: { brawn: 0, agility: 0, wits: 0, presence: 0 }, borrowed: [], setAside: [] } },
};

const plusOne = (offer) => ["before", offer, {}, "action brawn 4d"];
const potent = (offer) => ["before", offer, {}, "action brawn 3d potent"];
const pushPotent = (offer) => ["before", offer, {}, "action brawn 3d potent; free push"];
const takeSpark = (offer) => ["use", offer, {}, "spark 0>1"];
/** A potent feat may be certain and so need no roll, but its push is still owed. */
const pushedFeat = (offer) => [pushPotent(offer), ["use", offer, {}, "free push"]];
const FEAT = [potent("givenTime"), ["use", "givenTime", {}, ABSENT], ...pushedFeat("onTheSpot")];
const MONTAGE = { kind: "montage" };
const RESPONSE = [
  ["use", "response", {}, "story 2>1; says 1 of 4"],
  ["use", "response", { story: 0 }, ABSENT],
];
const inspiring = (from) => [
  ["after", "raise", { ...GRIM, theirs, input: { die: ":0" } }, `grim>messy; inspiration ${from}>${from - 1}`],
  ["after", "raise", { ...GRIM, theirs, with: ["raise"], input: { die: ":1" } }, `inspiration ${from}>${from - 1}`],
  ["after", "raise", GRIM, ABSENT],
  ["after", "raise", { ...CRITICAL, theirs }, ABSENT],
  ["after", "raise", { ...GRIM, theirs, pool: "task" }, ABSENT],
  ["use", "vex", {}, `inspiration ${from}>${from - 1}; says 1 of 2`],
];
const theorems = (spells, potents) => [
  ["use", "cast", {}, `action wits 2d spell; spells ${spells}>${spells - 1}`],
  ["use", "cast", { trackers: { spells: 0 } }, ABSENT],
  [
    "use",
    "cast",
    { roll: { tags: ["potent"] } },
    `action wits 2d spell potent; potentSpells ${potents}>${potents - 1}`,
  ],
  ["use", "castPotent", {}, `action wits 2d spell potent; potentSpells ${potents}>${potents - 1}`],
  ["use", "riskless", { trackers: { spells: 0 } }, ""],
  ["use", "potentRiskless", {}, `potentSpells ${potents}>${potents - 1}`],
];
const bonusOrPool = (card) => [
  ["after", "effect", { ...CRITICAL, card }, "2 bonus"],
  ["after", "pool", { ...CRITICAL, card }, "poolRolls 1"],
  ["after", "pool", { ...CRITICAL, card, with: ["effect"] }, ABSENT],
  ["after", "effect", { ...PERFECT, card }, ABSENT],
];
const suspenseInstead = (offer) => [
  ["after", "trouble", { ...MESSY, with: [offer] }, "suspense 1"],
  ["after", "trouble", { ...GRIM, with: [offer] }, "suspense 1"],
  ["after", "trouble", { ...PERFECT, with: [offer] }, ABSENT],
];

export const OFFERS = {
  "crowd-favorite": [
    ["use", "perform", { input: { characters: ["a", "b"] } }, "story 2d; spark 0>1; a spark; b spark"],
  ],
  "thieves-cant": [
    ["after", "lead", PERFECT, "ally setup"],
    ["after", "lead", CRITICAL, "ally setup"],
    ["after", "lead", MESSY, ABSENT],
  ],
  regeneration: [
    ["scene", "regenerate", { harm: ["desperate"] }, "story 2d"],
    ["scene", "regenerate", { harm: ["rattled"] }, ABSENT],
    [
      "after",
      "shrink",
      { ...MESSY, with: ["regenerate"], harm: ["bloodied"], input: { stat: "agility" } },
      "-bloodied; +agility",
    ],
    [
      "after",
      "heal",
      { ...PERFECT, with: ["regenerate"], harm: ["bloodied", "desperate"], input: { damage: "desperate" } },
      "-desperate",
    ],
  ],
  "salt-of-the-earth": [...RESPONSE, takeSpark("help")],
  slippery: [
    ["after", "slip", { ...CRITICAL, card: DEFENSE }, "spark 0>1"],
    ["after", "slip", CRITICAL, ABSENT],
    ...bonusOrPool(DEFENSE),
  ],
  teamwork: [
    ["before", "together", { assisting: "action" }, "assist 1d swing"],
    ["before", "together", {}, ABSENT],
    ["after", "montage", { ...PERFECT, card: { kind: "montage" } }, "perfect>critical"],
    ["after", "montage", { ...MESSY, card: { kind: "montage" } }, ABSENT],
  ],
  "trademark-weapon": pushedFeat("prowess"),

  inspiration: [
    ...inspiring(3),
    ["use", "clearMark", {}, "inspiration 3>2; ally -mark"],
    ["use", "influence", {}, "action presence 1d potent; inspiration 3>2"],
    ["use", "interrupt", {}, "interrupt presence 1d; inspiration 3>2"],
    ["use", "soothe", {}, "action presence 1d; inspiration 3>2"],
    ["after", "soothed", { ...MESSY, with: ["soothe"] }, "ally -rattled"],
    ["after", "soothed", { ...GRIM, with: ["soothe"] }, ABSENT],
  ],
  "bardic-lore": [
    ["before", "lore", { roll: { kind: "story" } }, "story 3d"],
    ["before", "lore", {}, ABSENT],
  ],
  "dynamic-entrance": [["use", "enter", {}, "story 3d"]],
  "folk-hero": [
    ["before", "asSpark", { also: ["inspiration"] }, "action brawn 4d; inspiration 3>2"],
    ["before", "asSpark", { also: ["inspiration"], input: { times: 3 } }, "action brawn 6d; inspiration 3>0"],
    ["before", "asSpark", { also: ["inspiration"], assisting: "action" }, "assist 2d; inspiration 3>2"],
    ["before", "asSpark", { also: ["inspiration"], roll: MONTAGE }, "montage 3d; inspiration 3>2"],
    ["before", "asSpark", {}, ABSENT],
    ["use", "asInspiration", { spark: 1, also: [bardWith(0)] }, "spark 1>0; inspiration 0>1"],
    ["after", "regain", { ...PERFECT, card: { source: "spark" } }, "spark 0>1"],
    ["after", "regain", { ...CRITICAL, card: { source: "spark" }, with: ["regain"] }, "spark 0>1"],
    ["after", "regain", { ...PERFECT, card: { source: "spark" }, with: ["regain"] }, ABSENT],
    ["after", "regain", PERFECT, ABSENT],
    ["after", "regainInspiration", { ...PERFECT, with: ["asSpark"], also: [bardWith(2)] }, "inspiration 2>3"],
    ["after", "regainInspiration", { ...PERFECT, theirs, with: ["asSpark"], also: [bardWith(2)] }, "inspiration 2>3"],
  ],
  "forked-tongue": FEAT,
  "friendly-face": [["use", "find", {}, "says 1 of 3"], takeSpark("promise")],
  "jack-of-all-trades": [
    ["before", "montage", { roll: { kind: "montage" } }, "montage 3d"],
    ["use", "borrow", entries("Knots"), "story 2>1; +wises=Knots"],
  ],
  wordplay: [
    ["after", "quip", { ...PERFECT, card: DEFENSE }, "says 1 of 4"],
    ["after", "quip", PERFECT, ABSENT],
    ["use", "goad", {}, "goad 1>0"],
  ],

  frenzy: [
    ["use", "enter", {}, "frenzies 1>0; frenzied 0>1"],
    ["use", "enter", FRENZIED, ABSENT],
    ["hit", "provoked", BLOODY, "frenzied 0>1; +bloodied"],
    ["hit", "provoked", VEX, "frenzied 0>1"],
    ["hit", "provoked", { hit: { type: "mark", stat: "brawn" }, marks: ["brawn"] }, "frenzied 0>1; +bloodied"],
    ["hit", "provoked", RATTLE, ABSENT],
    [
      "before",
      "rage",
      { ...FRENZIED, marks: ["brawn", "wits"], harm: ["bloodied", "desperate"], roll: { thorns: 1 } },
      "action brawn 5d 1t",
    ],
    ["before", "rage", { ...FRENZIED, harm: ["desperate"], roll: MONTAGE }, "montage 2d"],
    ["before", "rage", {}, ABSENT],
    ["after", "collateral", { ...FRENZIED, ...GRIM }, "says 1 of 4"],
    ["hit", "lastAct", { ...FRENZIED, ...DROP }, "action brawn 3d; +dropped"],
    ["after", "stayUp", { ...CRITICAL, with: ["lastAct"], harm: ["dropped"] }, "-dropped"],
    ["after", "stayUp", { ...PERFECT, with: ["lastAct"], harm: ["dropped"] }, ABSENT],
    ["use", "end", FRENZIED, "frenzied 1>0"],
    ["use", "calm", FRENZIED, "frenzied 1>0; free push"],
  ],
  fearsome: [...RESPONSE, ...pushedFeat("intimidate")],
  "flesh-wounds": [
    [
      "hit",
      "condition",
      { ...BLOODY, harm: ["bloodied"], input: { condition: { name: "Limp", duration: "short", dice: 0, fate: "" } } },
      "condition 1>0; +condition",
    ],
    ["hit", "vex", { ...BLOODY, harm: ["bloodied"] }, "vex 1>0; vex"],
    ["hit", "vex", { ...BLOODY, harm: ["bloodied", "desperate"] }, "vex 1>0; vex"],
    ["hit", "rattled", { ...BLOODY, harm: ["bloodied"] }, "rattled 1>0; +rattled"],
    ["hit", "rattled", BLOODY, ABSENT],
  ],
  "into-the-fray": [
    ["before", "first", {}, "action brawn 3d swing"],
    ["after", "follow", { ...GRIM, with: ["first"] }, "ally setup"],
  ],
  "joyful-warrior": [
    [
      "after",
      "critical",
      { ...CRITICAL, input: { damage: "mark", characters: ["a", "b"] } },
      "spark 0>1; a -mark; b -mark",
    ],
    ["hit", "bloodied", { ...BLOODY, input: { damage: "dropped" } }, "spark 0>1; +bloodied; ally -dropped"],
  ],
  mighty: FEAT,
  overkill: bonusOrPool(),
  warcry: [...inspiring(2), ["use", "rally", {}, "inspiration 2>1; ally -rattled"]],

  "channel-divinity": [
    ["use", "cast", { pick: "major", dice: [6, 5, 4, 3, 2, 1] }, "power 6d spell; major 6>3"],
    ["use", "cast", { pick: "minorB", dice: [6, 5, 4, 3] }, "power 4d spell; minorB 4>3"],
    ["use", "cast", { pick: "major", trackers: { major: 0 } }, ABSENT],
    [
      "before",
      "potent",
      { start: { offer: "cast", pick: "minorA" }, dice: [6, 5, 1] },
      "power 3d spell potent; minorA 4>2",
    ],
    ["before", "potent", { start: { offer: "cast", pick: "minorA" }, trackers: { minorA: 1 } }, ABSENT],
    ["use", "riskless", {}, ""],
    ["use", "potentRiskless", { pick: "minorA", dice: [6, 2, 1] }, "minorA 4>1"],
  ],
  blessed: [
    ["after", "reroll", { ...GRIM, card: { thorns: [8] }, dice: [6, 1] }, "disaster>perfect; blessing 1>0"],
    ["after", "favored", { ...PERFECT, with: ["reroll"] }, "spark 0>1"],
  ],
  devout: [["use", "badFaith", {}, "free push"]],
  healer: [
    plusOne("heal"),
    ["before", "heal", { roll: MONTAGE }, "montage 3d"],
    ["after", "mended", { ...CRITICAL, with: ["heal"] }, "spark 0>1; ally spark"],
    ["after", "mended", { ...PERFECT, with: ["heal"] }, ABSENT],
    ["use", "raise", {}, "miracle 1>0"],
  ],
  "iron-will": [
    ["hit", "resist", { ...RATTLE, dice: [1, 2] }, "will 2>0; says 1 of 3"],
    ["hit", "resist", { ...VEX, dice: [1, 5] }, "will 2>1; says 1 of 3"],
    ["hit", "resist", BLOODY, ABSENT],
  ],
  "rings-false": [plusOne("callOut")],
  sermons: [...FEAT, ["use", "ritual", {}, "ritual 1>0"]],
  shepherd: [
    ["before", "comfort", { assisting: "defense" }, "assist 2d"],
    ["before", "comfort", { assisting: "action" }, ABSENT],
    ["after", "comforted", { ...PERFECT, theirs, with: ["comfort"] }, "spark 0>1; leader spark"],
  ],

  "wild-shape": [
    ["use", "shift", { ...form(), dice: [1, 2] }, "wildShape 2>0; +form=Bear"],
    ["use", "shiftOne", { ...form("mighty"), dice: [6] }, "wildShape 2>1; +form=Bear,mighty"],
    ["use", "shiftTwo", {}, ABSENT],
    [
      "use",
      "shiftTwo",
      { ...form("mighty", "flight"), level: 3, dice: [6] },
      "wildShape 3>1; +form=Bear,mighty,flight",
    ],
    ["use", "revert", AS_BEAR, "-form=Bear"],
    ["use", "revert", {}, ABSENT],
  ],
  augury: [
    ["session", "read", { dice: [6, 1] }, "omens []>[6,1]"],
    [
      "after",
      "fulfil",
      { ...GRIM, theirs, trackers: { omens: [6, 1] }, input: { die: ":1", face: 6 } },
      "grim>perfect; omens [6,1]>[1]",
    ],
    [
      "after",
      "fulfil",
      { faces: [6, 5], pool: "timer", trackers: { omens: [1] }, input: { die: ":0" } },
      "omens [1]>[]; poolChange -1",
    ],
    [
      "after",
      "fulfil",
      { ...GRIM, with: ["fulfil"], trackers: { omens: [4] }, input: { die: ":0" } },
      "grim>messy; omens [4]>[]",
    ],
    ["after", "fulfil", GRIM, ABSENT],
  ],
  awaken: [
    ["use", "awaken", {}, "awakenings 1>0; awakened 0>3"],
    ["use", "direct", { trackers: { awakened: 3 }, dice: [6, 4, 1] }, "power 3d; awakened 3>2"],
    ["use", "direct", {}, ABSENT],
    ["use", "riskless", { trackers: { awakened: 3 }, dice: [6, 3, 1] }, "awakened 3>1"],
    ["use", "ritual", {}, "ritual 1>0"],
  ],
  herbalism: ["trivial", "minor", "major"].map((potion) => ["use", potion, {}, `${potion} 1>0`]),
  "kindred-spirits": [
    ["use", "rollBond", {}, "draws bonds"],
    ["use", "nameBond", {}, "story 2>1"],
  ],
  "primordial-bonds": [
    ["use", "cast", {}, "story 2d spell risky"],
    ["use", "castStrained", { trackers: { fire: 1 } }, "story 1d spell risky"],
    ["use", "castStrained", {}, ABSENT],
    ["before", "potent", { start: { offer: "cast" }, pick: "air" }, "story 2d spell risky potent; air 0>1"],
    ["use", "riskless", {}, ""],
    ["use", "potentRiskless", { pick: "earth" }, "earth 0>1"],
    ["use", "amends", { pick: "water", trackers: { water: 1 } }, "water 1>0"],
  ],
  "true-shape": [
    ["use", "shift", { ...form(), also: ["wild-shape"] }, "+form=Bear"],
    ["use", "shiftOne", { ...form("mighty"), also: ["wild-shape"], dice: [6, 5] }, "+form=Bear,mighty"],
    [
      "use",
      "shiftTwo",
      { ...form("mighty", "flight"), also: ["wild-shape"], dice: [6] },
      "wildShape 2>1; +form=Bear,mighty,flight",
    ],
    ["use", "shiftOne", {}, ABSENT],
    ["use", "revert", AS_BEAR, "-form=Bear"],
  ],
  windcaller: [["use", "weather", {}, "says 1 of 6; free push"]],

  "weapon-mastery": [
    plusOne("style"),
    ["before", "style", { roll: MONTAGE }, "montage 3d"],
    ["before", "style", { roll: DEFENSE }, "defense brawn 4d"],
    ["before", "style", { assisting: "action" }, "assist 2d"],
    ["before", "style", { roll: { kind: "story" } }, ABSENT],
    ["after", "mastery", { ...MESSY, with: ["style"] }, "1 bonus; mastery 2>1"],
    ["after", "mastery", { ...MESSY, theirs, with: ["style"] }, "1 bonus; mastery 2>1"],
    ["after", "mastery", { ...GRIM, with: ["style"] }, ABSENT],
    ["after", "mastery", MESSY, ABSENT],
  ],
  "arcane-training": theorems(2, 1),
  bulwark: [
    ["hit", "absorb", { ...BLOODY, dice: [1, 1] }, "bulwark 2>0"],
    ["hit", "absorb", { hit: { type: "harm", harm: "bloodied", severe: true }, dice: [6, 1] }, "bulwark 2>1"],
    ["hit", "absorb", { ...BLOODY, trackers: { bulwark: 0 } }, ABSENT],
    ["hit", "absorb", RATTLE, ABSENT],
    ["hit", "absorb", { ...BLOODY, harm: ["desperate"], dice: [6, 1] }, "bulwark 2>1"],
    ["hit", "absorb", { ...RATTLE, harm: ["desperate"] }, ABSENT],
    ["hit", "absorb", { hit: { type: "mark", stat: "wits" }, marks: ["wits"], harm: ["desperate"] }, ABSENT],
  ],
  control: [
    ["use", "claim", {}, "zone 0>1; free push"],
    ["use", "interrupt", { trackers: { zone: 1 } }, "interrupt brawn 3d"],
    ["use", "interrupt", {}, ABSENT],
    ["after", "held", { ...PERFECT, with: ["interrupt"] }, "spark 0>1"],
    ["use", "leave", { trackers: { zone: 1 } }, "zone 1>0"],
  ],
  "got-your-back": [
    ["after", "rescue", { ...GRIM, theirs, dice: [1, 6] }, "assist die; extra die; grim>perfect; free push"],
    ["after", "rescue", { ...MESSY, theirs }, ABSENT],
    ["after", "rescued", { ...PERFECT, theirs, with: ["rescue"] }, "spark 0>1; leader spark"],
  ],
  "measured-tones": [
    ["use", "interrupt", {}, "interrupt brawn 3d; free push"],
    ["after", "swayed", { ...MESSY, with: ["interrupt"] }, "spark 0>1"],
  ],
  "swift-recovery": [
    ["after", "recover", { ...PERFECT, marks: ["wits"] }, "-wits"],
    ["after", "recover", { ...PERFECT, marks: ["wits"], card: { thorns: [1], thorn: "mark" } }, ABSENT],
    ["after", "recover", PERFECT, ABSENT],
  ],
  tactician: [
    ["use", "tag", entries("Rope", "Well", "Cart"), "planning 0>1; late 0>1; +elements=Rope,Well,Cart; free push"],
    ["use", "tagLate", { ...entries("Bell"), trackers: { late: 1 } }, "late 1>0; +elements=Bell"],
    ["after", "assist", { ...GRIM, theirs, trackers: { planning: 1 }, dice: [5] }, "outside die; grim>messy"],
    ["use", "reward", { trackers: { planning: 1 } }, "ally spark"],
  ],

  discipline: [
    ["use", "interrupt", {}, "interrupt brawn 3d; interrupts 1>0; says 1 of 3"],
    [
      "before",
      "poise",
      { roll: { thorns: 3 }, harm: ["bloodied"], input: { thorns: 2 } },
      "action brawn 3d 2t; flow 4>3",
    ],
    ["before", "maneuver", {}, "action brawn 3d; flow 4>3; says 1 of 3"],
    ["before", "grace", {}, "action brawn 3d potent; flow 4>3"],
    ["before", "shareGrace", { with: ["grace"] }, "action brawn 3d potent; flow 4>2"],
    ["before", "shareGrace", {}, ABSENT],
    ["use", "graceRiskless", {}, "flow 4>3"],
    ["use", "shareGrace", {}, "flow 4>3"],
    ["use", "grace", {}, ABSENT],
    ["use", "maneuver", {}, ABSENT],
  ],
  "elegant-maneuvers": [["after", "opening", PERFECT, "says 1 of 2; poolRolls 1"]],
  flurry: [["before", "flurry", {}, "action brawn 3d split; free push"]],
  "healing-hands": [["use", "heal", {}, "defense presence 1d; ally -bloodied"]],
  "lightning-reflexes": [
    [
      "before",
      "dodge",
      { roll: { kind: "defense", stat: "agility", thorns: 2 }, harm: ["bloodied"] },
      "defense agility 2d 1t",
    ],
    ["before", "dodge", { roll: DEFENSE }, ABSENT],
  ],
  "mind-over-matter": [
    ["hit", "endure", { hit: { type: "mark", stat: "agility" }, input: { stat: "presence" } }, "+presence"],
    ["hit", "endure", { hit: { type: "mark", stat: "wits" } }, ABSENT],
    ["after", "overcome", { ...GRIM, card: { thorns: [1], thorn: "mark" } }, "spark 0>1"],
    ["after", "overcome", GRIM, ABSENT],
  ],
  tether: [
    ["use", "link", entries("Ash"), "link 1>0; +partner=Ash"],
    ["after", "assist", { ...GRIM, ...LINKED, theirs, dice: [6] }, "outside die; grim>perfect; free push"],
    ["hit", "absorb", { ...LINKED, ...RATTLE, theirs }, "+rattled; free push; ally -rattled"],
    ["hit", "absorb", { ...LINKED, ...RATTLE, theirs: { harm: ["rattled"] } }, "+rattled; free push; ally -desperate"],
    ["hit", "absorb", { ...LINKED, ...VEX, theirs }, "vex; free push"],
    ["hit", "absorb", { ...LINKED, ...BLOODY, theirs }, ABSENT],
    ["hit", "absorb", { ...LINKED, ...RATTLE }, ABSENT],
    ["hit", "absorbMark", { ...LINKED, ...marking("presence"), theirs }, "+presence; free push; ally -mark"],
    ["hit", "absorbMark", { ...LINKED, ...marking("brawn"), theirs }, ABSENT],
    ["use", "absorbUnrecorded", { ...LINKED, input: { damage: "rattled" } }, "+rattled; free push"],
    ["use", "teleport", LINKED, "free push"],
    ["use", "teleport", {}, ABSENT],
  ],
  "there-is-no-try": [["before", "allIn", {}, "action brawn 3d swing"]],

  oathsworn: [
    ["before", "endure", { marks: ["brawn"], harm: ["bloodied", "rattled", "desperate"] }, "action brawn 5d 3t"],
    ["before", "endure", { harm: ["rattled"] }, ABSENT],
    ["after", "smite", { faces: [6, 5, 1], pool: "task" }, "smite 3>2; poolChange -1"],
    ["after", "smite", { faces: [6, 5, 1], pool: "task", theirs, with: ["smite"] }, "smite 3>2; poolChange -1"],
    ["after", "smite", { faces: [6, 5, 1], pool: "timer" }, ABSENT],
    ["after", "smite", { faces: [1], pool: "task" }, ABSENT],
    ["session", "affirm", {}, "ally spark"],
    ["use", "violate", { pick: "tenetA" }, "tenetA 0>1; Violated"],
    ["use", "violateSeverely", { pick: "tenetB" }, "tenetB 0>2; Heavily violated"],
    ["use", "atone", { pick: "tenetC", trackers: { tenetC: 2 } }, "tenetC 2>0; Upheld"],
    ["use", "atone", { pick: "tenetC", trackers: { tenetC: 3 } }, ABSENT],
    [
      "use",
      "breakOath",
      { ...entries("pact"), trackers: { tenetA: 3, tenetC: 3 } },
      "oathbreaker 0>1; +replacement=pact",
    ],
    ["use", "breakOath", { trackers: { tenetA: 3, tenetC: 2 } }, ABSENT],
    [
      "use",
      "redeem",
      { trackers: { oathbreaker: 1, tenetA: 3, tenetB: 1, tenetC: 3 } },
      "tenetA 3>0; tenetB 1>0; tenetC 3>0; oathbreaker 1>0; redemption 1>0; Upheld; Upheld; Upheld",
    ],
    ["use", "redeem", { trackers: { oathbreaker: 1, redemption: 0 } }, ABSENT],
  ],
  aegis: [
    ["before", "shield", { roll: DEFENSE }, "defense brawn 4d"],
    ["before", "shield", {}, ABSENT],
    ["after", "shine", { ...PERFECT, with: ["shield"] }, "says 1 of 3"],
  ],
  authority: [...RESPONSE, ...pushedFeat("command")],
  challenge: [
    ["use", "challenge", {}, "challenging 0>1; free push; foeSuspense 1"],
    ["before", "duel", CHALLENGING, "action brawn 4d"],
    ["before", "duel", {}, ABSENT],
    ["use", "interrupt", CHALLENGING, "interrupt brawn 3d"],
    ["after", "falter", { ...CHALLENGING, ...MESSY, with: ["interrupt"] }, "challenging 1>0"],
    ["after", "falter", { ...CHALLENGING, ...PERFECT, with: ["interrupt"] }, ABSENT],
    ["use", "end", CHALLENGING, "challenging 1>0"],
  ],
  dauntless: [
    ["after", "defy", { ...PERFECT, card: { thorns: [7] } }, "spark 0>1"],
    ["after", "defy", { ...CRITICAL, card: { thorns: [7] } }, ABSENT],
    ["before", "cling", { roll: { kind: "dropped" } }, "dropped 3d"],
    ["after", "rise", { ...PERFECT, card: { kind: "dropped" }, harm: ["dropped"] }, "-dropped"],
  ],
  "divine-blessing": [
    ["use", "cast", { dice: [6, 5, 4, 1] }, "power 4d spell; rite 4>3"],
    ["before", "potent", { start: { offer: "cast" } }, "power 3d spell potent; rite 4>3"],
    ["use", "riskless", {}, ""],
    ["use", "potentRiskless", { dice: [6, 5, 1] }, "rite 4>2"],
  ],
  guardian: [
    ["before", "guard", { assisting: "defense" }, "assist 2d"],
    ["use", "cover", {}, "defense brawn 3d"],
    ["use", "coverAll", {}, "defense brawn 3d; +wits"],
  ],
  rebuke: [plusOne("rebuke"), ["after", "vindicated", { ...CRITICAL, with: ["rebuke"] }, "spark 0>1"]],

  quarry: [
    ["use", "name", { input: { name: "Ogre" } }, "hunts 2>1; quarry []>[2]"],
    [
      "before",
      "hunt",
      { pick: "quarry:ogre", trackers: { quarry: OGRE }, dice: [1, 1, 1, 6, 2] },
      "action brawn 5d; quarry [2]>[1]",
    ],
    ["after", "already", { ...CRITICAL, with: ["hunt"] }, "spark 0>1"],
    ["after", "already", { ...PERFECT, with: ["hunt"] }, ABSENT],
    plusOne("prowler"),
  ],
  "animal-companion": [
    ["use", "trick", { harm: ["desperate"] }, "action 3d"],
    ["use", "trick", { trackers: { marked: 1 } }, "action 3d 1t; marked 1>0"],
    ["use", "other", { trackers: { marked: 1, hurt: 1 } }, "action 1d 2t; marked 1>0"],
    ["use", "trick", { trackers: { away: 1 } }, ABSENT],
    ["use", "mark", {}, "marked 0>1"],
    ["use", "harm", {}, "hurt 0>1"],
    ["use", "leave", { trackers: { hurt: 1 } }, "away 0>1"],
    ["use", "recover", { trackers: { marked: 1, hurt: 1 } }, "marked 1>0; hurt 1>0"],
  ],
  "keen-senses": [potent("track")],
  relentless: [potent("traverse")],
  "scout-ahead": [["use", "flashback", {}, "montage 3d; story 2>1; says 1 of 5"], ...suspenseInstead("flashback")],
  "spot-weakness": [
    ["use", "spot", { input: { name: "Bad knee" } }, "weakness []>[2]; free push"],
    [
      "before",
      "exploit",
      { theirs, pick: "weakness:ogre", trackers: { weakness: OGRE }, dice: [1, 1, 1, 6, 2] },
      "action brawn 5d; me throws 6,2",
    ],
    ["before", "exploit", { pick: "weakness:ogre", trackers: { weakness: OGRE } }, ABSENT],
    ["after", "exploit", { ...GRIM, theirs, pick: "weakness:ogre", trackers: { weakness: OGRE } }, ABSENT],
    ["after", "proven", { ...PERFECT, theirs, with: ["exploit"] }, "spark 0>1"],
    ["after", "proven", { faces: [2, 6], theirs, with: ["exploit"] }, ABSENT],
  ],
  sharpshooter: FEAT,
  trophies: [["use", "claim", {}, "major expendable arcana"]],

  expertise: [
    plusOne("skill"),
    [
      "after",
      "competence",
      { ...GRIM, with: ["skill"], dice: [6, 4, 2, 1] },
      `${"extra die; ".repeat(4)}grim>perfect; competence 4>2`,
    ],
    ["after", "competence", GRIM, ABSENT],
  ],
  "according-to-plan": [
    ["use", "flashback", {}, "montage 2d; story 2>1"],
    ["before", "expert", { start: { offer: "flashback" } }, "montage 3d; story 2>1"],
    ...suspenseInstead("flashback"),
  ],
  "cunning-actions": [
    ["after", "again", PERFECT, "action brawn 3d"],
    ["after", "again", { ...PERFECT, with: ["again"] }, ABSENT],
  ],
  "eldritch-affinity": [["use", "cast", {}, "action presence 1d spell"]],
  lurker: [
    ["after", "overhear", PERFECT, "says 1 of 2"],
    ["use", "freeze", {}, "free push"],
  ],
  opportunist: [
    plusOne("followUp"),
    ["after", "pileOn", { ...CRITICAL, theirs }, "2 bonus; free push"],
    ["after", "pileOn", CRITICAL, ABSENT],
  ],
  poisoner: [["use", "dose", { dice: [1, 2, 3, 4] }, "poisons 4>1; says 1 of 6"]],
  weasel: [["use", "wriggle", {}, "story 2d; free push"]],

  sorcery: [
    ["use", "cast", {}, "action presence 1d spell"],
    ["before", "potent", { start: { offer: "cast" }, roll: { stat: null } }, "action presence 1d spell potent; +wits"],
    ["use", "potent", {}, ABSENT],
    ["use", "unleashed", {}, "story 2d; draws wild-surge-crucible"],
    ["after", "surge", { faces: [1, 1], with: ["cast"] }, "story 2d; draws wild-surge-crucible"],
    ["after", "vex", { faces: [6, 6, 1], card: { thorns: [1] }, with: ["cast"] }, "vex"],
    ["after", "curse", { faces: [1, 1], with: ["cast"] }, "suspense 1"],
    ["after", "curse", { faces: [1, 2], with: ["cast"] }, ABSENT],
    ["after", "curse", { faces: [1, 1], with: ["cast", "vex"] }, ABSENT],
  ],
  maelstrom: [
    ["before", "open", { roll: { tags: ["spell", "potent"] } }, "action brawn 3d spell potent swing"],
    ["before", "open", { roll: SPELL }, ABSENT],
    ["after", "twist", { faces: [1, 1], with: ["open"] }, ""],
  ],
  "magic-sense": [takeSpark("foil")],
  metamagic: [
    ["before", "bend", { roll: SPELL }, "action brawn 3d spell; uses 2>1; says 1 of 6"],
    ["before", "bend", {}, ABSENT],
    ["use", "bend", {}, "uses 2>1; says 1 of 6"],
  ],
  spelleater: [
    ["hit", "eat", { ...BLOODY, dice: [1, 2, 4] }, "eater 3>1; essence 0>1"],
    ["hit", "eat", { ...BLOODY, dice: [1, 2, 3] }, "eater 3>0; +bloodied; fizzles"],
    ["hit", "eat", { ...BLOODY, dice: [4, 4, 4], trackers: { essence: 2 } }, ""],
    ["use", "eatOther", { dice: [3, 2, 1] }, "eater 3>0; fizzles"],
    ["use", "eatOther", { dice: [6, 6, 1] }, "eater 3>2; essence 0>1; says 1 of 1"],
    [
      "after",
      "burn",
      { ...GRIM, card: SPELL, trackers: { essence: 1 }, input: { die: ":0" } },
      "grim>messy; essence 1>0; says 1 of 1",
    ],
    [
      "after",
      "burn",
      { ...GRIM, card: SPELL, with: ["burn"], trackers: { essence: 1 }, input: { die: ":1" } },
      "essence 1>0; says 1 of 1",
    ],
  ],
  wisps: [["use", "sacrifice", {}, "story 2d; wisps 2>1"]],
  wrath: [["before", "avenge", { roll: SPELL }, "action brawn 4d spell potent"]],

  pact: [
    ["use", "lashOut", {}, "action presence 1d"],
    ["use", "displease", { dice: [1, 2, 3, 4, 5, 6, 6, 6] }, "patience 8>5"],
    ["use", "swap", { ...entries("visions"), trackers: { patience: 1 }, dice: [2] }, "patience 1>0; +eldritch=visions"],
    ["use", "visit", { trackers: { patience: 0 } }, "patience 0>8"],
    ["use", "visit", { trackers: { patience: 1 } }, ABSENT],
  ],
  affliction: [
    ["use", "transfer", { harm: ["rattled"], input: { damage: "rattled" } }, "uses 1>0; -rattled; ally +rattled"],
    ["use", "transfer", {}, ABSENT],
    ["use", "transferSecond", { harm: ["rattled", "desperate"] }, "uses 1>0; -desperate; ally +rattled"],
    ["use", "transferSecond", { harm: ["rattled"] }, ABSENT],
  ],
  "eldritch-weaponry": [
    ["after", "hex", PERFECT, "free push"],
    ["after", "hex", MESSY, ABSENT],
  ],
  "knowing-gaze": [
    ["use", "study", {}, "says 1 of 6"],
    ["use", "glance", {}, "says 1 of 6; free push"],
  ],
  ritualist: [plusOne("invoke")],
  visions: [["use", "seek", {}, "defense brawn 3d"]],
  wayfarer: [
    ["use", "step", {}, "free push"],
    ["use", "leap", {}, "story 2d; free push"],
  ],

  spellcraft: theorems(4, 2),
  alchemist: [
    ["use", "trivial", { dice: [6, 5, 4, 1] }, "potions 4>3; trivial expendable arcana"],
    ["use", "minor", { dice: [6, 5, 1] }, "potions 4>2; minor expendable arcana"],
    ["use", "minor", { trackers: { potions: 1 } }, ABSENT],
    ["use", "learn", entries("Mist"), "+recipes=Mist"],
  ],
  archivist: [
    ["use", "minor", {}, "minor 2>1; minor reusable arcana"],
    ["use", "major", {}, "major 1>0; major reusable arcana"],
  ],
  "component-pouch": [
    ["after", "reagent", { ...GRIM, card: SPELL, dice: [1, 1, 6], input: { die: ":0" } }, "grim>messy; components 3>1"],
    ["after", "reagent", { ...GRIM, card: SPELL, dice: [1, 1, 3], input: { die: ":0" } }, "components 3>0; fizzles"],
    ["after", "reagent", { ...PERFECT, card: SPELL }, ABSENT],
  ],
  colleagues: [takeSpark("visit")],
  familiar: [
    ["use", "errand", {}, "story 2d"],
    ["use", "errand", { trackers: { familiar: 0 } }, ABSENT],
    ["before", "channel", { roll: SPELL }, "action brawn 3d spell; free push"],
    ["use", "channel", {}, "free push"],
    ["use", "channel", { trackers: { familiar: 0 } }, ABSENT],
    ["use", "banished", {}, "familiar 1>0"],
  ],
  "mastered-theorem": [
    ["before", "mastered", { roll: SPELL }, "action brawn 4d spell"],
    ["use", "castPotent", {}, "action wits 3d spell potent; potentSpell 1>0"],
    [
      "before",
      "masteredPotent",
      { start: { offer: "castPotent" }, roll: { stat: null } },
      "action wits 3d spell potent; potentSpell 1>0",
    ],
    ["before", "mastered", { start: { offer: "castPotent" } }, ABSENT],
    ["use", "potentRiskless", {}, "potentSpell 1>0"],
  ],
  "specialty-school": [
    ["after", "excel", { ...CRITICAL, card: SPELL }, "spark 0>1"],
    ["after", "excel", CRITICAL, ABSENT],
  ],
};

const ACTION = { card: {}, roll: {} };
const STORY = { card: { kind: "story" }, roll: { kind: "story" } };
const DEFENDING = { card: DEFENSE, roll: DEFENSE };
const NO_SPELL = { card: {}, roll: {}, start: undefined };
const UNTOUCHED = { trackers: {} };
const UNHURT = { harm: [] };
const OATH_BROKEN = { trackers: { oathbreaker: 1, tenetA: 1, tenetC: 1 } };
const AWAY = { trackers: { away: 1 } };
const SINGLE_ONE = { faces: [1, 2], card: {} };
const after = (...offers) => ({ with: offers });

/** Where the rulebook withholds an offer. Each entry is one change to that offer's first row above. */
export const WITHHELD = {
  regeneration: {
    shrink: [GRIM, PERFECT, UNHURT, after("regenerate", "heal")],
    heal: [MESSY, after("regenerate", "shrink")],
  },
  slippery: { slip: [PERFECT], effect: [ACTION, after("pool")], pool: [ACTION, PERFECT] },
  teamwork: { montage: [ACTION] },
  "jack-of-all-trades": { montage: [ACTION] },
  wordplay: { quip: [MESSY] },
  frenzy: { rage: [STORY], collateral: [STORY, UNTOUCHED], lastAct: [BLOODY, UNTOUCHED] },
  "flesh-wounds": { condition: [RATTLE, UNHURT], vex: [RATTLE, UNHURT], rattled: [VEX] },
  "joyful-warrior": { critical: [PERFECT], bloodied: [RATTLE] },
  overkill: { effect: [after("pool")], pool: [PERFECT] },
  blessed: { favored: [MESSY] },
  healer: { heal: [DEFENDING] },
  shepherd: { comforted: [MESSY] },
  "primordial-bonds": {
    potent: [
      { ...NO_SPELL, ...STORY },
      { ...NO_SPELL, roll: SPELL },
    ],
  },
  "true-shape": { revert: [{ state: {} }] },
  control: { held: [MESSY] },
  "got-your-back": { rescued: [MESSY] },
  "measured-tones": { swayed: [GRIM] },
  "swift-recovery": { recover: [MESSY] },
  tactician: { assist: [UNTOUCHED], reward: [UNTOUCHED] },
  "elegant-maneuvers": { opening: [MESSY, DEFENDING] },
  flurry: { flurry: [DEFENDING, { roll: MONTAGE }] },
  "lightning-reflexes": { dodge: [{ roll: { stat: "agility", thorns: 2 } }] },
  tether: { assist: [UNTOUCHED], absorb: [UNTOUCHED] },
  oathsworn: {
    endure: [OATH_BROKEN],
    smite: [OATH_BROKEN],
    affirm: [OATH_BROKEN],
    violate: [OATH_BROKEN, { trackers: { tenetA: 3 } }],
    violateSeverely: [OATH_BROKEN, { trackers: { tenetB: 3 } }],
    atone: [OATH_BROKEN],
    breakOath: [{ trackers: { oathbreaker: 1, tenetA: 3, tenetC: 3 } }],
    redeem: [{ trackers: { tenetA: 3 } }],
  },
  aegis: { shine: [MESSY] },
  challenge: { challenge: [CHALLENGING], interrupt: [UNTOUCHED] },
  dauntless: { cling: [STORY], rise: [MESSY, STORY] },
  guardian: { guard: [{ assisting: "action" }] },
  rebuke: { rebuke: [DEFENDING], vindicated: [PERFECT] },
  "animal-companion": { other: [AWAY], mark: [AWAY], harm: [AWAY], leave: [UNTOUCHED] },
  "according-to-plan": { expert: [{ start: undefined, roll: { kind: "montage" } }] },
  "cunning-actions": { again: [MESSY] },
  lurker: { overhear: [MESSY] },
  opportunist: { followUp: [DEFENDING], pileOn: [PERFECT] },
  sorcery: {
    potent: [NO_SPELL],
    surge: [SINGLE_ONE, after("cast", "vex"), after("cast", "curse")],
    vex: [SINGLE_ONE, after("cast", "surge"), after("cast", "curse")],
  },
  maelstrom: { twist: [SINGLE_ONE] },
  spelleater: { burn: [NO_SPELL] },
  wrath: { avenge: [NO_SPELL] },
  "eldritch-weaponry": { hex: [DEFENDING] },
  "component-pouch": { reagent: [NO_SPELL] },
  familiar: { channel: [NO_SPELL, { trackers: { familiar: 0 } }] },
  "mastered-theorem": { mastered: [NO_SPELL] },
  "specialty-school": { excel: [PERFECT] },
};
