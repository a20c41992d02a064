import { userIdOf } from "../../../tools/practice-table/server/users.ts";

/** Brawn, Agility, Wits and Presence. Player 1 has the first, and so on. */
const PARTY = { Cleric: [3, 2, 1, 2], Fighter: [3, 2, 2, 1], Rogue: [1, 3, 2, 2], Wizard: [2, 2, 3, 1] };

export const idOf = (name) => name.replace(/\W/g, "").padEnd(16, "0").slice(0, 16);

export function partySeed() {
  const Actor = Object.entries(PARTY).map(([name, values], index) => ({
    _id: idOf(name),
    name,
    type: "character",
    prototypeToken: { actorLink: true },
    ownership: { default: 2, [userIdOf(`Player ${index + 1}`)]: 3 },
    system: {
      stats: Object.fromEntries(
        ["brawn", "agility", "wits", "presence"].map((key, at) => [key, { value: values[at] }]),
      ),
    },
  }));
  return { Actor, User: Actor.map(({ _id }, index) => ({ name: `Player ${index + 1}`, character: _id })) };
}

export const USER_OF = {
  gm: "Gamemaster",
  assistant: "Assistant",
  cleric: "Player 1",
  fighter: "Player 2",
  rogue: "Player 3",
  wizard: "Player 4",
};
