/** What Preview 5.3 says that each offer does, in the notation of the preview's table. */
import { ABSENT } from "../play.ts";
import { talent, TALENTS_53 } from "../shipped.ts";

const [CRITICAL, PERFECT, MESSY, GRIM] = [
  [6, 6],
  [6, 2],
  [4, 2],
  [3, 2],
].map((faces) => ({ faces }));
const theirs = true;
const DEFENSE = { kind: "defense" };
const STORY = { kind: "story" };
const BLOODY = { hit: { type: "harm", harm: "bloodied" } };
const RATTLE = { hit: { type: "harm", harm: "rattled" } };
const DROP = { hit: { type: "dropped" } };
const held = (key, state) => talent(key, state, TALENTS_53);
const entries = (...list) => ({ input: { entries: list } });
const chosen = (choices, burnt) => ({ state: { choices, burnt } });
const opened = (offer, input, pick) => ({ start: { offer, input, pick }, roll: { stat: null } });
const tagged = (...tags) => ({ card: { tags } });
const pools = (...sizes) => sizes.map((value, place) => ({ id: `p${place}`, name: "Thing", value }));
const WAND = {
  id: "wand",
  key: "",
  name: "Wand",
  touchstones: ["fire", "Glass"],
  state: {},
  rules: {
    trackers: { power: { label: "Power", kind: "pool", max: 4, reset: "session" } },
    offers: { wave: { label: "Wave it", when: "use", do: [{ roll: "power", using: { pool: "power" } }] } },
  },
};
const WITH_WAND = { also: [WAND] };
const waving = (dice, power = 4) => ({
  also: [{ ...WAND, state: { trackers: { power } } }],
  start: { talent: "wand", offer: "wave" },
  dice,
});
const WORDS = { words: ["fire", "wall", "sleep"] };
const summoner = (trackers) => ({ also: [held("vassal", { trackers })] });
const psion = (instability) => ({ also: [held("awakened-mind", { trackers: { instability } })] });
const form = (...borrowed) => ({ form: { name: "Bear", borrowed } });

const plusOne = (offer) => ["before", offer, {}, "action brawn 4d"];
const takeSpark = (offer) => ["use", offer, {}, "spark 0>1"];
const FEAT = [
  ["before", "givenTime", {}, "action brawn 3d potent"],
  ["before", "onTheSpot", {}, "action brawn 3d potent; +wits"],
  ["use", "onTheSpot", {}, "+wits"],
];
const onceThenPush = (offer, says) => [
  ["use", offer, {}, `says 1 of ${says}; free push`],
  ["use", offer, { state: { freePushUsed: true } }, `says 1 of ${says}; +wits`],
];
const SUSPENSE_INSTEAD = [
  ["after", "trouble", { ...MESSY, with: ["flashback"] }, "suspense 1"],
  ["after", "trouble", { ...PERFECT, with: ["flashback"] }, ABSENT],
];

/**
 * The talents that play as they did in the preview, but for a push that always marks and for any offers named here.
 * Each is held to the preview's rows.
 */
export const AS_BEFORE = {
  ...Object.fromEntries(
    `authority fearsome forked-tongue frenzy lurker measured-tones mighty opportunist sermons sharpshooter wayfarer devout
    knowing-gaze familiar tether bardic-lore salt-of-the-earth spellcraft cunning-actions divine-blessing channel-divinity
    wild-shape true-shape scout-ahead keen-senses animal-companion eldritch-affinity affliction archivist`
      .split(/\s+/)
      .map((key) => [key, []]),
  ),
  "weapon-mastery": ["mastery"],
  "arcane-training": ["cast"],
  teamwork: ["together"],
  oathsworn: ["breakOath", "redeem"],
  pact: ["lashOut"],
};

