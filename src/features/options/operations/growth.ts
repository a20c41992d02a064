/** The further ways to gain XP and levels. */
import * as v from "valibot";
import type { CharacterActor } from "../../../data/actors/character.ts";
import { houseRules } from "../../../data/house-rules.ts";
import type { Card } from "../../../data/messages/cards.ts";
import { defineCharacterRequest } from "../../../operations/characters/character-request.ts";
import { note } from "../../../operations/jobs/note.ts";
import { assertGm } from "../../../platform/documents.ts";
import { levelFor, xpForLevel } from "../../../rules/character/level.ts";
import { gainXp } from "../../../rules/character/resets.ts";

export const GROWTH_SLOT = "growth";

export const xpStep = defineCharacterRequest({
  name: "options.gainXp",
  payload: v.null(),
  apply: (character) => gainXp(character, 1, houseRules().pace),
});

/** A level is stored as the XP that reaches it, so it holds if the table goes back to counting XP. */
export const levelStep = defineCharacterRequest({
  name: "options.gainLevel",
  payload: v.null(),
  apply(character) {
    const { pace } = houseRules();
    const to = levelFor(character.xp, pace) + 1;
    if (character.isSide || levelFor(xpForLevel(to, pace), pace) < to) return [];
    character.xp = xpForLevel(to, pace);
    return [{ type: "levelReached", to }];
  },
});

/** Answers a finished group arc, or a night of carousing. */
export async function reward(
  topic: "milestone" | "carousingXp",
  actors: readonly CharacterActor[],
  card: Card,
): Promise<Card<"note">> {
  assertGm();
  const steps = actors.map((actor) => (topic === "milestone" ? levelStep : xpStep)(actor, null));
  return note(topic, steps, { link: { card, slot: GROWTH_SLOT } });
}
