import { USER_ROLES } from "../shared/constants.ts";

/** Everyone who can join. Their ids are fixed, so that seed data can give them ownership. */
export const PRACTICE_USERS = [
  { _id: "Gamemaster000000", name: "Gamemaster", role: USER_ROLES.GAMEMASTER, color: "#b5482f" },
  { _id: "Assistant0000000", name: "Assistant", role: USER_ROLES.ASSISTANT, color: "#8a6d1f" },
  { _id: "Player1000000000", name: "Player 1", role: USER_ROLES.PLAYER, color: "#2f6fb5" },
  { _id: "Player2000000000", name: "Player 2", role: USER_ROLES.PLAYER, color: "#2f8a57" },
  { _id: "Player3000000000", name: "Player 3", role: USER_ROLES.PLAYER, color: "#7d4fb0" },
  { _id: "Player4000000000", name: "Player 4", role: USER_ROLES.PLAYER, color: "#b04f86" },
  { _id: "Player5000000000", name: "Player 5", role: USER_ROLES.PLAYER, color: "#2f7f8a" },
] as const;

export function userIdOf(name: string | null): string | undefined {
  return PRACTICE_USERS.find((user) => user.name === name)?._id;
}
