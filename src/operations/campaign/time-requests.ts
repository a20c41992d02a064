/** What the passing of time does to one character. Every route to a reset ends in this one request. */
import * as v from "valibot";
import { characterAt } from "../../data/actors/character.ts";
import { houseRules } from "../../data/house-rules.ts";
import { bearerOf } from "../../data/talents.ts";
import { owns } from "../../platform/documents.ts";
import { edition } from "../../platform/settings.ts";
import type { GameEvent } from "../../rules/events.ts";
import { Refusal } from "../../rules/refusal.ts";
import { expireTalents } from "../../rules/talents/expiry.ts";
import { resetTalents } from "../../rules/talents/index.ts";
import { defineCharacterRequest } from "../characters/character-request.ts";
import { defineRequest } from "../jobs/request.ts";
import * as resets from "../../rules/character/resets.ts";

export const PASSAGES = ["sessionStart", "newScene", "rest", "refill", "downtime", "sessionEnd"] as const;
export type Passage = (typeof PASSAGES)[number];

export const passagesOnOffer = (): Passage[] =>
  PASSAGES.filter((passage) => passage !== "refill" || edition().hasMidwayRefill);

export const FINISHED_GOAL_SLOT = "finishedGoal";

export const passageStep = defineCharacterRequest({
  name: "passTime",
  payload: v.object({
    passage: v.picklist(PASSAGES),
    first: v.boolean(),
    bonus: v.boolean(),
    cured: v.array(v.string()),
    isUnrested: v.optional(v.boolean()),
  }),
  apply(character, { passage, first, bonus, cured, isUnrested }, { actor, draft }) {
    const bearer = bearerOf(actor, draft);
    const { pace, hasMilestones, refillsAtResets, healsAfterScenes } = houseRules();
    /** Talents may raise story, so it is told once, when they have. */
    const refilled = (events: GameEvent[]): GameEvent[] => {
      const others = [...events, ...resetTalents(bearer, "session")].filter(({ type }) => type !== "storyReset");
      return character.isSide ? others : [...others, { type: "storyReset", to: character.story.value }];
    };
    switch (passage) {
      case "sessionStart":
        return refillsAtResets && !first
          ? resetTalents(bearer, "scene")
          : refilled(resets.startSession(character, { first }));
      case "newScene":
        return [
          ...resets.endScene(character),
          ...(healsAfterScenes ? resets.rest(character) : []),
          ...resetTalents(bearer, "scene"),
        ];
      case "rest":
        return resets.rest(character);
      case "refill":
        // It refills talents alone, so story goes up on a copy of the character.
        return resetTalents({ ...bearer, character: structuredClone(character) }, "session").filter(
          ({ type }) => type !== "storyReset",
        );
      case "downtime":
        return refilled([
          ...(isUnrested ? resets.endScene(character) : resets.takeDowntime(character, cured)),
          ...resetTalents(bearer, "longRest"),
        ]);
      case "sessionEnd":
        return [...(hasMilestones ? [] : resets.endSession(character, { bonus, ...pace })), ...expireTalents(bearer)];
    }
  },
});

/** A player who comes late takes their character off the list of those who are absent. */
export const arrivalStep = defineRequest({
  name: "arrive",
  payload: v.string(),
  allowsOthers: (uuid, { sender }) => owns(sender, characterAt(uuid)),
  apply({ settings }, uuid) {
    if (!settings) throw new Refusal("BadRequest");
    settings.absent = String(settings.absent)
      .split(" ")
      .filter((other) => other !== uuid)
      .join(" ");
    return [];
  },
});
