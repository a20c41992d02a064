import * as z from "zod/mini";
import { playerCharacters } from "../../data/actors/character.ts";
import type { Card } from "../../data/messages/cards.ts";
import { ownerOf } from "../../data/talents.ts";
import { assertGm } from "../../platform/documents.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import * as resets from "../../rules/character/resets.ts";
import type { Stakes } from "../../rules/character/stakes.ts";
import { resetTalents } from "../../rules/talents/index.ts";
import { defineCharacterRequest } from "../characters/character-request.ts";
import { note } from "../requests/note.ts";
import { suspenseStep } from "./suspense.ts";

const sceneStep = defineCharacterRequest({
  name: "newScene",
  payload: z.null(),
  apply: (character, _, { actor, draft }) => [
    ...resets.endScene(character),
    ...resetTalents(ownerOf(actor, draft), "scene"),
  ],
});

const sessionStep = defineCharacterRequest({
  name: "startSession",
  payload: z.object({ first: z.boolean() }),
  apply(character, options, { actor, draft }) {
    const events = resets.startSession(character, options).filter(({ type }) => type !== "storyReset");
    const refills = resetTalents(ownerOf(actor, draft), "session").filter(({ type }) => type !== "storyReset");
    return [...events, { type: "storyReset", to: character.story.value }, ...refills];
  },
});

export async function newScene(): Promise<Card<"note">> {
  assertGm();
  return note(
    "newScene",
    playerCharacters().map((actor) => sceneStep(actor, null)),
  );
}

/** Starts a session for every character that a player owns. The first has no recap, and so no spark or suspense. */
export async function startSession({ first = false } = {}): Promise<Card<"note">> {
  assertGm();
  const steps = playerCharacters().map((actor) => sessionStep(actor, { first }));
  return note("sessionStart", first ? steps : [...steps, suspenseStep(1)]);
}

export async function setStakes(stakes: Stakes): Promise<void> {
  assertGm();
  await game.settings.set(SYSTEM_ID, "stakes", stakes);
}