export const OFFERS = {
  infusion: [
    ["use", "build", entries("fire", "Protect"), "built 0>1; major reusable arcana fire Protect"],
    ["use", "build", { trackers: { built: 3 } }, ABSENT],
    ["use", "build", { ...entries("ice"), level: 2, trackers: { built: 3 } }, "built 3>4; major reusable arcana ice"],
    ["use", "rebuild", { ...WITH_WAND, ...entries("ice") }, "-Wand=fire,Glass; +Wand=ice"],
    ["use", "rebuild", entries("ice"), ABSENT],
    ["use", "rebuildNow", { ...WITH_WAND, ...entries("ice") }, "-Wand=fire,Glass; +Wand=ice; +wits"],
    [
      "use",
      "salvage",
      { ...WITH_WAND, ...chosen({ touchstones: ["glass"] }) },
      "-touchstones=glass; +touchstones=glass,fire; destroys wand",
    ],
    plusOne("engineer"),
    ...FEAT,
  ],
  "animate-objects": [
    ["use", "animate", { input: { name: "Broom" } }, "animated []>[2]"],
    [
      "use",
      "animate",
      { input: { name: "Broom" }, trackers: { animated: pools(2, 0, 1) } },
      "animated [2,0,1]>[2,0,1,2]",
    ],
    ["use", "animate", { trackers: { animated: pools(2, 1, 1) } }, ABSENT],
    [
      "use",
      "command",
      { pick: "animated:p0", trackers: { animated: pools(2) }, dice: [6, 1] },
      "power 2d; animated [2]>[1]",
    ],
    [
      "after",
      "assist",
      { ...GRIM, pick: "animated:p0", trackers: { animated: pools(2) }, dice: [6] },
      "outside die; grim>perfect",
    ],
    [
      "after",
      "assist",
      { ...GRIM, pick: "animated:p0", trackers: { animated: pools(2) }, dice: [3] },
      "outside die; animated [2]>[1]",
    ],
    ["after", "assist", { ...GRIM, pick: "animated:p0", trackers: { animated: pools(0) } }, ABSENT],
  ],
  "artificial-parts": [
    [
      "before",
      "perk",
      { ...chosen({ perks: ["Strong", "Storage"] }), input: { burn: ["Strong"] } },
      "action brawn 4d; +burnt Strong",
    ],
    ["before", "perk", chosen({ perks: ["Strong"] }, { perks: ["Strong"] }), ABSENT],
  ],
  grenades: [["use", "throw", { dice: [1, 4, 6] }, "grenades 3>2; says 1 of 6"]],
  "magnum-opus": [
    ["use", "wield", { dice: [6, 5, 4, 3, 2, 1] }, "power 6d spell; opus 6>3"],
    ["before", "potent", opened("wield"), "power 5d spell potent; opus 6>5"],
    ["use", "lock", entries("fire"), "lock 1>0; locked 0>1; +kept=fire"],
    ["use", "lock", { trackers: { lock: 0 } }, ABSENT],
    ["use", "lock", { trackers: { locked: 3 } }, ABSENT],
  ],
  "mischief-maker": [
    ["use", "overload", {}, "story 2d potent; overloads 0>1"],
    ["use", "overload", { trackers: { overloads: 4 } }, "story 2d 4t potent; overloads 4>5"],
  ],
  "trap-making": [
    ["use", "lay", {}, "says 1 of 6; traps 0>1"],
    ["use", "layNow", {}, "says 1 of 6; traps 0>1; +wits"],
    ["use", "spring", { trackers: { traps: 1 } }, "action brawn 3d potent; traps 1>0"],
    ["after", "sprung", { ...PERFECT, with: ["spring"] }, "spark 0>1"],
    ["after", "sprung", { ...MESSY, with: ["spring"] }, ABSENT],
  ],
  wandslinger: [
    ["use", "fire", {}, "action wits 2d; says 1 of 6"],
    ["after", "effect", { ...MESSY, with: ["fire"] }, "1 bonus; charge 1>0"],
  ],

  "jack-of-all-trades": [
    ["before", "montage", { roll: { kind: "montage" } }, "montage 3d"],
    ["use", "recall", { dice: [5, 2, 2] }, "power 3d; smattering 3>1"],
  ],
  "flesh-wounds": [
    ["hit", "shrug", { ...BLOODY, outcome: "grim" }, "wounds 0>1"],
    ["hit", "shrug", { ...BLOODY, trackers: { wounds: 5 } }, "wounds 5>6"],
    ["hit", "shrug", { ...BLOODY, outcome: "disaster" }, ABSENT],
    ["hit", "shrug", RATTLE, ABSENT],
    ["before", "ache", { trackers: { wounds: 2 }, roll: { stat: "wits" } }, "action wits 2d 2t"],
    ["before", "ache", {}, ABSENT],
  ],
  warcry: [
    ["after", "raise", { ...GRIM, theirs, input: { die: ":0" }, also: [held("inspiration")] }, "grim>messy; cries 2>1"],
    ["use", "vex", {}, "cries 2>1; says 1 of 2"],
    ["use", "rally", {}, "cries 2>1; ally -mark"],
    ["use", "rally", { trackers: { cries: 0 }, also: [held("inspiration")] }, ABSENT],
  ],
  "wild-shape": [
    ["use", "shiftThree", { level: 6, dice: [6], input: form("a", "b", "c") }, "wildShape 4>1; +form=Bear,a,b,c"],
    ["use", "shiftThree", { level: 3 }, ABSENT],
  ],
  "true-shape": [
    [
      "use",
      "shiftThree",
      { level: 3, also: [held("wild-shape")], dice: [6], input: form("a", "b", "c") },
      "wildShape 3>1; +form=Bear,a,b,c",
    ],
    [
      "use",
      "shiftFour",
      { level: 6, also: [held("wild-shape")], dice: [1], input: form("a", "b", "c", "d") },
      "wildShape 4>0; +form=Bear,a,b,c,d",
    ],
  ],
  "kindred-spirits": [
    ["use", "attitude", {}, "story 2d"],
    ["use", "nameBond", {}, "story 2>1"],
  ],
  "primal-growth": onceThenPush("grow", 5),
  windcaller: onceThenPush("weather", 6),
  "primordial-bonds": [
    ["use", "cast", {}, "action presence 1d spell"],
    ["after", "charge", { ...CRITICAL, with: ["cast"], pick: "fireCharge" }, "fireCharge 0>1"],
    ["after", "charge", { ...CRITICAL, with: ["cast", "charge"], pick: "airCharge" }, ABSENT],
    ["after", "charge", { ...PERFECT, with: ["cast"], pick: "fireCharge" }, ABSENT],
    [
      "before",
      "potent",
      { ...opened("cast"), pick: "fireCharge", trackers: { fireCharge: 1 } },
      "action presence 1d spell potent; fireCharge 1>0",
    ],
    ["before", "potent", { ...opened("cast"), pick: "airCharge", trackers: { fireCharge: 1 } }, ABSENT],
    ["use", "riskless", {}, ""],
  ],
  "weapon-mastery": [["after", "mastery", { ...GRIM, with: ["style"] }, "1 bonus; mastery 2>1"]],
  "arcane-training": [["use", "cast", {}, "action wits 2d spell; spells 3>2"]],
  redirect: [
    ["after", "turn", { ...PERFECT, card: DEFENSE }, "+wits"],
    ["after", "turn", PERFECT, ABSENT],
    ["after", "turn", { ...MESSY, card: DEFENSE }, ABSENT],
  ],
  resonance: [
    ["use", "hold", { trackers: { held: 1 } }, "held 1>2"],
    ["use", "drop", { trackers: { held: 1 } }, "held 1>0"],
    ["use", "release", { trackers: { held: 1 } }, "held 1>0; spark 0>1"],
    ["use", "release", {}, ABSENT],
    ["after", "fell", PERFECT, "palm 1>0"],
    ["after", "fell", MESSY, ABSENT],
  ],
  tether: [
    ["hit", "fall", { ...DROP, theirs: {}, trackers: { link: 0 } }, "+dropped"],
    ["hit", "fall", { ...DROP, theirs: {} }, ABSENT],
  ],
  oathsworn: [
    [
      "use",
      "breakOath",
      { ...entries("talented"), trackers: { tenetA: 3, tenetB: 3 } },
      "oathbreaker 0>1; +replacement=talented",
    ],
    [
      "use",
      "redeem",
      { ...entries("mighty"), state: { trackers: { oathbreaker: 1 }, choices: { replacement: ["talented"] } } },
      "oathbreaker 1>0; redemption 1>0; -replacement=talented; +replacement=; +kept=mighty",
    ],
  ],

  "awakened-mind": [
    ...[0, 0, 1, 1, 2].map((thorns, instability) => [
      "use",
      "cast",
      { trackers: { instability } },
      `action wits 2d ${thorns ? `${thorns}t ` : ""}spell psionic`,
    ]),
    ...[0, 0, 0, 0, 1, 1, 2].map((thorns, instability) => [
      "use",
      "cast",
      { level: 6, trackers: { instability } },
      `action wits 2d ${thorns ? `${thorns}t ` : ""}spell psionic`,
    ]),
    [
      "before",
      "potent",
      { ...opened("cast"), trackers: { instability: 1 } },
      "action wits 2d spell psionic potent; instability 1>2",
    ],
    ["before", "potent", { ...opened("cast"), trackers: { instability: 4 } }, ABSENT],
    ["use", "potent", {}, "instability 0>1"],
    ["use", "riskless", {}, ""],
  ],
  echo: [
    ["use", "create", {}, "uses 1>0; echo 0>3"],
    ["use", "act", { trackers: { echo: 3 }, dice: [6, 4, 1] }, "power 3d; echo 3>2"],
    ["after", "assist", { ...GRIM, trackers: { echo: 3 }, dice: [4] }, "outside die; grim>messy; echo 3>2"],
    ["use", "swap", { trackers: { echo: 1 } }, "echo 1>0"],
    ["use", "swap", {}, ABSENT],
  ],
  foresight: [
    ["use", "glimpse", {}, "glimpse 1>0"],
    ["use", "risky", {}, "montage 2d; glimpse 1>0"],
  ],
  "mind-blast": [
    ["after", "vent", { ...CRITICAL, ...tagged("psionic"), ...psion(2) }, "instability 2>1"],
    ["after", "vent", { ...PERFECT, ...tagged("psionic"), ...psion(2) }, ABSENT],
    ["after", "ventPotent", { ...CRITICAL, ...tagged("psionic", "potent"), ...psion(3) }, "instability 3>1"],
    ["after", "overflow", { ...CRITICAL, ...tagged("psionic") }, "says 1 of 4"],
    ["after", "overflow", { ...CRITICAL, ...tagged("spell") }, ABSENT],
    ["after", "ritual", { ...CRITICAL, ...tagged("psionic") }, "ritual 1>0"],
  ],
  "psychic-warrior": [
    ["use", "strike", {}, "action wits 2d"],
    ["before", "volatile", opened("strike"), "action wits 3d"],
    ["before", "volatile", {}, ABSENT],
  ],
  reader: [["use", "read", {}, "story 2>1"]],
  "shift-form": [["use", "shift", { dice: [4, 1] }, "shifter 2>1"]],
  "tumultuous-mind": [
    ["use", "response", {}, "story 2>1; says 1 of 4"],
    ["hit", "spill", { hit: { type: "vex" } }, "spill 1>0; ally +vex"],
    ["hit", "spill", RATTLE, ABSENT],
  ],

  quarry: [
    ["use", "name", entries("Ogre"), "hunts 1>0; hunting 0>1; +quarries=Ogre"],
    ["before", "hunt", { trackers: { hunting: 1 }, dice: [1, 1, 1, 1] }, "action brawn 4d"],
    ["before", "hunt", { theirs, trackers: { hunting: 1 } }, "action brawn 4d"],
    ["before", "hunt", {}, ABSENT],
    ["after", "strike", { ...PERFECT, theirs, with: ["hunt"] }, "1 bonus"],
    ["after", "strike", { faces: [2, 6], with: ["hunt"] }, ABSENT],
    ["before", "survivalist", { roll: DEFENSE }, "defense brawn 4d"],
  ],
  "animal-companion": [
    ["use", "harmAgain", { trackers: { trained: 1, hurt: 1 } }, "hurtAgain 0>1"],
    ["use", "harmAgain", { trackers: { hurt: 1 } }, ABSENT],
  ],
  "seasoned-hunter": [
    ["use", "warn", {}, "warned 0>1; says 1 of 1; +wits"],
    ["before", "ready", { theirs, trackers: { warned: 1 }, roll: DEFENSE }, "defense brawn 4d"],
    ["before", "ready", {}, ABSENT],
  ],
  trophies: [
    ["use", "first", {}, "first 1>0; major expendable arcana"],
    ["use", "claim", {}, "major expendable arcana"],
  ],
  expertise: [
    plusOne("skill"),
    ["before", "competence", { with: ["skill"] }, "action brawn 4d potent; competence 2>1"],
    ["before", "competence", {}, ABSENT],
  ],
  distraction: [
    ["after", "distract", PERFECT, "ally setup"],
    ["after", "distract", MESSY, ABSENT],
  ],
  "eldritch-affinity": [
    ["use", "castPsionic", { trackers: { psionic: 1 } }, "action wits 2d spell psionic"],
    ["use", "cast", { trackers: { psionic: 1 } }, ABSENT],
  ],
  mastermind: [["use", "flashback", {}, "montage 3d; story 2>1; says 1 of 5"], ...SUSPENSE_INSTEAD],
  "magic-sense": [plusOne("disrupt"), ["use", "discern", {}, "says 1 of 1"]],
  spelleater: [
    ["hit", "eat", { ...RATTLE, dice: [1, 1] }, "eater 2>0"],
    ["use", "eatOther", { dice: [6, 1] }, "eater 2>1; says 1 of 1"],
    ["before", "release", { trackers: { eater: 0 } }, "action brawn 3d potent; sated 1>0"],
    ["before", "release", {}, ABSENT],
  ],
  wrath: [["before", "avenge", {}, "action brawn 4d potent"]],

  vassal: [
    ["use", "direct", { dice: [6, 4, 3, 1], harm: ["desperate"] }, "power 4d; vassal 4>2"],
    ["use", "direct", { dice: [2], trackers: { vassal: 1 } }, "power 1d; vassal 1>4"],
    ["use", "direct", { trackers: { vassalMark: 1, vassalHarm: 1 } }, "power 4d 2t; vassalMark 1>0"],
    ["use", "direct", { trackers: { banished: 1 } }, ABSENT],
    ["use", "refill", { trackers: { vassal: 1 } }, "vassal 1>4; +wits"],
    ["use", "mark", {}, "vassalMark 0>1"],
    ["use", "harm", {}, "vassalHarm 0>1"],
    ["use", "banish", { trackers: { vassalHarm: 1 } }, "story 2d fallout; vassalHarm 1>0; banished 0>1"],
    ["use", "banish", {}, ABSENT],
    ["use", "teach", entries("lurker"), "+talents=lurker"],
  ],
  "binding-word": [
    ["use", "bind", entries("A truce"), "+deals=A truce"],
    ["use", "broken", {}, "says 1 of 1"],
    ["use", "ritual", {}, "ritual 1>0"],
  ],
  "fierce-protector": [
    [
      "use",
      "vassal",
      { ...summoner(), dice: [6, 5, 1, 1] },
      "interrupt 4d protecting; guard 1>0; avenging 0>1; vassal 4>2",
    ],
    ["use", "vassal", {}, ABSENT],
    ["use", "trained", {}, "interrupt 3d protecting; guard 1>0; avenging 0>1"],
    ["use", "other", {}, "interrupt 1d protecting; guard 1>0; avenging 0>1"],
    ["after", "struck", { ...GRIM, ...tagged("protecting") }, ""],
    ["after", "struck", { ...MESSY, ...tagged("protecting") }, ABSENT],
    ["before", "followUp", { trackers: { avenging: 1 } }, "action brawn 4d; avenging 1>0"],
  ],
  "ley-magic": onceThenPush("bend", 4),
  "monster-menagerie": [
    ["use", "first", { ...summoner(), trackers: { thirdVassal: 1 } }, "thirdVassal 1>0"],
    ["use", "second", summoner(), "secondVassal 0>1"],
    ["use", "second", summoner({ banished: 1 }), ABSENT],
    ["use", "third", { ...summoner(), trackers: { secondVassal: 1 } }, "secondVassal 1>0; thirdVassal 0>1"],
    ["use", "teachSecond", { ...entries("flight"), trackers: { secondVassal: 1 } }, "+secondTalents=flight"],
    ["use", "teachThird", { ...entries("flight"), trackers: { thirdVassal: 1 } }, "+thirdTalents=flight"],
  ],
  "pocket-plane": [
    ["use", "open", {}, ""],
    ["use", "openNow", {}, "+wits"],
    ["hit", "collapse", DROP, "story 2d; +dropped"],
  ],
  "portal-network": [
    ["use", "mark", entries("The old oak"), "+waypoints=The old oak"],
    ["use", "open", {}, ""],
    ["use", "link", {}, "action brawn 3d; +wits"],
  ],
  "shared-soul": [
    ["use", "merge", summoner(), "merged 0>1"],
    ["use", "part", { trackers: { merged: 1 } }, "merged 1>0"],
    ["use", "act", { ...summoner(), trackers: { merged: 1 }, dice: [6, 1, 1, 1] }, "power 4d; vassal 4>1"],
    ["hit", "share", { ...BLOODY, ...summoner(), trackers: { merged: 1 } }, "+bloodied; vassalHarm 0>1"],
    ["before", "steady", { trackers: { merged: 1 }, roll: { ...STORY, tags: ["fallout"] } }, "story 3d fallout"],
    ["before", "steady", { roll: { ...STORY, tags: ["fallout"] } }, ABSENT],
  ],

  panache: [
    ["before", "dare", { roll: { thorns: 3 }, input: { times: 2 } }, "action brawn 3d 1t; panache 2>0"],
    [
      "before",
      "dare",
      { roll: { thorns: 1 }, harm: ["bloodied"], input: { times: 2 } },
      "action brawn 3d 2 raising; panache 2>0",
    ],
    ["before", "dare", {}, ABSENT],
    ["after", "rally", { ...MESSY, card: { thorns: [7] } }, "panache 2>3"],
    ["after", "rally", { ...MESSY, card: { thorns: [6] } }, ABSENT],
    ["after", "rally", { ...MESSY, card: { thorns: [8], thorn: "raise" } }, ABSENT],
    ["use", "interrupt", {}, "interrupt brawn 3d; wit 1>0; says 1 of 3"],
  ],
  audacity: [["before", "reckless", {}, "action brawn 3d swing; says 1 of 4"]],
  "fancy-footwork": [
    ["after", "opening", PERFECT, "says 1 of 2; poolRolls 1"],
    ["after", "opening", MESSY, ABSENT],
  ],
  improvise: [["before", "improvise", {}, "action brawn 4d; +wits"]],
  lucky: [
    ["after", "luck", { ...GRIM, dice: [6] }, "extra die; grim>perfect"],
    ["after", "luck", { ...GRIM, dice: [2] }, "extra die; luck 1>0"],
    ["after", "story", { ...GRIM, theirs, card: STORY, dice: [4] }, "extra die; grim>messy"],
    ["after", "story", { ...GRIM, theirs }, ABSENT],
    ["after", "unlucky", { ...GRIM, with: ["luck"] }, "spark 0>1"],
    ["after", "unlucky", { ...MESSY, with: ["luck"] }, ABSENT],
    ["after", "unluckyStory", { ...GRIM, theirs, card: STORY, with: ["story"] }, "spark 0>1"],
  ],
  "natural-moxie": [plusOne("skill")],
  provoke: [
    ["use", "provoke", {}, "defense brawn 4d; taunt 1>0"],
    ["before", "ready", { start: { offer: "provoke" } }, "defense brawn 4d; taunt 1>0"],
    ["before", "ready", { roll: DEFENSE }, ABSENT],
    ["after", "riposte", { ...PERFECT, with: ["provoke"] }, "says 1 of 3"],
  ],
  "the-legend-of": [["use", "playUp", {}, "spark 0>1; says 1 of 3"]],

  pact: [
    ["use", "lashOut", {}, "story 3d spell risky"],
    ["use", "ask", { dice: [1, 2, 3, 4, 5, 6, 6, 6] }, "story 3d spell risky potent; patience 8>5"],
  ],
  affliction: [
    ["use", "draw", { input: { damage: "rattled" } }, "uses 1>0; drawn 0>1; ally -rattled"],
    ["use", "bear", { trackers: { drawn: 1 }, input: { damage: "rattled" } }, "drawn 1>0; +rattled"],
    ["use", "pass", { trackers: { drawn: 1 }, input: { damage: "bloodied" } }, "drawn 1>0; ally +bloodied"],
  ],
  "blood-rituals": [plusOne("invoke"), takeSpark("anchored")],
  magus: [
    ["use", "enchant", entries("Flaming"), "uses 1>0; enchanted 0>1; +trait=Flaming"],
    ["before", "release", { trackers: { enchanted: 1 } }, "action brawn 3d potent; enchanted 1>0; +trait="],
    ["before", "release", {}, ABSENT],
  ],

  "hidden-magic": [
    [
      "use",
      "cast",
      { ...chosen(WORDS), input: { burn: ["fire", "wall"] } },
      "action presence 1d spell; +burnt fire; +burnt wall",
    ],
    ["use", "cast", chosen(WORDS, { words: ["fire"] }), "action presence 1d spell; +burnt wall; +burnt sleep"],
    ["use", "cast", chosen(WORDS, { words: ["fire", "wall"] }), ABSENT],
    [
      "before",
      "potent",
      { ...chosen(WORDS), ...opened("cast", { burn: ["fire", "sleep"] }) },
      "action presence 1d spell potent; +burnt fire; +burnt sleep",
    ],
    ["use", "riskless", chosen(WORDS), ""],
    ["use", "potentRiskless", { ...chosen(WORDS), input: { burn: ["fire", "wall"] } }, "+burnt fire; +burnt wall"],
    plusOne("invoke"),
  ],
  bailiwick: [
    ["before", "speak", { roll: { tags: ["spell"] } }, "action brawn 3d spell"],
    [
      "after",
      "renew",
      {
        ...CRITICAL,
        with: ["speak"],
        also: [held("hidden-magic", { choices: WORDS, burnt: { words: ["fire", "wall"] } })],
      },
      "-burnt fire; -burnt wall",
    ],
    [
      "after",
      "renew",
      { ...PERFECT, with: ["speak"], also: [held("hidden-magic", { choices: WORDS, burnt: { words: ["fire"] } })] },
      ABSENT,
    ],
  ],
  "evil-eye": [
    ["use", "hex", {}, "action presence 1d; says 1 of 6"],
    ["after", "bite", { ...MESSY, with: ["hex"], ...entries("The miller") }, "says 1 of 4; +hexed=The miller"],
  ],
  herbalism: [
    ["use", "trivial", { ...chosen({ herbs: ["a", "b"] }), input: { burn: ["b"] } }, "trivial 1>0; +burnt b"],
    ["use", "minor", chosen({ herbs: ["a", "b"] }, { herbs: ["b"] }), "minor 1>0; +burnt a"],
    ["use", "major", {}, "major 1>0"],
  ],
  "homely-hovel": [plusOne("home"), ["use", "bless", entries("A shack"), "+hovel=A shack"]],
  soothsayer: [
    ["use", "call", { input: { name: "Rivers" } }, "calls 1>0; spirit []>[3]"],
    [
      "before",
      "invoke",
      { pick: "spirit:p0", trackers: { spirit: pools(3) }, dice: [1, 1, 1, 6, 2, 3] },
      "action brawn 6d; spirit [3]>[1]",
    ],
    [
      "before",
      "invoke",
      { theirs, pick: "spirit:p0", trackers: { spirit: pools(2) }, dice: [1, 1, 1, 6, 2] },
      "action brawn 5d; me throws 6,2",
    ],
  ],
  "wonder-magnet": [
    ["after", "surge", { faces: [1, 5], card: { thorns: [1] } }, "story 3d; draws wild-surge-crucible"],
    ["after", "surge", { faces: [1, 5] }, ABSENT],
    ["after", "wonder", { ...PERFECT, card: STORY, with: ["surge"] }, "spark 0>1"],
    ["after", "wonder", { ...PERFECT, with: ["surge"] }, ABSENT],
  ],

  archivist: [
    ["before", "careful", waving([6, 3, 2, 1]), "power 4d; power 4>2"],
    ["before", "careful", waving([6, 6, 5, 4]), "power 4d"],
    ["before", "careful", waving([1], 1), "power 1d; power 1>0"],
    ["before", "careful", { also: [held("steamhammer")], start: { talent: "steamhammer", offer: "smash" } }, ABSENT],
  ],
  "component-pouch": [
    [
      "after",
      "reagent",
      { ...GRIM, ...tagged("spell"), dice: [1, 1], input: { die: ":0" } },
      "grim>messy; components 2>0",
    ],
    ["after", "reagent", { ...PERFECT, ...tagged("spell") }, ABSENT],
  ],
  countermagic: [
    ["use", "counter", { dice: [6, 2] }, "interrupt 2d; counter 2>1"],
    ["after", "reflect", { ...PERFECT, with: ["counter"] }, ""],
    ["after", "reflect", { ...MESSY, with: ["counter"] }, ABSENT],
  ],

  clout: [
    ["use", "ask", { dice: [4, 1, 1] }, "favor 3>1; says 1 of 1"],
    ["use", "ask", { dice: [3, 1, 1] }, "favor 3>0; fizzles"],
    ["use", "insist", { trackers: { favor: 0 } }, "bridge 1>0"],
    ["use", "insist", {}, ABSENT],
  ],
  "cultural-weapon": [["before", "prowess", {}, "action brawn 3d potent; +wits"]],
  "pint-sized": FEAT,
  "simple-deduction": [
    ["use", "guess", {}, "guess 1>0"],
    ["use", "unclear", {}, "story 2d; guess 1>0"],
  ],
  teamwork: [["before", "together", { assisting: "action" }, "assist 1d fives"]],

  "legacy-weapon-mastery": [
    ...[
      [1, 4],
      [3, 5],
      [6, 6],
    ].map(([level, dice]) => ["before", "style", { level }, `action brawn ${dice}d`]),
    ["after", "already", { ...CRITICAL, with: ["style"] }, "spark 0>1"],
    ["after", "already", { ...PERFECT, with: ["style"] }, ABSENT],
  ],
  "legacy-awakened-mind": [
    ["use", "cast", {}, "action wits 2d spell psionic; powerPoints 8>7"],
    ["before", "potent", opened("cast"), "action wits 2d spell psionic potent; powerPoints 8>6"],
    ["before", "focus", opened("cast"), "action wits 3d spell psionic; powerPoints 8>6"],
    ["before", "endure", { ...opened("cast"), harm: ["rattled"] }, "action wits 2d spell psionic; powerPoints 8>6"],
    ["before", "widen", opened("cast"), "action wits 2d spell psionic; powerPoints 8>6"],
  ],
  bardsong: [
    ["use", "influence", {}, "action presence 1d potent; songs 3>2"],
    ["use", "interrupt", {}, "interrupt presence 1d; songs 3>2"],
    ["after", "assist", { ...GRIM, theirs, dice: [5] }, "outside die; grim>messy; melodies 3>2"],
    ["after", "assist", GRIM, ABSENT],
    ["use", "vex", {}, "melodies 3>2; says 1 of 2"],
    ["use", "clearMark", {}, "melodies 3>2; ally -mark"],
  ],
  "trap-sense": [takeSpark("foil")],
  anchorshot: [
    ["before", "shoot", {}, "action brawn 3d potent"],
    ["after", "tether", { ...MESSY, with: ["shoot"], input: { name: "Giant" } }, "tethered []>[4]"],
    [
      "use",
      "strain",
      { pick: "tethered:p0", trackers: { tethered: pools(4) }, dice: [6, 5, 1, 1] },
      "tethered [4]>[2]",
    ],
  ],
  "double-barreled-blunderbuss": [
    ["use", "fire", { pick: "drill" }, "action brawn 3d; drill 1>0"],
    ["use", "fire", { pick: "drill", trackers: { drill: 0 } }, ABSENT],
    [
      "before",
      "both",
      { start: { offer: "fire", pick: "drill" }, pick: "blast" },
      "action brawn 3d potent; drill 1>0; blast 1>0",
    ],
    ["after", "effect", { ...MESSY, with: ["fire"] }, "1 bonus"],
  ],
  "mechanical-mount": [
    ["before", "pilot", chosen({ features: ["Armored"] }), "action brawn 3d potent; +burnt Armored"],
  ],
  steamhammer: [["use", "smash", { dice: [6, 5, 4, 3, 2, 1] }, "power 6d potent; steam 6>3"]],
  swiftwing: [
    ["use", "glide", {}, "aloft 0>3"],
    ["use", "soar", {}, "aloft 0>4"],
    [
      "before",
      "ride",
      { trackers: { aloft: 3 }, roll: DEFENSE, dice: [1, 1, 1, 6, 2, 2] },
      "defense brawn 6d; aloft 3>1",
    ],
    ["before", "ride", { trackers: { aloft: 3 }, roll: { stat: "wits" } }, ABSENT],
    ["use", "land", { trackers: { aloft: 2 } }, "aloft 2>0"],
  ],
  "mind-seed": [["use", "interrupt", {}, "interrupt brawn 3d; seed 1>0"]],
  "disturbed-mind": [
    [
      "before",
      "bristle",
      { also: [held("legacy-awakened-mind")], roll: { ...DEFENSE, stat: "wits" } },
      "defense wits 2d potent; powerPoints 8>6",
    ],
    ["before", "bristle", { also: [held("legacy-awakened-mind")], roll: DEFENSE }, ABSENT],
    ["after", "interrupt", { ...GRIM, card: DEFENSE, with: ["bristle"] }, "interrupt brawn 3d"],
  ],
  "prepared-spell": [["use", "flashback", {}, "action brawn 3d spell; story 2>1"], ...SUSPENSE_INSTEAD],
};
