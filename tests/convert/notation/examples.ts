/** The book's stat blocks as it prints them, each with what it means. The prose is our own. */

export const part = (dice, name, details = {}) => ({ dice, name, suspense: 2, traits: [], moves: [], ...details });
export const challenge = (...args) => ({ kind: "challenge", ...part(...args) });
export const pool = (dice, name) => ({ kind: "pool", dice, name });
export const foe = (name, rest) => ({ kind: "enemy", name, ...rest });
export const asChallenge = (...dice) => ({
  form: "challenge",
  dice,
  mode: "parallel",
  suspense: 2,
  traits: [],
  moves: [],
});

const faction = (name, resources, goals) => ({
  kind: "faction",
  name,
  resources: resources.map(([resource, ...tags]) => ({ name: resource, tags })),
  goals: goals.map(([dice, goal]) => ({ dice, name: goal })),
});

export const CHANNEL = {
  text: `8d | NAVIGATE CHANNEL ●●

* shark-infested waters
* treacherous currents

● GRAZE REEF
● VIOLENT WINDS
● DENSE FOG

✗ 6d Storm blows in`,
  means: challenge(8, "NAVIGATE CHANNEL", {
    traits: ["shark-infested waters", "treacherous currents"],
    moves: ["GRAZE REEF", "VIOLENT WINDS", "DENSE FOG"],
    failState: { dice: 6, text: "Storm blows in" },
  }),
};

export const DRAGON_STORY =
  "Goats are staked out in the clearing as bait. The ballista has one shot before the beast escapes.";

export const DRAGON = {
  text: `THE GREAT RED DRAGON

6d | CLAWS
* protect the body
● SNATCH
● SCRATCH

6d | WINGS
● WIND BUFFET

8d | BODY
* frightful presence
* impenetrable scales
● BREATHE FIRE
● CHOMP DOWN
● ROAR
✗ fly away

6d | TAIL
* protect the body
● TAIL SWEEP
● CRUSH

4d | KOBOLD MINIONS
● DIE FOR MASTER!

${DRAGON_STORY}`,
  means: {
    kind: "linkedChallenge",
    name: "THE GREAT RED DRAGON",
    mode: "parallel",
    description: DRAGON_STORY,
    parts: [
      part(6, "CLAWS", { traits: ["protect the body"], moves: ["SNATCH", "SCRATCH"] }),
      part(6, "WINGS", { moves: ["WIND BUFFET"] }),
      part(8, "BODY", {
        traits: ["frightful presence", "impenetrable scales"],
        moves: ["BREATHE FIRE", "CHOMP DOWN", "ROAR"],
        failState: { text: "fly away" },
      }),
      part(6, "TAIL", { traits: ["protect the body"], moves: ["TAIL SWEEP", "CRUSH"] }),
      part(4, "KOBOLD MINIONS", { moves: ["DIE FOR MASTER!"] }),
    ],
  },
};

export const PIRATES = {
  text: `BOARDING A PIRATE SHIP

FEATURES stormy waters, cramped decks

THREATS 4d waves crashing
●● kraken tentacles

4d deckhands (mook brutes)
4d rigging archers (mook marksmen)
3 Swashbucklers (tough marauders)
4d | pirate captain (elite overseer)`,
  means: {
    kind: "battleground",
    name: "BOARDING A PIRATE SHIP",
    features: ["stormy waters", "cramped decks"],
    threats: [
      { dice: 4, name: "waves crashing" },
      { suspense: 2, name: "kraken tentacles" },
    ],
    enemies: [
      foe("deckhands", { tier: "mook", role: "brute", form: "pool", dice: [4] }),
      foe("rigging archers", { tier: "mook", role: "marksman", form: "pool", dice: [4] }),
      foe("Swashbucklers", { tier: "tough", role: "marauder", form: "count", count: 3 }),
      foe("pirate captain", { tier: "elite", role: "overseer", ...asChallenge(4) }),
    ],
  },
};

export const VILLAGE = {
  text: `VILLAGE OF ELLIT

elders (*wise, cautious*)
fine archers

4d ask baron for help
8d build a wall`,
  means: faction(
    "VILLAGE OF ELLIT",
    [["elders", "wise", "cautious"], ["fine archers"]],
    [
      [4, "ask baron for help"],
      [8, "build a wall"],
    ],
  ),
};

const WAR = {
  text: "WAR IN THE EAST\n\n4d war refugees arrive\n8d baron dies",
  means: faction(
    "WAR IN THE EAST",
    [],
    [
      [4, "war refugees arrive"],
      [8, "baron dies"],
    ],
  ),
};

export const PEMTOWN = {
  text: `PEMTOWN POWDERKEG

BARON OF PEMTOWN

tax collectors (*corrupt*)
paying off Shaz

4d squander treasury
6d discipline troops

SHAZ, ORC WARLORD

small, elite warband
secret Pemtown tribute

6d subjugate the goblins
8d subjugate the druids

Everyone here wants something from the orcs.`,
  means: {
    kind: "factionGroup",
    name: "PEMTOWN POWDERKEG",
    description: "Everyone here wants something from the orcs.",
    factions: [
      faction(
        "BARON OF PEMTOWN",
        [["tax collectors", "corrupt"], ["paying off Shaz"]],
        [
          [4, "squander treasury"],
          [6, "discipline troops"],
        ],
      ),
      faction(
        "SHAZ, ORC WARLORD",
        [["small, elite warband"], ["secret Pemtown tribute"]],
        [
          [6, "subjugate the goblins"],
          [8, "subjugate the druids"],
        ],
      ),
    ],
  },
};

export const EXAMPLES = [CHANNEL, DRAGON, PIRATES, VILLAGE, WAR, PEMTOWN];
