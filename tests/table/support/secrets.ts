/** A world with one thing for each way of being secret. Every word of each holds the marker. */
import { idOf, partySeed } from "./party.ts";

export const MARKER = "Xyzzy";

const phrases = (text) => ({ one: { text, sort: 0 } });

function part(name, system = {}, dice = 4) {
  return {
    _id: idOf(name.replace(MARKER, "")),
    name,
    type: "challenge",
    system: {
      pool: { value: dice, max: dice },
      traits: phrases(`${name} trait`),
      moves: phrases(`${name} move`),
      fail: { text: `${name} fate`, pool: { value: 2, max: 2 } },
      inPlay: true,
      ...system,
    },
  };
}

const secret = (name, system, dice) => part(`${name}${MARKER}`, system, dice);

const holder = (type, name, items, system = {}) => ({ _id: idOf(name), name: `${name}${MARKER}`, type, system, items });

const token = (name, details) => ({ _id: idOf(`T${name}`), name: `${name}${MARKER}`, actorId: idOf(name), ...details });

export function worldOfSecrets() {
  const party = partySeed();
  return {
    ...party,
    Item: [
      part("Gate", {}, 40),
      secret("Locked", { follows: idOf("Gate") }),
      secret("Hidden", { hidden: true }),
      secret("Timer", { hidden: true, kind: "pressure", repeats: true }),
      secret("Power", { hidden: true, kind: "power" }),
      secret("Away", { inPlay: false }),
      secret("Traitor", { inPlay: false, hidden: true }),
    ],
    Actor: [
      ...party.Actor,
      holder("monster", "Assassins", [secret("Heads", { hidden: true, heads: { value: 3, max: 3 } }, 0)]),
      holder("encounter", "Ambush", [secret("Threat", { hidden: true, section: "threat" })], {
        features: phrases(`Feature${MARKER}`),
      }),
      holder("faction", "Cult", [secret("Goal", { kind: "campaign" })], { dormant: true }),
      holder("faction", "Guild", [secret("Plot", { kind: "campaign", hidden: true }, 1)]),
      holder("monster", "Lurker", [secret("Claws")]),
      holder("monster", "Later", [secret("Fangs", { inPlay: false })]),
    ],
    Scene: [
      { _id: idOf("Here"), name: "Here", active: true, tokens: [token("Lurker", { hidden: true })] },
      {
        _id: idOf("NextWeek"),
        name: "Next week",
        active: false,
        tokens: [token("Later", { delta: { items: [secret("Fangs")] } })],
      },
    ],
  };
}
